/**
 * The kind of record that holds a game's streak days.
 * @module
 */
import * as v from 'valibot';
import { dateOf, dayOf } from '../../../engine/core/dates';
import { mergeRuns, type Runs, withoutFuture } from '../../../engine/library/daily/streak';
import { GAME_NAMES } from '../../../engine/games/names';
import { SavedStreak } from '../schemas';
import { IsoDate, parsePart, type RecordKind } from './kind';

const ExportedRuns = v.array(
  v.pipe(
    v.strictTuple([IsoDate, IsoDate]),
    v.check(([first, last]) => first <= last),
  ),
);

/** `streak:GAME`. */
export const STREAK_RECORDS: RecordKind<{ runs: Runs; time: number }> = {
  prefix: 'streak:',
  schema: SavedStreak,
  exportKeys: GAME_NAMES,
  merge(own, other) {
    const runs = mergeRuns(own.runs, other.runs);
    return runs.join() === own.runs.join() ? own : { runs, time: Math.max(own.time, other.time) };
  },
  toExport: (_game, { runs }) => runs.map((run) => run.map(dateOf)),
  fromExport(item, { place, key, now }) {
    const dates = parsePart(ExportedRuns, item, place);
    const runs: Runs = dates.map(([first, last]) => [dayOf(first), dayOf(last)]);
    return [key, { runs: mergeRuns([], withoutFuture(runs, now)), time: now }];
  },
};

/** `played:GAME`: the days whose daily puzzle has had a move. */
export const PLAYED_RECORDS: typeof STREAK_RECORDS = { ...STREAK_RECORDS, prefix: 'played:' };
