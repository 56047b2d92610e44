/**
 * The puzzles of reverse play, which are made from forward ones.
 *
 * @module
 */
import { occupiedCells } from '../../src/engine/core/rules';
import { withPegs } from '../../src/engine/games/pegs/board/board';
import {
  type BoardName,
  boardNamed,
  ENGLISH_CENTRE,
} from '../../src/engine/games/pegs/board/named';
import { type PegPuzzle, pegPuzzle } from '../../src/engine/games/pegs/puzzle';
import { turnedRound, twinOf } from '../../src/engine/games/pegs/reverse';
import type { Choice } from './choice';
import { type PatternRecipe, patterns } from './patterns';
import { CENTRAL_LINE } from './traditional';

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
  const whole = (name: BoardName, hole: number): PegPuzzle =>
    pegPuzzle(boardNamed(name), withPegs(boardNamed(name), [hole]), [hole], true);
  return [
    ...[...gaps, ...figures, whole('triangle', 1)].map((puzzle) => ({ puzzle })),
    // This is the central game played from its end to its start, so it takes as many turns.
    {
      puzzle: whole('english', ENGLISH_CENTRE),
      line: CENTRAL_LINE.map(turnedRound).reverse(),
    },
  ];
}
