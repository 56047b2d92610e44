/**
 * The table of record kinds. Joining, exporting and importing all go by it.
 * @module
 */
import type { SavedPreferences } from '../schemas';
import { GAME_RECORDS } from './games';
import type { RecordKind } from './kind';
import { LOSS_RECORDS } from './losses';
import { RATING_RECORDS } from './ratings';
import { DAILY_RECORDS, RESULT_RECORDS } from './results';
import { PLAYED_RECORDS, STREAK_RECORDS } from './streaks';

/** Each kind, by its field in an export. */
export const RECORD_KINDS = {
  streaks: STREAK_RECORDS,
  games: GAME_RECORDS,
  results: RESULT_RECORDS,
  dailies: DAILY_RECORDS,
  played: PLAYED_RECORDS,
  losses: LOSS_RECORDS,
  ratings: RATING_RECORDS,
};

/** A key of {@link RECORD_KINDS}. */
export type KindName = keyof typeof RECORD_KINDS;

/** The same table as a list, for code that treats all kinds alike. */
export const KIND_LIST = Object.entries(RECORD_KINDS) as [KindName, RecordKind<object>][];

/** A record of any kind. */
export interface PlayerRecord {
  kind: KindName;
  key: string;
  record: object;
}

/** All that a player takes along when they join another or are exported. */
export interface PlayerData {
  settings: SavedPreferences;
  entries: PlayerRecord[];
}
