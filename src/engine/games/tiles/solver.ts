/**
 * The tile puzzle as a {@link GameSolver}.
 * @module
 */
import type { GameSolver } from '../../core/solver';
import { generateTiles, tilePuzzleOn } from './generator/generate';
import { gradedTiles, measureTileGrade } from './generator/graded';
import { tileFault } from './lessons';
import type { TilePuzzle } from './puzzle';
import { bestWinWithin, countWins, solveGrid } from './search';

/** The tile game's solver. */
export const tileSolver: GameSolver<TilePuzzle> = {
  solve: ({ target }, position) => solveGrid(position, target),
  winCounter:
    ({ target }) =>
    (position) =>
      countWins(position, target),
  generate: generateTiles,
  generateGraded: gradedTiles,
  grade: measureTileGrade,
  answer: (puzzle, start, { most }) =>
    most ? bestWinWithin({ ...puzzle, start }, Number(most)) : undefined,
  daily: (date) => ({ puzzle: tilePuzzleOn(date) }),
  lessonFault: ({ puzzle }, _, position) => tileFault(puzzle, position, 'joined'),
  searches: { fault: (puzzle, position) => tileFault(puzzle, position) },
};
