/**
 * The days on which a player won each game's daily puzzle in time.
 * @module
 */
import { addDay, type Runs, withoutFuture } from '../engine/daily/streak';
import type { GameName } from '../engine/games/names';
import { STREAK_RECORDS } from './format/kinds/streaks';
import type { Records } from './records';

/** Reads and extends streaks. */
export class Streaks {
  constructor(
    private readonly records: Records,
    private readonly now: number,
  ) {}

  /** The days that count. */
  async runs(game: GameName): Promise<Runs> {
    return withoutFuture((await this.records.get(STREAK_RECORDS, game))?.runs ?? [], this.now);
  }

  /** Adds a day, given as `YYYY-MM-DD`. */
  async addDay(game: GameName, date: string): Promise<void> {
    await this.records.merge(STREAK_RECORDS, game, { runs: addDay([], date), time: this.now });
  }
}
