/**
 * A position as a drawing in text: one line for each row, and one mark for each hole.
 * @module
 */
import { type Detail, type Message, quote } from '../../../core/message';
import { ok, refuse, type Result } from '../../../core/result';
import type { Position } from '../../../core/rules';
import { toNormalForm, withPlainDigits } from '../../../core/text';
import { type Board, boardOf, type Lattice, shapeOf } from '../board/board';
import { BOARDS } from '../board/named';
import { parseShape } from '../board/shape';
import { DOTS, type Mark, NO_HOLE, type Signs, signsOf } from './signs';

/** What had to be guessed in a drawing that can be read in two ways. */
export const GUESSES = ['dots', 'triangle', 'indent'] as const;

/** One of {@link GUESSES}. */
export type Guess = (typeof GUESSES)[number];

/** A drawing that was read. Its board may have no jump. */
export interface Drawing {
  board: Board;
  position: Position;
  signs: Signs;
  guess?: Guess;
}

/** This is enough for the largest board, widely spaced. */
const MAX_LENGTH = 4000;
/** The widest indent, in characters, that a first row is taken to have lost. */
const MAX_INDENT = 24;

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

/** The shape and lattice that the marks of holes make. */
function layoutOf(holes: readonly Mark[]): Result<Pick<Board, 'shape' | 'lattice'>> {
  const grid = columnsOf(holes);
  if (!grid) return refuse({ kind: 'drawing.crooked' });
  const shape = parseShape(
    shapeOf(holes.map(({ row }, at) => ({ column: grid.columns[at], row }))),
  );
  return shape.ok ? ok({ shape: shape.value, lattice: grid.lattice }) : shape;
}

/**
 * The holes with the first row moved right, if copying seems to have dropped its indent: that makes
 * a known board, or centres it above an indented row of a symmetric drawing.
 */
function withIndentRestored(holes: readonly Mark[], current?: Board): Mark[] | undefined {
  const rest = holes.filter(({ row }) => row > 0);
  const first = holes.slice(0, holes.length - rest.length);
  if (first[0]?.x !== 0 || holes[holes.length - 1].row < 2) return undefined;
  const indented = (by: number): Mark[] => [
    ...first.map((it) => ({ ...it, x: it.x + by })),
    ...rest,
  ];
  const known = [...(current ? [current] : []), ...BOARDS.map(({ board }) => board)].filter(
    (board) => board.holes.length === holes.length,
  );
  for (let indent = 0; known.length && indent <= MAX_INDENT; indent++) {
    const layout = layoutOf(indented(indent));
    if (layout.ok && known.some(({ shape }) => shape === layout.value.shape))
      return indent ? indented(indent) : undefined;
  }
  const xs = rest.map(({ x }) => x);
  const twiceMiddle = Math.min(...xs) + Math.max(...xs);
  const indent = (twiceMiddle - first[first.length - 1].x) / 2;
  if (!Number.isInteger(indent) || indent <= 0 || rest[0].x === 0) return undefined;
  const centred = indented(indent);
  const spots = new Set(centred.map(({ x, row }) => `${x},${row}`));
  return centred.every(({ x, row }) => spots.has(`${twiceMiddle - x},${row}`))
    ? centred
    : undefined;
}

/** Reads a drawing. If it fits several boards, the `current` one is preferred. */
export function parseDrawing(text: string, current?: Board): Result<Drawing> {
  if (text.length > MAX_LENGTH) return refuse({ kind: 'drawing.tooLong', most: MAX_LENGTH });
  const marks = marksOf(text);
  const found = signsOf(marks);
  if (!found.ok) return found;
  const signs = found.value;
  const { pegs, empties } = signs;
  const drawn = marks.filter(({ sign }) => pegs.includes(sign) || empties.includes(sign));
  if (!drawn.length) return refuse({ kind: 'drawing.empty' });
  // A first row that has a sign for no hole was laid out on purpose.
  const isLaidOut = marks.some((mark) => mark.row === 0 && !drawn.includes(mark));
  const restored = isLaidOut ? undefined : withIndentRestored(drawn, current);
  const holes = restored ?? drawn;
  const guess = restored && 'indent';
  const layout = layoutOf(holes);
  if (!layout.ok) return layout;
  const { shape } = layout.value;

  const position = holes.map(({ sign }) => (pegs.includes(sign) ? 1 : 0));
  // A drawing cannot show diagonal jumps, so they stay as they are.
  const lattice =
    layout.value.lattice === 'square' && current?.lattice === 'diagonal'
      ? 'diagonal'
      : layout.value.lattice;
  const board = boardOf(shape, lattice);
  if (lattice === 'triangular') return ok({ board, position, signs, guess });

  const rows = shape.split('-');
  const isStaircase = rows.length > 2 && rows.every((row, at) => row === 'o'.repeat(at + 1));
  if (isStaircase && board.id !== current?.id) {
    return ok({ board: boardOf(shape, 'triangular'), position, signs, guess: 'triangle' });
  }
  const isRectangle = rows.length > 2 && rows.every((row) => row === 'o'.repeat(rows[0].length));
  const corners = [0, rows[0].length - 1, holes.length - rows[0].length, holes.length - 1];
  const hasCornerDot =
    isRectangle &&
    empties.every((sign) => DOTS.includes(sign)) &&
    corners.some((at) => !position[at]);
  if (!hasCornerDot || marks.length > holes.length) return ok({ board, position, signs, guess });
  const inner = boardOf(boardInside(board, position, current)?.shape ?? board.shape, lattice);
  const kept = inner.holes.map(({ column, row }) => position[board.holeAt(column, row) - 1]);
  return ok({ board: inner, position: kept, signs, guess: 'dots' });
}

/** The signs that were read as a peg and as an empty hole, and what else had to be guessed. */
export interface DrawingReading {
  pegSigns: string;
  holeSigns: string;
  guess?: Guess;
}

/** How a drawing was read. */
export function readingOfDrawing({ signs, guess }: Drawing): DrawingReading {
  return { pegSigns: signs.pegs.join(''), holeSigns: signs.empties.join(''), guess };
}

/** A reading in one or two sentences. */
export function describeReading({ pegSigns, holeSigns, guess }: DrawingReading): Message[] {
  const named = (signs: string): Detail =>
    signs ? quote([...signs].join(' ')) : { kind: 'drawing.noMark' };
  const messages: Message[] = [];
  if (pegSigns || holeSigns)
    messages.push({ kind: 'drawing.read', peg: named(pegSigns), hole: named(holeSigns) });
  if (guess) messages.push({ kind: `drawing.guess.${guess}` });
  return messages;
}
