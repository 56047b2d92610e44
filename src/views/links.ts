/**
 * The addresses of the pages.
 * @module
 */
import { keyOf, type Move, type Puzzle } from '../engine/game';
import { formatMoves } from '../engine/line';

/** The page that shows a puzzle as the player left it, and that its forms post to. */
export function playUrl(puzzle: Puzzle): string {
  return `/${keyOf(puzzle)}`;
}

/** Another page about the same puzzle. */
export function pageUrl(puzzle: Puzzle, page: 'new' | 'goodbye'): string {
  return `/${puzzle.game.name}/${page}?${puzzle.query}`;
}

/** The replay of `moves` at a step. `solutionFrom` is the step at which a solution takes over. */
export function replayUrl(
  puzzle: Puzzle,
  moves: readonly Move[],
  step: number,
  solutionFrom?: number,
): string {
  const solution = solutionFrom === undefined ? '' : `&solution=${solutionFrom}`;
  const url = `/${puzzle.game.name}/replay?${puzzle.query}&moves=${formatMoves(moves)}${solution}`;
  return step ? `${url}&step=${step}` : url;
}

/** The coach's word on a position, which a fragment fetches after it is shown. */
export function verdictUrl(puzzle: Puzzle, moves: readonly Move[], selected: number): string {
  const selection = selected ? `&selected=${selected}` : '';
  return `/${puzzle.game.name}/verdict?${puzzle.query}&moves=${formatMoves(moves)}${selection}`;
}

/** A newly generated puzzle on the same board. */
export function generatedUrl({ game, rules }: Puzzle, level: string): string {
  return `/${game.name}?${game.boards.length > 1 ? `board=${rules.id}&` : ''}level=${level}`;
}

/** The editor, with pegs on these holes. */
export function editorUrl(board: string, pegs: readonly number[]): string {
  return `/pegs/edit?board=${board}&pegs=${pegs.join()}`;
}
