/**
 * Reads a board from an address: by its name, or by its shape and lattice.
 * @module
 */
import type { Params } from '../../../core/backend';
import { either, quote } from '../../../core/message';
import { ok, refuse, type Result } from '../../../core/result';
import { normalise } from '../../../core/text';
import { boardOf, holesOf, LATTICES, shapeOf, type Board } from './board';
import { BOARDS } from './named';

const MAX_HOLES = 128;

/** The most rows, and the most columns, of a board. */
export const MAX_SIDE = 20;

/** Reads a shape as people write it, within the limits. Its margin is dropped. */
export function parseShape(text: string): Result<string> {
  const rows = normalise(text).replace(/ ?[-/] ?| /g, '-');
  const stray = /[^o.-]/u.exec(rows)?.[0];
  if (stray) return refuse({ kind: 'shape.strayMark', text: quote(stray) });
  const holes = holesOf(rows);
  if (!holes.length) return refuse({ kind: 'shape.noHoles' });
  if (holes.length > MAX_HOLES) {
    return refuse({ kind: 'shape.tooManyHoles', count: holes.length, most: MAX_HOLES });
  }
  const shape = shapeOf(holes);
  const lengths = shape.split('-').map((row) => row.length);
  const columns = Math.max(...lengths);
  const height = lengths.length;
  if (Math.max(columns, height) <= MAX_SIDE) return ok(shape);
  return refuse({ kind: 'shape.tooLarge', columns, rows: height, most: MAX_SIDE });
}

/** The board that `board` or `shape`, and `lattice`, describe; English if they are missing. */
export function parseBoard({ board: name, shape: drawn, lattice }: Params): Result<Board> {
  if (name !== undefined && drawn !== undefined) return refuse({ kind: 'shape.besideBoard' });
  const wanted = normalise(name ?? 'english').replace(/^european$/, 'french');
  const named = BOARDS.find((each) => each.name === wanted)?.board;
  if (!named) {
    const choices = either(BOARDS.map((each) => each.name));
    return refuse({ kind: 'address.noSuchBoard', text: quote(name ?? ''), choices });
  }
  const jumping = LATTICES.find((each) => each === normalise(lattice ?? named.lattice));
  if (!jumping) {
    const text = quote(lattice ?? '');
    return refuse({ kind: 'address.noSuchLattice', text, choices: either(LATTICES) });
  }
  const shape = drawn === undefined ? ok(named.shape) : parseShape(drawn);
  if (!shape.ok) return shape;
  const board = boardOf(shape.value, jumping);
  return board.jumps.length ? ok(board) : refuse({ kind: 'shape.noJump' });
}
