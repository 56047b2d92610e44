/**
 * The holes and marbles of a picture that stands alone.
 * @module
 */
import type { Position } from '../../../engine/core/rules';
import type { PegPuzzle } from '../../../engine/games/pegs/puzzle';
import { CELL_SIZE, round } from '../../board/frame';
import type { Views } from '../../views';
import { pegFrame } from './frame';

/** The colours of the marbles in `pegs.css`, and of a won game in `motion.css`. */
const BLUE = { glow: '#5fd3dd', glass: '#0d6c86', depth: '#06293d' };
const GOLD = { glow: '#fff6c4', glass: '#f9c23c', depth: '#b36a05' };

/** SVG for what lies on the wood. */
export function pegPicture(views: Views, { board, rules }: PegPuzzle, position: Position): string {
  const holes = pegFrame(board).points.map(({ x, y }, index) => ({
    x: round(x * CELL_SIZE),
    y: round(y * CELL_SIZE),
    hasPeg: position[index] !== 0,
    isGoal: rules.goalCells.includes(index + 1),
  }));
  return views.render('games/pegs/picture', { holes, ...(rules.isWon(position) ? GOLD : BLUE) });
}
