/**
 * The pairs of a first vacancy and a last hole that a board's position classes allow.
 * @module
 */
import { type Board, withVacancy } from '../board/board';
import { searchProblemOf } from './search-problem';

/** The hole that is empty at the start, and the hole of the last peg. */
export type Pair = readonly [start: number, finish: number];

/**
 * The allowed pairs, in groups that share one verdict. A group holds a pair's rotations and
 * reflections, and each of those with its holes swapped, since a win played backwards is a win too.
 */
export function pairGroups(board: Board): Pair[][] {
  const seen = new Set<string>();
  const groups: Pair[][] = [];
  board.holes.forEach((_, start) => {
    for (const [finish] of searchProblemOf(board, withVacancy(board, start + 1)).goals) {
      const group = board.symmetries
        .flatMap((image): Pair[] => [
          [image[start] + 1, image[finish] + 1],
          [image[finish] + 1, image[start] + 1],
        ])
        .filter((pair) => !seen.has(pair.join()) && seen.add(pair.join()));
      if (group.length) groups.push(group);
    }
  });
  return groups;
}
