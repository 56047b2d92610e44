/**
 * A player's best score on each puzzle, and on each day's daily puzzle.
 * @module
 */
import type { Puzzle } from '../engine/core/puzzle';
import { type BestScore, type Effort, type Score, withScore } from '../engine/core/score';
import type { GameName } from '../engine/games/names';
import { resultKeyOf } from '../engine/lessons/lessons';
import type { RecordKind } from './format/kinds/kind';
import { DAILY_RECORDS, RESULT_RECORDS } from './format/kinds/results';
import { SavedResult } from './format/schemas';
import type { Profile } from './profile';
import type { Records } from './records';

/** Reads and saves best scores. */
export class Results {
  constructor(
    private readonly records: Records,
    private readonly profile: Profile,
    private readonly now: number,
  ) {}

  /** The best score on the puzzle with this key. */
  best(key: string): Promise<BestScore | undefined> {
    return this.records.get(RESULT_RECORDS, key);
  }

  /** The best scores on these puzzles, by {@link resultKeyOf}. They are read in one batch. */
  of(items: readonly { puzzle: Puzzle }[]): Promise<Map<string, SavedResult>> {
    return this.records.getMany(
      RESULT_RECORDS,
      items.map(({ puzzle }) => resultKeyOf(puzzle)),
    );
  }

  /** The best scores on the daily puzzles of a month, `YYYY-MM`, by date. */
  async ofMonth(game: GameName, month: string): Promise<Map<string, Score>> {
    const days = await this.records.all(DAILY_RECORDS, `${game}:${month}-`);
    return new Map([...days].map(([key, score]) => [key.slice(game.length + 1), score]));
  }

  /** The best scores on the daily puzzles of these dates, in no order. They are read in one batch. */
  async ofDays(game: GameName, dates: readonly string[]): Promise<BestScore[]> {
    const keys = dates.map((date) => `${game}:${date}`);
    return [...(await this.records.getMany(DAILY_RECORDS, keys)).values()];
  }

  /** The best score on the daily puzzle of one date. A win ahead of its day is saved only for the puzzle. */
  async ofDaily({ game, key }: Puzzle, date: string): Promise<BestScore | undefined> {
    return (await this.records.get(DAILY_RECORDS, `${game}:${date}`)) ?? this.best(key);
  }

  private async merge(
    kind: RecordKind<SavedResult>,
    key: string,
    score: Score,
    effort: Effort,
  ): Promise<void> {
    const own = await this.records.get(kind, key);
    const merged = withScore(own, { ...score, time: this.now }, effort, this.now);
    if (merged !== own) this.records.set(kind.prefix + key, merged);
  }

  /** Saves a score, unless the saved one is as good. The effort is kept if it is the first win. */
  async save(key: string, score: Score, effort: Effort): Promise<void> {
    await this.merge(RESULT_RECORDS, key, score, effort);
    if (score.turns) this.profile.makeLasting();
    const isGuided = key.includes('&lesson=');
    if (score.won && !isGuided && !this.profile.value.firstWin)
      this.profile.update({ firstWin: key });
  }

  /** Saves a score on a daily puzzle in the same way. */
  async saveDaily(game: GameName, date: string, score: Score, effort: Effort): Promise<void> {
    await this.merge(DAILY_RECORDS, `${game}:${date}`, score, effort);
  }
}
