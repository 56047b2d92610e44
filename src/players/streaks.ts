/**
 * The days on which a player won each game's daily puzzle in time.
 * @module
 */
import { addDay, mergeRuns, type Runs, withoutFuture } from '../engine/library/daily/streak';
import type { GameName } from '../engine/games/names';
import { PLAYED_RECORDS, STREAK_RECORDS } from './format/kinds/streaks';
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

  /** The days whose daily puzzle has had a move. Earlier releases noted only the days that count. */
  async playedDays(game: GameName): Promise<Runs> {
    const played = await this.records.get(PLAYED_RECORDS, game);
    return mergeRuns(played?.runs ?? [], await this.runs(game));
  }

  /** Notes a move in the daily puzzle of a date. */
  async addPlayedDay(game: GameName, date: string): Promise<void> {
    await this.records.merge(PLAYED_RECORDS, game, { runs: addDay([], date), time: this.now });
  }

  /** Adds a day, given as `YYYY-MM-DD`. */
  async addDay(game: GameName, date: string): Promise<void> {
    await this.records.merge(STREAK_RECORDS, game, { runs: addDay([], date), time: this.now });
  }
}
