/**
 * A position as a drawing in text: one line for each row, and one mark for each hole.
 * @module
 */
import { quote } from '../../../core/message';
import { ok, refuse, type Result } from '../../../core/result';
import type { Position } from '../../../core/rules';
import { toNormalForm, withPlainDigits } from '../../../core/text';
import { type Board, boardOf, type Lattice, shapeOf } from '../board/board';
import { BOARDS } from '../board/named';
import { parseShape } from '../board/shape';

/** What had to be guessed in a drawing that can be read in two ways. */
export const GUESSES = ['dots', 'triangle', 'middleDots'] as const;

/** One of {@link GUESSES}. */
export type Guess = (typeof GUESSES)[number];

/** A drawing that was read. Its board may have no jump. */
export interface Drawing {
  board: Board;
  position: Position;
  guess?: Guess;
}

/** A character of a drawing. `x` counts characters from the start of its line. */
interface Mark {
  sign: string;
  x: number;
  row: number;
}

/** This is enough for the largest board, widely spaced. */
const MAX_LENGTH = 4000;
const PEGS = '●⚫⬤•xX1*@';
const EMPTIES = '○⚪◯◦0_';
/** These can mean a peg, an empty hole or no hole. It depends on the drawing's other marks. */
const RINGS = 'oO';
const DOTS = '.·';
const NO_HOLE = '#';

/** The position as `●` and `○` with spaces between them, which {@link parseDrawing} reads back. */
export function writeDrawing({ holes, lattice }: Board, position: Position): string {
  const xs = holes.map(({ column, row }) => 2 * column - (lattice === 'triangular' ? row : 0));
  const left = Math.min(...xs);
  const lines: string[] = [];
  holes.forEach(({ row }, at) => {
    lines[row] = (lines[row] ?? '').padEnd(xs[at] - left) + (position[at] ? '●' : '○');
  });
  return Array.from(lines, (line) => line ?? NO_HOLE).join('\n');
}

function marksOf(text: string): Mark[] {
  const plain = withPlainDigits(toNormalForm(text.replaceAll('…', '...'), 'NFKC'))
    .replace(/```[a-z]*|[\p{Cf}\p{Variation_Selector}"']/gu, '')
    .replace(/\][ ,]*\[/g, '\n')
    .replace(/[[\]]/g, '');
  // A spreadsheet or a program puts a separator between cells, and a blank cell is no hole.
  const separator = /[,;]|\S\t/.test(plain) ? /[,;\t]/ : undefined;
  return plain
    .split(/\r\n?|[\n/]/)
    .map((line) =>
      separator
        ? line
            .split(separator)
            .map((cell) => cell.trim() || ' ')
            .join('')
        : line,
    )
    .filter((line) => line.trim())
    .flatMap((line, row) => [...line].flatMap((sign, x) => (sign.trim() ? { sign, x, row } : [])));
}

/** The signs for a peg and for an empty hole. Any other sign is no hole. */
function meaningsOf(marks: readonly Mark[]): { pegs: string; empties: string; guess?: Guess } {
  const count = (signs: string): number => marks.filter(({ sign }) => signs.includes(sign)).length;
  if (count(PEGS)) return { pegs: PEGS, empties: count(EMPTIES + RINGS) ? EMPTIES + RINGS : DOTS };
  if (count('o') && count('O')) return { pegs: 'O', empties: 'o' };
  if (count(EMPTIES)) return { pegs: RINGS, empties: EMPTIES };
  // Some draw pegs as raised dots around one ring, which is more likely than a single peg.
  if (count(RINGS) === 1 && count('·') > 1)
    return { pegs: '·', empties: RINGS, guess: 'middleDots' };
  return { pegs: RINGS, empties: DOTS };
}

function greatestDivisor(a: number, b: number): number {
  return b ? greatestDivisor(b, a % b) : a;
}

/** The column of each mark. If every second row is shifted by half a hole, the lattice is triangular. */
function columnsOf(marks: readonly Mark[]): { columns: number[]; lattice: Lattice } | undefined {
  const gaps = marks.map(({ x, row }, at) =>
    marks[at - 1]?.row === row ? x - marks[at - 1].x : 0,
  );
  const step = gaps.reduce(greatestDivisor) || 1;
  const [first] = marks;
  for (const [lattice, lean] of [
    ['square', 0],
    ['triangular', 0.5],
  ] as const) {
    const columns = marks.map(({ x, row }) => (x - first.x) / step + lean * (row - first.row));
    if (columns.every(Number.isInteger)) return { columns, lattice };
  }
  return undefined;
}

/** The smallest of the known boards that fills the same rectangle as `box`, and has a hole for each peg. */
function boardInside(box: Board, position: Position, current?: Board): Board | undefined {
  const size = ({ holes }: Board): string =>
    [Math.max(...holes.map(({ column }) => column)), holes[holes.length - 1].row].join();
  const named = BOARDS.map(({ board }) => board).sort((a, b) => a.holes.length - b.holes.length);
  return [...(current ? [current] : []), ...named].find(
    (board) =>
      board.lattice !== 'triangular' &&
      size(board) === size(box) &&
      box.holes.every(({ column, row }, at) => !position[at] || board.holeAt(column, row)),
  );
}

/** Reads a drawing. If it fits several boards, the `current` one is preferred. */
export function parseDrawing(text: string, current?: Board): Result<Drawing> {
  if (text.length > MAX_LENGTH) return refuse({ kind: 'drawing.tooLong', most: MAX_LENGTH });
  const marks = marksOf(text);
  const stray = marks.find(({ sign }) => !(PEGS + EMPTIES + RINGS + DOTS + NO_HOLE).includes(sign));
  if (stray)
    return refuse({ kind: 'drawing.strayMark', text: quote(stray.sign), row: stray.row + 1 });
  const { pegs, empties, guess } = meaningsOf(marks);
  const holes = marks.filter(({ sign }) => (pegs + empties).includes(sign));
  if (!holes.length) return refuse({ kind: 'drawing.empty' });
  const grid = columnsOf(holes);
  if (!grid) return refuse({ kind: 'drawing.crooked' });
  const shape = parseShape(
    shapeOf(holes.map(({ row }, at) => ({ column: grid.columns[at], row }))),
  );
  if (!shape.ok) return shape;

  const position = holes.map(({ sign }) => (pegs.includes(sign) ? 1 : 0));
  // A drawing cannot show diagonal jumps, so they stay as they are.
  const lattice =
    grid.lattice === 'square' && current?.lattice === 'diagonal' ? 'diagonal' : grid.lattice;
  const board = boardOf(shape.value, lattice);
  if (lattice === 'triangular') return ok({ board, position, guess });

  const rows = shape.value.split('-');
  const isStaircase = rows.length > 2 && rows.every((row, at) => row === 'o'.repeat(at + 1));
  if (isStaircase && board.id !== current?.id) {
    return ok({ board: boardOf(shape.value, 'triangular'), position, guess: 'triangle' });
  }
  const isRectangle = rows.length > 2 && rows.every((row) => row === 'o'.repeat(rows[0].length));
  const corners = [0, rows[0].length - 1, holes.length - rows[0].length, holes.length - 1];
  const hasCornerDot = isRectangle && empties === DOTS && corners.some((at) => !position[at]);
  if (!hasCornerDot || marks.length > holes.length) return ok({ board, position, guess });
  const inner = boardOf(boardInside(board, position, current)?.shape ?? board.shape, lattice);
  const kept = inner.holes.map(({ column, row }) => position[board.holeAt(column, row) - 1]);
  return ok({ board: inner, position: kept, guess: 'dots' });
}
