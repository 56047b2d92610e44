/**
 * The paths of the pages about a puzzle.
 * @module
 */
import { formatMoves } from '../engine/core/line';
import { addressOf, joinQuery, type Level, type Puzzle } from '../engine/core/puzzle';
import type { Move } from '../engine/core/rules';
import { backendOf, quizOf } from '../engine/games';

/** A link with its words. */
export interface Link {
  name: string;
  url: string;
}

/** The page that shows a puzzle as the player left it, and that its forms post to. */
export function playUrl(puzzle: Puzzle): string {
  return `/${addressOf(puzzle)}`;
}

/** Another page about the same puzzle. */
export function pageUrl(puzzle: Puzzle, page: 'new' | 'goodbye'): string {
  return `/${puzzle.game}/${page}?${puzzle.query}`;
}

/** A page or fragment about the position that `moves` lead to. */
export function positionUrl(puzzle: Puzzle, page: string, moves: readonly Move[]): string {
  return `/${puzzle.game}/${page}?${puzzle.query}&moves=${formatMoves(moves)}`;
}

/** The page that says why the position after `moves` is lost. The game went on with `later`. */
export function whyUrl(
  puzzle: Puzzle,
  moves: readonly Move[],
  later: readonly Move[] = [],
): string {
  return joinQuery(
    positionUrl(puzzle, 'why', moves),
    later.length > 0 && `then=${formatMoves(later)}`,
  );
}

/** How `lines=` is written. Its limits keep the address within the server's own. */
export const ADDRESS_LINES = { separator: '-', most: 8, letters: 2000 };

/** The analysis board after `moves`. It also shows `lines`, such as the rest of a game. */
export function analysisUrl(
  puzzle: Puzzle,
  moves: readonly Move[],
  lines: readonly (readonly Move[] | string)[] = [],
): string {
  let letters = 0;
  const kept = lines
    .slice(0, ADDRESS_LINES.most)
    .map((line) => (typeof line === 'string' ? line : formatMoves(line)))
    .filter((line) => (letters += line.length) <= ADDRESS_LINES.letters)
    .join(ADDRESS_LINES.separator);
  const url = positionUrl(puzzle, 'analyse', moves);
  return formatMoves(moves).startsWith(kept) ? url : `${url}&lines=${kept}`;
}

/** The replay of `moves`, with `cursor` of them made. The solver's moves begin at `solutionFrom`. */
export function replayUrl(
  puzzle: Puzzle,
  moves: readonly Move[],
  cursor: number,
  solutionFrom?: number,
): string {
  const solution = solutionFrom === undefined ? '' : `&solution=${solutionFrom}`;
  return positionUrl(puzzle, 'replay', moves) + solution + (cursor ? `&step=${cursor}` : '');
}

/** The part of a query that describes a puzzle's board and goal. */
export function boardAndGoalQuery(puzzle: Puzzle): string {
  const backend = backendOf(puzzle);
  return joinQuery(backend.boardQuery(puzzle), backend.goalQuery(puzzle));
}

/** A newly generated puzzle on the same board. After one, or where the board fills, it has the same goal too. */
export function generatedUrl(puzzle: Puzzle, level: Level): string {
  const like =
    puzzle.level || puzzle.rules.fills
      ? boardAndGoalQuery(puzzle)
      : backendOf(puzzle).boardQuery(puzzle);
  const most = puzzle.most ? `most=${puzzle.most}` : undefined;
  return `/${puzzle.game}?${joinQuery(like, `level=${level}`, most, quizOf(puzzle)?.query)}`;
}

/** The size in pixels of a PNG picture, which is the one that link previews ask for. */
export const CARD = { width: 1200, height: 630 };

/** The picture of a puzzle's start. It has no labels, since `robots.txt` bars addresses with a level. */
export function previewUrl({ key }: Puzzle): string {
  return `/${key.replace('?', '/picture.png?')}`;
}
