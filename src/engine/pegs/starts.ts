/**
 * Peg starts in addresses: reading them, and writing each in one way.
 * @module
 */
import type { Params, Position, Puzzle } from '../game';
import { ok, refuse, type Result } from '../result';
import { capitalise, either, plural, quote, tidy } from '../text';
import { pegsOf, withPegs, withVacancy, type Board } from './board';
import { BOARDS, CENTRE, ENGLISH } from './boards';
import { FIGURES } from './figures';
import { parseHole, parseHoles } from './notation';

/** The board called `name`; English if there is no name. */
export function parseBoard(name: string = ENGLISH.id): Result<Board> {
  const wanted = tidy(name);
  const board = BOARDS.find(({ id, alias }) => id === wanted || alias === wanted);
  if (board) return ok(board);
  return refuse(`There is no board ${quote(name)}. Choose ${either(BOARDS.map(({ id }) => id))}.`);
}

/** The position that `empty`, `pegs` or `figure` describes, or else the board's own start. */
export function parseStart(board: Board, { empty, pegs, figure }: Params): Result<Position> {
  const range = `The ${board.name} board has holes 1 to ${board.holes.length}.`;
  if (empty !== undefined) {
    const hole = parseHole(board, empty);
    return hole.ok ? ok(withVacancy(board, hole.value)) : refuse(`${hole.reason} ${range}`);
  }
  if (pegs !== undefined) {
    const holes = parseHoles(board, pegs);
    return holes.ok ? ok(withPegs(board, holes.value)) : refuse(`${holes.reason} ${range}`);
  }
  if (figure !== undefined) {
    const holes = FIGURES.get(tidy(figure));
    if (!holes) {
      return refuse(`There is no figure ${quote(figure)}. Choose ${either([...FIGURES.keys()])}.`);
    }
    if (board !== ENGLISH) return refuse('The figures are for the English board only.');
    return ok(withPegs(board, holes));
  }
  return ok(withVacancy(board, board.starts[0]));
}

/** The name and the canonical query of a start, however it was asked for. */
export function describeStart(
  board: Board,
  start: Position,
): Pick<Puzzle, 'name' | 'query' | 'record'> {
  const onBoard = `board=${board.id}`;
  const empty = start.indexOf(0) + 1;
  if (empty && !start.includes(0, empty)) {
    const query = `${onBoard}&empty=${empty}`;
    return board === ENGLISH && empty === CENTRE
      ? { name: 'The central game', query, record: { turns: 18, centre: CENTRE } }
      : { name: `${board.name}, ${empty} empty`, query };
  }
  const pegs = pegsOf(start);
  const list = pegs.join();
  const figure = board === ENGLISH && [...FIGURES].find(([, holes]) => holes.join() === list);
  return figure
    ? { name: `${capitalise(figure[0])} figure`, query: `${onBoard}&figure=${figure[0]}` }
    : { name: `${board.name}, ${plural(pegs.length, 'peg')}`, query: `${onBoard}&pegs=${list}` };
}
