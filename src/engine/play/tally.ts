/**
 * What has been counted against a player in a puzzle. A page sends its tally with each press, so
 * that a game won offline gets the result that the page showed, whatever other devices did meanwhile.
 *
 * @module
 */
import type { Effort } from '../core/score';
import type { Play, TryState } from './play';

/** The marks on the try that is on the board, and the counts over all tries. */
export interface Tally extends Pick<TryState, 'helped' | 'tookBack'> {
  effort: Effort;
}

/** The tally of a game. */
export function tallyOf({ current: { helped, tookBack }, effort }: Play): Tally {
  return { helped, tookBack, effort };
}

/** The game with another tally in place of its own. */
export function withTally(play: Play, { effort, ...marks }: Tally): Play {
  return { ...play, effort, current: { ...play.current, ...marks } };
}
