/**
 * What has been counted against a player in a puzzle. A page sends its tally with each press, so
 * that a game won offline gets the result that the page showed. Only help that another device gave
 * before the winning press can lower it.
 *
 * @module
 */
import type { Effort } from '../core/score';
import { type Play, type TryState, withMarks } from './play';

/** The marks on the try that is on the board, and the counts over all tries. */
export interface Tally extends Pick<TryState, 'helped' | 'tookBack' | 'studiedAt' | 'answered'> {
  effort: Effort;
}

/** The tally of a game. */
export function tallyOf({ current, effort }: Play): Tally {
  const { helped, tookBack, studiedAt, answered } = current;
  return { helped, tookBack, studiedAt, answered, effort };
}

/** The game with another tally in place of its own. */
export function withTally(play: Play, tally: Tally): Play {
  const { helped, tookBack, studiedAt, answered, effort } = tally;
  return withMarks({ ...play, effort }, { helped, tookBack, studiedAt, answered });
}
