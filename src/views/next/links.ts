/**
 * The way to the puzzle that suits the player.
 * @module
 */
import type { Puzzle } from '../../engine/core/puzzle';
import type { GameName } from '../../engine/games/names';

/** The path that redirects to that puzzle. It keeps the quiz on, if the puzzle `after` asks for it. */
export function nextUrl(game: GameName, after?: Pick<Puzzle, 'sums'>): string {
  return `/${game}/next${after?.sums ? `?sums=${after.sums}` : ''}`;
}
