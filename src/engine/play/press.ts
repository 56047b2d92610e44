/**
 * A press is one use of a control on a play page: a tap on a cell, Take Back, Hint and so on. Every
 * press has the same form, whether a plain form posts it or the page's script sends it later.
 *
 * For example, the second jump of a game is the press
 * `{ page: 'k3x9', number: 2, moves: 'sq', cursor: 1, selected: 30, field: { name: 'cell', value: '18' } }`.
 * It reads: on the page `k3x9`, with 19-17 played and the peg on 30 selected, hole 18 was tapped.
 *
 * @module
 */
import { formatMoves } from '../core/line';
import type { FormField } from './command';
import type { Play } from './play';
import type { Tally } from './tally';
import { packTry } from './tries';

/** A place in a game: the encoded moves of the try, and how many of them are on the board. */
export interface Place {
  moves: string;
  cursor: number;
}

/** Which page made a press, and what that page showed at the time. */
export interface Origin extends Place {
  /** A random id of the page. */
  page: string;
  /** Counts the page's presses from 1. Without its script, a page gives every press the number 1. */
  number: number;
  selected: number;
  autoSelected: boolean;
  sawCoach: boolean;
  /** The player's setting for the quiz was on. Only the page's script says so; a plain form goes by the saved setting. */
  sawQuiz?: boolean;
}

/** A press as a page stores and sends it. */
export interface Press extends Origin {
  field: FormField;
  /** What the page had counted against the player so far. Presses from release 1.2 lack it. */
  tally?: Tally;
}

/** Where a game stands. */
export function placeOf({ current }: Play): Place {
  return { moves: formatMoves(current.line.moves), cursor: current.cursor };
}

/** Whether a game stands at this place. */
export function isAt(play: Play, { moves, cursor }: Place): boolean {
  return play.current.cursor === cursor && placeOf(play).moves === moves;
}

/** Whether a press has changed anything that outlasts the screen, and so has to be saved. */
export function changesGame(before: Play, after: Play): boolean {
  const lasting = ({ current, ...play }: Play): string =>
    JSON.stringify([
      { ...packTry(current), time: 0, helpedAt: 0 },
      { ...play, screen: 0, puzzle: 0 },
    ]);
  return lasting(before) !== lasting(after);
}

/** The origin of the first press on a page that shows `play`. */
export function originOf(play: Play, page: string, sawCoach: boolean): Origin {
  const { selected, autoSelected } = play.screen;
  return { page, number: 1, ...placeOf(play), selected, autoSelected, sawCoach };
}

/** The origin of a page's first press as the text of a hidden field, such as `k3x9.sq.1.30.0.1`. */
export function formatOrigin(origin: Origin): string {
  const { page, moves, cursor, selected, autoSelected, sawCoach } = origin;
  return [page, moves, cursor, selected, +autoSelected, +sawCoach].join('.');
}

/** Reads what {@link formatOrigin} wrote. Any other text gives nothing. */
export function parseOrigin(text: string): Origin | undefined {
  const [, page, moves, cursor, selected, autoSelected, sawCoach] =
    /^(\w{1,24})\.(\w*)\.(\d{1,3})\.(\d{1,3})\.([01])\.([01])$/.exec(text) ?? [];
  if (!page) return undefined;
  const flags = { autoSelected: autoSelected === '1', sawCoach: sawCoach === '1' };
  return { page, number: 1, moves, cursor: +cursor, selected: +selected, ...flags };
}
