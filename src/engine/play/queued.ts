/**
 * Presses that a page has already shown, and sends to the server afterwards. Each says which
 * position it was made in, so it can be carried out however the saved game has changed since.
 *
 * @module
 */
import { formatMoves, parseLine } from '../core/line';
import { unwrap } from '../core/result';
import type { FormField } from './command';
import { type Play, positionOf, type Screen, withScreen } from './play';
import { takeOver } from './tries';

/** The moves that were on a page, and how many of them were on its board. */
export interface Origin {
  moves: string;
  cursor: number;
}

/** A press, with all that its effect depends on. */
export interface QueuedPress extends Origin, Pick<Screen, 'selected' | 'autoSelected'> {
  /** The id of the page that it was made on, and its number there, from 1. */
  page: string;
  number: number;
  field: FormField;
  sawCoach: boolean;
}

/** The number of the last press that acted on a game, for each of the latest pages. */
export type LastApplied = readonly (readonly [page: string, number: number])[];

/** A page that is forgotten cannot move twice either: its presses name positions that are past. */
export const MAX_PAGES = 12;

/** Whether a press has acted already. */
export function isApplied(
  applied: LastApplied,
  press: Pick<QueuedPress, 'page' | 'number'>,
): boolean {
  return applied.some(([page, number]) => page === press.page && number >= press.number);
}

/** The same list, after one more press has acted. */
export function noteApplied(applied: LastApplied, { page, number }: QueuedPress): LastApplied {
  const others = applied.filter(([other]) => other !== page);
  return [[page, number] as const, ...others].slice(0, MAX_PAGES);
}

/** Where a game stands. */
export function originOf({ current }: Play): Origin {
  return { moves: formatMoves(current.line.moves), cursor: current.cursor };
}

/** Whether a game stands there. */
export function isAt(play: Play, { moves, cursor }: Origin): boolean {
  return play.current.cursor === cursor && originOf(play).moves === moves;
}

/** The game as a press saw it. If other moves are on the board, they become an earlier try. */
export function rewind(play: Play, press: QueuedPress): Play {
  const { rules, start } = play.puzzle;
  if (!isAt(play, press)) {
    const line = unwrap(parseLine(rules, start, press.moves));
    const taken = takeOver(play, line, false);
    // The start of a puzzle is nobody's moves, so it is no help.
    const helped = taken.current.helped && (press.moves !== '' || play.current.helped);
    play = { ...taken, current: { ...taken.current, cursor: press.cursor, helped } };
  }
  const selected = positionOf(play)[press.selected - 1] ? press.selected : 0;
  return withScreen(play, { selected, autoSelected: press.autoSelected });
}
