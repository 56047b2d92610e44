/**
 * Reads a peg puzzle from the parameters of an address.
 * @module
 */
import type { Params } from '../../core/backend';
import { either, quote } from '../../core/message';
import { ok, refuse, type Result } from '../../core/result';
import type { Position } from '../../core/rules';
import { normalise, parseWholeNumber, splitItems } from '../../core/text';
import { type Board, holesFromMiddle, withPegs, withVacancy } from './board/board';
import { FIGURE_NAMES, FIGURES } from './board/figures';
import { ENGLISH, namedBoard } from './board/named';
import { parseBoard } from './board/shape';
import { checkRoom, pegPuzzle, type PegPuzzle } from './puzzle';

/** The hole with this number, or this column letter and row; 0 if the board has none. */
export function holeNamed(board: Board, text: string): number {
  const name = /^([a-z])(\d+)$/.exec(normalise(text));
  const hole = name
    ? board.holeAt(name[1].charCodeAt(0) - 'a'.charCodeAt(0), Number(name[2]) - 1)
    : parseWholeNumber(text);
  return hole >= 1 && hole <= board.holes.length ? hole : 0;
}

function parseAll(board: Board, names: string[]): Result<number[]> {
  const holes = names.map((name) => holeNamed(board, name));
  if (!holes.includes(0)) return ok(holes);
  const text = quote(names[holes.indexOf(0)]);
  return refuse({ kind: 'address.noSuchHole', text, last: board.holes.length });
}

/** Reads a list of holes. */
export function parseHoles(board: Board, text: string): Result<number[]> {
  return parseAll(board, splitItems(normalise(text)));
}

/** A named board's own vacancy, or else the hole nearest the middle on which a jump can land. */
function defaultVacancy(board: Board): number {
  const canLand = (hole: number): boolean => board.jumps.some(({ to }) => to === hole);
  return (
    namedBoard(board)?.empty ?? holesFromMiddle(board).filter(({ hole }) => canLand(hole))[0].hole
  );
}

/** The position that `empty`, `pegs` or `figure` describes, or else the board's own start. */
export function parseStart(
  board: Board,
  { empty, pegs, figure }: Params,
  reverse: boolean = false,
): Result<Position> {
  if (empty !== undefined) {
    const hole = parseAll(board, [empty]);
    return hole.ok ? ok(withVacancy(board, hole.value[0])) : hole;
  }
  if (pegs !== undefined) {
    const holes = parseHoles(board, pegs);
    return holes.ok ? ok(withPegs(board, holes.value)) : holes;
  }
  if (figure === undefined) {
    const hole = defaultVacancy(board);
    return ok(reverse ? withPegs(board, [hole]) : withVacancy(board, hole));
  }
  const name = FIGURE_NAMES.find((each) => each === normalise(figure));
  if (!name) {
    const choices = either(FIGURE_NAMES);
    return refuse({ kind: 'address.noSuchFigure', text: quote(figure), choices });
  }
  if (board.shape !== ENGLISH.shape) return refuse({ kind: 'address.figureElsewhere' });
  return ok(withPegs(board, FIGURES[name]));
}

/** The directions of play. */
export const PLAYS = ['forward', 'reverse'] as const;

/** Whether `play` asks for reverse play. */
export function parseReverse({ play = '' }: Params): Result<boolean> {
  const choice = parseChoice(PLAYS, play.trim() || 'forward');
  return choice.ok ? ok(choice.value === 'reverse') : choice;
}

/** The choice that `text` names. */
export function parseChoice<T extends string>(choices: readonly T[], text: string): Result<T> {
  const choice = choices.find((each) => each === normalise(text));
  if (choice) return ok(choice);
  return refuse({ kind: 'editor.noSuchChoice', text: quote(text), choices: either(choices) });
}

/** The puzzle that the parameters describe. */
export function parsePegPuzzle(params: Params): Result<PegPuzzle> {
  const board = parseBoard(params);
  if (!board.ok) return board;
  const reverse = parseReverse(params);
  if (!reverse.ok) return reverse;
  const start = parseStart(board.value, params, reverse.value);
  if (!start.ok) return start;
  if (!start.value.includes(1)) return refuse({ kind: 'address.noPegs' });
  const finish = parseHoles(board.value, params.finish ?? '');
  return finish.ok
    ? checkRoom(pegPuzzle(board.value, start.value, finish.value, reverse.value))
    : finish;
}
