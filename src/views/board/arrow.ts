/**
 * Draws a move as an arrow.
 * @module
 */
import type { Move, Point } from '../../engine/core/rules';
import { pair, type Frame } from './frame';

/** The path of an arrow, which arcs around anything that it jumps. */
export function arrowPath({ points }: Frame, { from, to }: Move): string {
  const start = points[from - 1];
  const end = points[to - 1];
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const alongX = (end.x - start.x) / length;
  const alongY = (end.y - start.y) / length;
  const at = (along: number, aside: number): Point => ({
    x: start.x + alongX * along + alongY * aside,
    y: start.y + alongY * along - alongX * aside,
  });
  const arc = Math.min(length - 1, 1);
  const inset = 0.34 - 0.08 * arc;
  const tail = at(inset, arc * 0.24);
  const bend = at(length / 2, arc * 0.8);
  const tip = at(length - inset, arc * 0.24);
  const heading = Math.atan2(tip.y - bend.y, tip.x - bend.x);
  const size = 0.12 * (1 + arc);
  const barb = (turn: number): string =>
    pair({
      x: tip.x - size * Math.cos(heading + turn),
      y: tip.y - size * Math.sin(heading + turn),
    });
  return `M${pair(tail)}Q${pair(bend)} ${pair(tip)}M${barb(0.6)}L${pair(tip)} ${barb(-0.6)}`;
}
