/**
 * Stamps. Every form carries one, which tells the state of the game that it was pressed in. That is
 * how a press that is sent twice acts once, and one on an overtaken page does not act at all.
 * @module
 */
import { formatMoves } from '../../engine/core/line';
import { seeded } from '../../engine/core/random';
import type { Play } from '../../engine/play/play';
import { uniqueId } from '../../views/parts/message';

/** What a form's `stamp` field says. */
export interface Stamp {
  /** All of it. It is new in every reply. */
  text: string;
  /** The state that the page showed, as {@link stateOf} gives it. */
  state: string;
  /** The page showed the coach. */
  sawCoach: boolean;
}

/** Names all that a press can depend on: the moves, the cursor and the selection. */
export function stateOf({ current, screen }: Play): string {
  const state = `${formatMoves(current.line.moves)} ${current.cursor} ${screen.selected}`;
  return seeded(state)(2 ** 32).toString(36);
}

/** The stamp for a reply that shows `play`. */
export function stampFor(play: Play, showsCoach: boolean): string {
  return `${stateOf(play)}.${+showsCoach}.${uniqueId()}`;
}

/** Reads a stamp. A form without a sound one acts on the true position. */
export function parseStamp(text: string = ''): Stamp | undefined {
  const [, state, coach] = /^(\w{1,7})\.([01])\.\w{1,7}$/.exec(text) ?? [];
  return state ? { text, state, sawCoach: coach === '1' } : undefined;
}
