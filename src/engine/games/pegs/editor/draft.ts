/**
 * A draft is a peg puzzle that is being edited, so it may have no jump yet, or no hole. It lies on a
 * rectangular field of spots, and each spot has a mark: bit flags for a hole, a peg and the goal.
 * @module
 */
import { refuse, type Result } from '../../../core/result';
import { boardOf, type Hole, type Lattice, shapeOf } from '../board/board';
import { checkRoom, pegPuzzle, type PegPuzzle } from '../puzzle';

/** The bit of a mark that says the spot is a hole. */
export const HOLE = 1;
/** The bit that says it holds a peg. */
export const PEG = 2;
/** The bit that says it is part of the goal. */
export const GOAL = 4;

/**
 * The marks on a field. The field looks rectangular on every lattice, so on a triangular one every
 * second row is indented by half a spot, and that row's last spot is not used.
 */
export interface Draft {
  lattice: Lattice;
  columns: number;
  /** Row by row, so holes come in the order of their numbers. A spot is an index into this. */
  marks: readonly number[];
}

/** A hole with its mark. */
export interface MarkedHole extends Hole {
  mark: number;
}

/** Where a spot is drawn. `x` counts half spots, so that it is whole on every lattice. */
export interface Place {
  x: number;
  y: number;
}

/** The shortest side of a field. */
const MIN_SIDE = 9;

function indentOf(lattice: Lattice, row: number): number {
  return lattice === 'triangular' ? row % 2 : 0;
}

/** How many rows the field has. */
export function rowsOf({ columns, marks }: Draft): number {
  return marks.length / columns;
}

/** Where a spot is drawn. */
export function placeOf({ lattice, columns }: Draft, spot: number): Place {
  const y = Math.floor(spot / columns);
  return { x: 2 * (spot % columns) + indentOf(lattice, y), y };
}

/** The spot that is drawn at a place, if there is one. */
export function spotAt(draft: Draft, { x, y }: Place): number | undefined {
  const isInside = x >= 0 && x <= 2 * (draft.columns - 1) && y >= 0 && y < rowsOf(draft);
  return isInside && x % 2 === indentOf(draft.lattice, y)
    ? y * draft.columns + (x >> 1)
    : undefined;
}

/** Whether the field has this spot. */
export function hasSpot(draft: Draft, spot: number): boolean {
  return spotAt(draft, placeOf(draft, spot)) === spot;
}

/** The spots that are holes, in the order of the holes' numbers. */
export function holeSpots({ marks }: Draft): number[] {
  return marks.flatMap((mark, spot) => (mark ? spot : []));
}

/** The holes in the lattice coordinates that boards use, with their marks. */
export function markedHoles(draft: Draft): MarkedHole[] {
  return holeSpots(draft).map((spot) => {
    const { x, y } = placeOf(draft, spot);
    const column = (draft.lattice === 'triangular' ? x + y : x) / 2;
    return { column, row: y, mark: draft.marks[spot] };
  });
}

function placesOf(lattice: Lattice, holes: readonly Hole[]): Place[] {
  const lean = lattice === 'triangular' ? 1 : 0;
  return holes.map(({ column, row }) => ({ x: 2 * column - lean * row, y: row }));
}

/** Lays holes on an empty field, with the first at `first`. Gives `undefined` if they do not fit. */
export function layOut(
  empty: Draft,
  holes: readonly MarkedHole[],
  first: Place,
): Draft | undefined {
  const places = placesOf(empty.lattice, holes);
  const marks = [...empty.marks];
  for (const [at, { x, y }] of places.entries()) {
    const spot = spotAt(empty, { x: first.x + x - places[0].x, y: first.y + y - places[0].y });
    if (spot === undefined) return undefined;
    marks[spot] = holes[at].mark;
  }
  return { ...empty, marks };
}

/** A field without a hole. */
export function emptyField(lattice: Lattice, columns: number, rows: number): Draft {
  return { lattice, columns, marks: Array<number>(columns * rows).fill(0) };
}

/** Centres the holes on a new field that leaves room around them, with sides of at least `least`. */
export function centredDraft(
  lattice: Lattice,
  holes: readonly MarkedHole[],
  least = MIN_SIDE,
): Draft {
  if (!holes.length) return emptyField(lattice, least, least);
  const places = placesOf(lattice, holes);
  const xs = places.map(({ x }) => x);
  const left = Math.min(...xs);
  const width = Math.max(...xs) - Math.min(...xs);
  const height = places[places.length - 1].y - places[0].y + 1;
  const y = Math.max(1, Math.ceil((least - height) / 2));
  const rows = height + 2 * y;
  // The margin is in half spots, and must put the first hole on a spot of its row.
  let margin = 2 + ((xs[0] - left + indentOf(lattice, y)) % 2);
  while (width / 2 + margin + 1 < Math.max(least, rows - 1)) margin += 2;
  const empty = emptyField(lattice, Math.ceil(width / 2) + margin + 1, rows);
  return layOut(empty, holes, { x: xs[0] - left + margin, y }) as Draft;
}

/** The numbers of the holes whose marks have `bit`. */
export function holesWith({ marks }: Draft, bit: number): number[] {
  return marks.filter(Boolean).flatMap((mark, at) => (mark & bit ? at + 1 : []));
}

/** The draft as a puzzle, if a jump fits on its board. It may still have no peg. */
export function puzzleOfDraft(draft: Draft, reverse: boolean = false): PegPuzzle | undefined {
  const holes = markedHoles(draft);
  const board = holes.length ? boardOf(shapeOf(holes), draft.lattice) : undefined;
  if (!board?.jumps.length) return undefined;
  const start = holes.map(({ mark }) => (mark & PEG ? 1 : 0));
  return pegPuzzle(board, start, holesWith(draft, GOAL), reverse);
}

/** The draft as a puzzle that can be played, or a message that says what it lacks. */
export function playablePuzzle(editor: { draft: Draft; reverse: boolean }): Result<PegPuzzle> {
  const puzzle = puzzleOfDraft(editor.draft, editor.reverse);
  if (!puzzle) return refuse({ kind: 'editor.needsJump' });
  return puzzle.start.includes(1) ? checkRoom(puzzle) : refuse({ kind: 'editor.needsPeg' });
}
