/**
 * The person whom a page is made for, and what templates can call on their behalf.
 * @module
 */
import type { Detail, MessageKey } from '../engine/core/message';
import type { Puzzle } from '../engine/core/puzzle';
import type { GameName } from '../engine/games/names';
import type { Preferences } from '../engine/play/preferences';
import type { Language } from './language/languages';

/** One request's language, preferences and addresses. Templates get `t`, `url` and `partial`. */
export interface Viewer {
  language: Language;
  preferences: Preferences;
  /** Names the player to the server in every posted form. It is `''` if they could not be read. */
  playerTag: string;
  /** Every tag that names this player, such as one from before they joined another. `playerTag` is first. */
  playerTags: string[];
  /** When the player last changed a setting, in milliseconds since 1970. */
  settingsTime: number;
  /** Who is playing, on a device with several players. It is `''` for one without a name. */
  playerName?: string;
  /** The player teaches a class, or is in a group of friends. */
  canSetWork?: boolean;
  /** The player's IANA time zone, and the date there. */
  zone: string;
  today: string;
  /** The player chose that zone, so it holds wherever their device is. */
  isZoneChosen: boolean;
  /** The server's clock, in milliseconds since 1970. */
  now: number;
  /** The scheme and host at which the player reaches this server. */
  origin: string;
  /** Changes with the static files, so that a page can tell that its script is out of date. */
  release: string;
  /** The address, as `addressOf` gives it, of the puzzle last played in each game. */
  lastPlayed: Partial<Record<GameName, string>>;
  /** The translation of a key. */
  t(key: MessageKey, details?: Record<string, Detail | undefined>): string;
  /** A message in words. If `puzzle` is given, its cells are named as the player prefers. */
  say(message: Detail, puzzle?: Puzzle): string;
  /** A path such as `/help`, under `BASE_PATH`. Every address in a template goes through it. */
  url(path: string): string;
  /** The address of a static file, such as `icon.svg`. It is under `BASE_PATH` already. */
  asset(name: string): string;
  /** A template by its path under `src/views`, such as `play/live`. */
  partial(name: string, data: object): string;
}

/** What a request tells about its viewer. */
export type ViewerSettings = Omit<Viewer, 't' | 'say' | 'url' | 'asset' | 'partial'>;

/** What the layout puts around a page's `<main id="main">`. */
export interface Page {
  title: string;
  body: string;
  /** The link of the navigation to mark. */
  section?: GameName | 'today' | 'learn' | 'puzzles' | 'you' | 'help';
  /** The page's canonical path. A page without one is kept out of search engines. */
  canonical?: string;
  /** The path that a link's preview names, for a page that people share although it has no canonical one. */
  shared?: string;
  /** The page shows results or games in progress, so its script fetches it again when those change. */
  showsProgress?: boolean;
  /** The page has no navigation above it. */
  isBare?: boolean;
  /** For link previews. */
  description?: string;
  /** The puzzle whose board is on the page, which needs its style sheet. */
  puzzle?: Puzzle;
  /** The puzzle whose start a link's preview shows, if that is not `puzzle`. */
  preview?: Puzzle;
  /** The path that a browser without JavaScript goes on to, and after how long. */
  refresh?: { seconds: number; path: string };
  /** Static style sheets and scripts that only this page needs, such as `editor.css`. */
  files?: readonly string[];
  /** The scripts to load once the page is whole, in place of `background.js`. */
  laterScripts?: readonly string[];
}

/** Joins short notes into one line, leaving out those that are missing. */
export function joinNotes(...notes: (string | false | undefined)[]): string {
  return notes.filter(Boolean).join(' · ');
}

/** A template as a function of its data, so that the data is checked against its type. */
export function template<Data extends object>(
  name: string,
): (viewer: Viewer, data: Data) => string {
  return (viewer, data) => viewer.partial(name, data);
}
