/**
 * How a finished game ended, and which of two endings is the better.
 * @module
 */

/** How a finished game ended. */
export interface Score {
  won: boolean;
  /** How many pieces are left. */
  left: number;
  turns: number;
  helped: boolean;
  tookBack: boolean;
  /** It is a win with the game's classic finish. */
  centred: boolean;
  /** The ids of the lesson steps in which the puzzle was won. */
  lessons?: string[];
}

/** The fewest turns found for a win. */
export interface Par {
  turns: number;
  /** No win takes fewer. */
  proved: boolean;
}

/** A win counts first, then fewer pieces, no help, fewer turns, the centre, and no taking back. */
export function isBetter(score: Score, than: Score): boolean {
  const lead =
    +score.won - +than.won ||
    than.left - score.left ||
    +than.helped - +score.helped ||
    than.turns - score.turns ||
    +score.centred - +than.centred ||
    +than.tookBack - +score.tookBack;
  return lead > 0;
}
