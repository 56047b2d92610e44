/**
 * The paths of the pages about a puzzle.
 * @module
 */
import type { Move } from '../engine/core/game';
import { formatMoves } from '../engine/core/line';
import { addressOf, type Level, type Puzzle } from '../engine/core/puzzle';
import { occupiedCells } from '../engine/games/pegs/board/board';
import { boardQuery } from '../engine/games/pegs/puzzle';

/** The page that shows a puzzle as the player left it, and that its forms post to. */
export function playUrl(puzzle: Puzzle): string {
  return `/${addressOf(puzzle)}`;
}

/** Another page about the same puzzle. */
export function pageUrl(puzzle: Puzzle, page: 'new' | 'goodbye' | 'why'): string {
  return `/${puzzle.game}/${page}?${puzzle.query}`;
}

/** A page or fragment about the position that `moves` lead to. */
export function positionUrl(
  puzzle: Puzzle,
  page: 'replay' | 'verdict' | 'mistake' | 'why',
  moves: readonly Move[],
): string {
  return `/${puzzle.game}/${page}?${puzzle.query}&moves=${formatMoves(moves)}`;
}

/** The replay of `moves` at a step. `solutionFrom` is the step at which a solution takes over. */
export function replayUrl(
  puzzle: Puzzle,
  moves: readonly Move[],
  step: number,
  solutionFrom?: number,
): string {
  const solution = solutionFrom === undefined ? '' : `&solution=${solutionFrom}`;
  return positionUrl(puzzle, 'replay', moves) + solution + (step ? `&step=${step}` : '');
}

/** A newly generated puzzle on the same board. */
export function generatedUrl(puzzle: Puzzle, level: Level): string {
  const board = puzzle.game === 'pegs' ? `${boardQuery(puzzle.board)}&` : '';
  return `/${puzzle.game}?${board}level=${level}`;
}

/** The editor, opened on a puzzle. */
export function editorUrl(puzzle: Puzzle): string {
  if (puzzle.game === 'tiles') return puzzle.key.replace('tiles', '/tiles/edit');
  const finish = puzzle.finish ? `&finish=${puzzle.finish.join()}` : '';
  return `/pegs/edit?${boardQuery(puzzle.board)}&pegs=${occupiedCells(puzzle.start).join()}${finish}`;
}
