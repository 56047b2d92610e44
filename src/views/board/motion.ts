/**
 * What has just changed on the board, for the page to animate.
 * @module
 */
import type { Position, Rules } from '../../engine/core/rules';
import { continuesTurn, type Line } from '../../engine/core/line';
import { positionOf, type Play } from '../../engine/play/play';

/** A change of position. */
export interface Motion {
  before: Position;
  /** The cells that a piece went through, if one travelled. */
  route?: readonly number[];
}

/** The motion from cursor `from` to cursor `to` of a line: a piece travels if that is one turn. */
export function motionAlong(rules: Rules, line: Line, from: number, to: number): Motion {
  const before = line.positions[from];
  const moves = line.moves.slice(Math.min(from, to), Math.max(from, to));
  if (!moves.length || moves.some((_, at) => at && !continuesTurn(rules, moves, at))) {
    return { before };
  }
  const route = [moves[0].from, ...moves.map((move) => move.to)];
  return { before, route: from < to ? route : route.reverse() };
}

/** How the board got from one state of a game to the next, if it changed. */
export function motionBetween(before: Play, play: Play): Motion | undefined {
  const shown = positionOf(before);
  if (shown === positionOf(play)) return undefined;
  const { line, cursor } = play.current;
  return line.positions[before.current.cursor] === shown
    ? motionAlong(play.puzzle.rules, line, before.current.cursor, cursor)
    : { before: shown };
}
