/**
 * The rules of the tile puzzle.
 * @module
 */
import { countPieces, type Move, type Position, type Rules } from '../game';
import { ok, refuse, type Result } from '../result';
import { either, quote, tidy } from '../text';
import { CENTRE, DIRECTIONS, neighbour, resultOf, slideOf, SLIDES, SQUARES } from './grid';
import { solve } from './solver';

function apply(position: Position, move: Move): Result<Position> {
  const [mover, target] = [position[move.from - 1], position[move.to - 1]];
  if (!mover) return refuse('There is no tile there to pick up.');
  if (!target) return refuse(`There is no tile there for ${mover} to move onto.`);
  const slide = slideOf(move);
  if (!slide) return refuse(`${mover} can only move onto a tile that is next to it.`);
  const result = resultOf(position, slide);
  if (!result) {
    const { name, sign } = slide.direction;
    const fault = name === 'left' ? 'would not be positive' : 'does not divide evenly';
    return refuse(`${mover} cannot move ${name}: ${target} ${sign} ${mover} ${fault}.`);
  }
  const next = position.slice();
  next[move.from - 1] = 0;
  next[move.to - 1] = result;
  return ok(next);
}

function readDirection(text: string, selected: number): Result<Move[]> {
  const direction = DIRECTIONS.find(({ name }) => name === tidy(text));
  if (!direction) {
    const names = either(DIRECTIONS.map(({ name }) => name));
    return refuse(`There is no direction ${quote(text)}. Choose ${names}.`);
  }
  if (!selected) return refuse('Nothing is selected. Select a tile first, then its direction.');
  return ok([{ from: selected, to: neighbour(selected, direction) }]);
}

/** The rules on the one grid that there is. */
export const tileRules: Rules = {
  id: 'grid',
  points: SQUARES.map((_, index) => ({ x: index % 3, y: Math.floor(index / 3) })),
  apply,
  moves: (position) =>
    SLIDES.filter((slide) => resultOf(position, slide)).map(({ from, to }) => ({ from, to })),
  reaches: (move) => slideOf(move) !== undefined,
  isWon: (position) => position[CENTRE - 1] > 0 && countPieces(position) === 1,
  read: readDirection,
  solve,
};
