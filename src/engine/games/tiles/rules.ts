/**
 * The rules of the tile puzzle.
 * @module
 */
import { countPieces, type Move, type Point, type Position, type Rules } from '../../core/rules';
import { ok, refuse, type Result } from '../../core/result';
import { CENTRE_SQUARE, resultOf, slideOf, SLIDES, SQUARES } from './grid';
import { nameTile } from './names';

/** Where the squares lie. */
export const POINTS: readonly Point[] = SQUARES.map((_, index) => ({
  x: index % 3,
  y: Math.floor(index / 3),
}));

function apply(position: Position, move: Move): Result<Position> {
  const mover = position[move.from - 1];
  const target = position[move.to - 1];
  if (!mover) return refuse({ kind: 'tiles.startIsEmpty' });
  if (!target) return refuse({ kind: 'tiles.endIsEmpty', tile: nameTile(position, move.from) });
  const slide = slideOf(move);
  if (!slide) return refuse({ kind: 'tiles.notNext', tile: nameTile(position, move.from) });
  const result = resultOf(position, slide);
  if (!result) {
    const { name, sign } = slide.direction;
    const kind = name === 'left' ? 'tiles.notPositive' : 'tiles.notWhole';
    return refuse({ kind, tile: nameTile(position, move.from), sum: `${target} ${sign} ${mover}` });
  }
  const next = position.slice();
  next[move.from - 1] = 0;
  next[move.to - 1] = result;
  return ok(next);
}

/** The rules, with the value that the centre must end on; without it, any wins. */
export function tileRules(target?: number): Rules {
  return {
    id: `tiles?target=${target ?? ''}`,
    points: POINTS,
    goalCells: [],
    // Each direction does another sum, so only the identity keeps moves legal.
    symmetries: [[...SQUARES.keys()]],
    movesToGoal: (position) => countPieces(position) - 1,
    chains: false,
    apply,
    moves: (position) =>
      SLIDES.filter((slide) => resultOf(position, slide)).map(({ from, to }) => ({ from, to })),
    reaches: (move) => slideOf(move) !== undefined,
    isWon(position) {
      const centre = position[CENTRE_SQUARE - 1];
      return centre > 0 && centre === (target ?? centre) && countPieces(position) === 1;
    },
  };
}
