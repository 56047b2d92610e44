/**
 * One player, as one transaction sees them. Records are read only when they are asked for.
 * @module
 */
import type { Progress } from '../engine/progress';
import type { PlayerRef } from './format/schemas';
import { Games } from './games';
import { Losses } from './losses';
import { PlayerPreferences } from './preferences';
import { Profile } from './profile';
import { Ratings } from './ratings';
import type { Records, RecordSource } from './records';
import { Results } from './results';
import { Streaks } from './streaks';

/** A player's profile, games, results, streaks and preferences. */
export class Player implements Progress {
  readonly profile: Profile;
  readonly games: Games;
  readonly results: Results;
  readonly streaks: Streaks;
  readonly ratings: Ratings;
  readonly losses: Losses;
  readonly preferences: PlayerPreferences;
  /** A session or a link refers to this player, but the store has no records for them. */
  isMissing = false;

  constructor(
    readonly id: string,
    readonly records: Records,
    readonly transaction: RecordSource,
  ) {
    const { now } = transaction;
    this.profile = new Profile(records);
    this.games = new Games(records, this.profile, now);
    this.results = new Results(records, this.profile, now);
    this.ratings = new Ratings(records, this.results, now);
    this.losses = new Losses(records);
    this.streaks = new Streaks(records, now);
    this.preferences = new PlayerPreferences(this.profile, now);
  }

  /** What a device or a link saves in order to reach this player. */
  get ref(): PlayerRef {
    return { id: this.id, generation: this.profile.value.generation };
  }
}
