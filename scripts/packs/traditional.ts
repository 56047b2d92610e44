/**
 * The traditional peg puzzles: the classic figures, and full boards with one hole empty.
 * @module
 */
import { parseNumbered } from '../../src/engine/core/line';
import type { Move } from '../../src/engine/core/rules';
import { withPegs, withVacancy } from '../../src/engine/games/pegs/board/board';
import { FIGURES } from '../../src/engine/games/pegs/board/figures';
import {
  type BoardName,
  boardNamed,
  BOARDS,
  ENGLISH,
  ENGLISH_CENTRE,
} from '../../src/engine/games/pegs/board/named';
import { pegPuzzle } from '../../src/engine/games/pegs/puzzle';
import type { Choice } from './choice';

/** Ernest Bergholt's 1912 solution, without its last turn. John Beasley proved it the shortest. */
const BERGHOLT =
  '19-17 30-18 27-25 24-26 22-24 31-23 16-28 33-31-23 11-25 3-11 4-16-28-30-18-6 13-27-25-23 7-9 10-8 21-7-9 1-3-11 12-10-8-22-24-10';

function fullBoard(name: BoardName, empty: number, finish?: number): Choice {
  const board = boardNamed(name);
  return { puzzle: pegPuzzle(board, withVacancy(board, empty), finish ? [finish] : undefined) };
}

function eachOf<T>(
  table: Partial<Record<BoardName, T[]>>,
  make: (name: BoardName, item: T) => Choice,
): Choice[] {
  return Object.entries(table).flatMap(([name, items]) =>
    items.map((item) => make(name as BoardName, item)),
  );
}

/** A shortest win of the central game that ends in the centre. */
export const CENTRAL_LINE: readonly Move[] = parseNumbered(`${BERGHOLT} 5-17`);

/** The figures and the central game, each with a free finish and with one in the centre. */
export function classics(): Choice[] {
  const figures = Object.values(FIGURES).flatMap((pegs) =>
    [undefined, [ENGLISH_CENTRE]].map((finish) => ({
      puzzle: pegPuzzle(ENGLISH, withPegs(ENGLISH, pegs), finish),
    })),
  );
  return [
    ...figures,
    { ...fullBoard('english', ENGLISH_CENTRE), line: parseNumbered(`${BERGHOLT} 10-2`) },
    { ...fullBoard('english', ENGLISH_CENTRE, ENGLISH_CENTRE), line: CENTRAL_LINE },
  ];
}

/** Full boards with an empty hole other than the default one. */
export function vacancies(): Choice[] {
  return eachOf(
    {
      triangle: [4, 2, 5],
      triangle21: [2, 4, 5, 8],
      english: [10, 9, 5, 4, 2, 1],
      french: [6, 12],
      diamond: [7],
      square6: [1, 2, 3, 8, 9],
      square8: [3, 11],
      hexagon: [2, 6],
      star: [2, 6],
    },
    fullBoard,
  );
}

/** Each named board with its default start, except the central game, which is in `classics`. */
export function tour(): Choice[] {
  return BOARDS.slice(1).map(({ name, empty }) => fullBoard(name, empty));
}

/** The last peg must stand in the hole that was empty. */
export function complements(): Choice[] {
  return eachOf(
    {
      triangle: [1, 2, 4],
      triangle21: [1, 2, 4, 5, 8],
      square6: [1, 2, 3, 8, 9, 15],
      english: [1, 2, 4, 5, 9, 10],
      asymmetric: [21],
      wiegleb: [23],
    },
    (name, empty) => fullBoard(name, empty, empty),
  );
}

/** Full boards on which the last peg must finish in a given hole, other than the empty one. */
export function journeys(): Choice[] {
  return eachOf<[empty: number, finish: number]>(
    {
      triangle: [
        [1, 13],
        [2, 11],
        [4, 15],
        [5, 13],
        [1, 7],
        [2, 6],
        [2, 14],
        [4, 3],
        [4, 9],
      ],
      english: [
        [17, 2],
        [2, 17],
        [2, 14],
        [2, 32],
        [1, 16],
        [1, 19],
        [1, 31],
        [4, 23],
        [4, 26],
        [5, 24],
        [5, 21],
        [9, 28],
        [10, 7],
        [10, 29],
      ],
    },
    (name, [empty, finish]) => fullBoard(name, empty, finish),
  );
}
