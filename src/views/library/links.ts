/**
 * The paths of the library's pages.
 * @module
 */
import type { GameName } from '../../engine/games/names';
import type { Pack } from '../../engine/library/packs/packs';

/** A pack's page. */
export function packUrl(pack: Pick<Pack, 'id'>): string {
  return `/puzzles/${pack.id}`;
}

/** The daily puzzle of a date. */
export function dailyUrl(game: GameName, date: string): string {
  return `/${game}?daily=${date}`;
}

/** The calendar of a month, given as `YYYY-MM`. */
export function archiveUrl(game: GameName, month: string): string {
  return `/${game}/archive?month=${month}`;
}
