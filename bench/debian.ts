/** Reads `games/data.sol` of Debian's peg-solitaire package, whose puzzles stay out of this project. */
import { readFileSync } from 'node:fs';
import type { Position } from '../src/engine/core/rules';
import { boardOf, shapeOf, type Board, type Hole } from '../src/engine/games/pegs/board/board';

export interface DebianPuzzle {
  id: number;
  board: Board;
  position: Position;
  finish?: number[];
}

const BACKWARDS = 2;
const DIAGONAL = 3;
const FIRST_PLACEHOLDER = 1000;

/** The places of the cells in the order listed. No columns means a triangle of one row less. */
function placesOf(rows: number, columns: number): Hole[] {
  return Array.from({ length: columns ? rows : rows - 1 }, (_, row) =>
    Array.from({ length: columns || row + 1 }, (_, column) => ({ column, row })),
  ).flat();
}

/** The puzzles that are played forwards. */
export function debianPuzzles(file: string): DebianPuzzle[] {
  const lines = readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => line.trim() && !line.startsWith('#'));
  const puzzles: DebianPuzzle[] = [];
  for (let at = 0; at + 3 < lines.length; at += 4) {
    const [[id, kind], [rows, columns], cells] = lines
      .slice(at, at + 3)
      .map((line) => line.split(' ').map(Number));
    if (kind === BACKWARDS || id >= FIRST_PLACEHOLDER) continue;
    const holes = placesOf(rows, columns)
      .map((place, index) => ({ ...place, cell: cells[index] ?? 0 }))
      .filter(({ cell }) => cell >= 0);
    const finish = holes.flatMap(({ cell }, index) => (cell >= 10 ? index + 1 : []));
    const lattice = !columns ? 'triangular' : kind === DIAGONAL ? 'diagonal' : 'square';
    puzzles.push({
      id,
      board: boardOf(shapeOf(holes), lattice),
      position: holes.map(({ cell }) => cell % 10),
      finish: finish.length ? finish : undefined,
    });
  }
  return puzzles;
}
