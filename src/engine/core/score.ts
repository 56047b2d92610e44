/**
 * How a finished game ended, and which of two endings is the better.
 * @module
 */

/** What a player has put into a puzzle, over all of their tries. */
export interface Effort {
  /** A try counts from its first move. */
  tries: number;
  /** How often they went back, by one move or by several. */
  takeBacks: number;
  /** Some try had help, even one that was given up. */
  sawHelp: boolean;
  /** Half of a game or more was entered as one text. */
  pasted: boolean;
}

/** How a finished game ended. */
export interface Score {
  won: boolean;
  /** How many pieces are left, or how many empty cells if the board fills. */
  left: number;
  turns: number;
  helped: boolean;
  tookBack: boolean;
  /** It is a win with the game's classic finish. */
  centred: boolean;
  /** The ids of the lesson steps in which the puzzle was won. */
  lessons?: string[];
}

/** What is kept of a puzzle: the best score, and the effort up to the first win, if that is known. */
export interface BestScore extends Score {
  firstWin?: Effort;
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

/** The result after one more finished game, which took `effort` over all tries. */
export function withScore(best: BestScore | undefined, score: Score, effort: Effort): BestScore {
  const firstWin = best?.won ? best.firstWin : score.won ? effort : undefined;
  return { ...(best && !isBetter(score, best) ? best : score), firstWin };
}
