/**
 * The puzzles of reverse play, which are made from forward ones.
 *
 * @module
 */
import { occupiedCells } from '../../src/engine/core/rules';
import { withPegs } from '../../src/engine/games/pegs/board/board';
import { boardNamed } from '../../src/engine/games/pegs/board/named';
import { type PegPuzzle, pegPuzzle } from '../../src/engine/games/pegs/puzzle';
import { twinOf } from '../../src/engine/games/pegs/reverse';
import type { Choice } from './choice';
import { type PatternRecipe, patterns } from './patterns';

/** Symmetric patterns that come down to one peg on a given hole. */
function forwardPatterns(
  seed: string,
  boards: PatternRecipe['boards'],
  pegs: [number, number],
): PegPuzzle[] {
  const recipe: PatternRecipe = {
    count: 6,
    boards,
    pegs,
    goal: 'hole',
    symmetries: ['mirror', 'twoMirrors'],
  };
  return patterns(seed, recipe, new Set()).map(({ puzzle }) => puzzle as PegPuzzle);
}

/** Gaps to fill, figures to grow from one peg, and two whole boards to fill from one. */
export function reversePuzzles(): Choice[] {
  const gaps = forwardPatterns('reverse gaps', ['english', 'triangle21', 'french'], [4, 13]).map(
    twinOf,
  );
  const figures = forwardPatterns('reverse figures', ['english', 'hexagon', 'french'], [5, 14]).map(
    ({ board, start, goal }) =>
      pegPuzzle(board, withPegs(board, goal.holes), occupiedCells(start), true),
  );
  const whole = (
    [
      ['triangle', 1],
      ['english', 17],
    ] as const
  ).map(([name, hole]) => {
    const board = boardNamed(name);
    return pegPuzzle(board, withPegs(board, [hole]), [hole], true);
  });
  return [...gaps, ...figures, ...whole].map((puzzle) => ({ puzzle }));
}
