/**
 * What the lists of puzzles need to know about a player.
 * @module
 */
import type { Puzzle } from './core/puzzle';
import type { BestScore, Score } from './core/score';
import type { Runs } from './library/daily/streak';
import type { GameName } from './games/names';
import type { Play } from './play/play';

/** A read-only view of a player's results, streaks and unfinished games. */
export interface Progress {
  results: {
    /** The best score on the puzzle with this key. */
    best(key: string): Promise<BestScore | undefined>;
    /** The best scores on these puzzles, by the puzzle's key. They are read in one batch. */
    of(items: readonly { puzzle: Puzzle }[]): Promise<Map<string, Score>>;
    /** The best scores on the daily puzzles of a month, `YYYY-MM`, by date. */
    ofMonth(game: GameName, month: string): Promise<Map<string, Score>>;
    /** The best scores on the daily puzzles of these dates, in no order. */
    ofDays(game: GameName, dates: readonly string[]): Promise<BestScore[]>;
    /** The best score on the daily puzzle of one date. */
    ofDaily(puzzle: Puzzle, date: string): Promise<BestScore | undefined>;
  };
  streaks: {
    /** The days whose daily puzzle was won in time. */
    runs(game: GameName): Promise<Runs>;
    /** The days whose daily puzzle has had a move. */
    playedDays(game: GameName): Promise<Runs>;
  };
  games: {
    /** Whether the player has an unfinished game of this puzzle, outside the lessons. */
    isBegun(puzzle: Puzzle): Promise<boolean>;
    /** The newest games that wait to be finished. */
    inProgress(limit: number): Promise<Play[]>;
  };
}
