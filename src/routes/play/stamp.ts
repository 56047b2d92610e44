/**
 * Every form carries a stamp, which tells the state of the game that it was pressed in. Stamps make
 * a press that is sent twice act once, and one on an outdated page not act at all.
 * @module
 */
import { formatMoves } from '../../engine/core/line';
import { shortHash } from '../../engine/core/random';
import { occupiedCells } from '../../engine/core/rules';
import { type Play, positionOf, withScreen } from '../../engine/play/play';
import { uniqueId } from '../../views/parts/message';

/** What a form's `stamp` field says. */
export interface Stamp {
  /** The whole field. It is different in every reply. */
  text: string;
  /** The state that the page showed, as {@link stateOf} gives it. */
  state: string;
  /** The page showed the coach. */
  sawCoach: boolean;
}

/** A hash of all that a press can depend on: the moves, the cursor and the selection. */
export function stateOf({ current, screen }: Play): string {
  return shortHash(`${formatMoves(current.line.moves)} ${current.cursor} ${screen.selected}`);
}

/** Whether a page showed the game's present moves and cursor, whatever it had selected. */
export function showedPosition({ state }: Stamp, play: Play): boolean {
  const cells = [0, ...occupiedCells(positionOf(play))];
  return cells.some((selected) => stateOf(withScreen(play, { selected })) === state);
}

/** The stamp for a reply that shows `play`. */
export function stampFor(play: Play, showsCoach: boolean): string {
  return `${stateOf(play)}.${+showsCoach}.${uniqueId()}`;
}

/** Reads a stamp. A form without a valid one acts on the saved position. */
export function parseStamp(text: string = ''): Stamp | undefined {
  const [, state, coach] = /^(\w{1,7})\.([01])\.\w{1,7}$/.exec(text) ?? [];
  return state ? { text, state, sawCoach: coach === '1' } : undefined;
}
