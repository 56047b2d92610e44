/**
 * The kinds of record that hold a best score.
 * @module
 */
import * as v from 'valibot';
import { isBetter } from '../../../engine/core/score';
import { GAME_NAMES } from '../../../engine/games/names';
import { MAX_STEPS_WON, SavedEffort, SavedResult } from '../schemas';
import {
  Address,
  importedPuzzle,
  IsoDate,
  IsoTime,
  parsePart,
  type RecordKind,
  withIsoTime,
} from './kind';

const SCORE = {
  ...SavedResult.entries,
  firstWin: v.optional(v.object({ ...SavedEffort.entries, time: IsoTime })),
  time: IsoTime,
};
const ExportedResult = v.object({ puzzle: Address, ...SCORE });
const ExportedDaily = v.object({ game: v.picklist(GAME_NAMES), date: IsoDate, ...SCORE });

/** The better result, with the lesson steps of both and the earlier first win. */
function better(own: SavedResult, other: SavedResult): SavedResult {
  const best = isBetter(other, own) ? other : own;
  const lessons = [...new Set([own, other].flatMap((each) => each.lessons ?? []))].slice(
    0,
    MAX_STEPS_WON,
  );
  const isEarlier = (other.firstWin?.time ?? Infinity) < (own.firstWin?.time ?? Infinity);
  const { firstWin } = isEarlier ? other : own;
  const merged = firstWin === best.firstWin ? best : { ...best, firstWin };
  return lessons.length > (best.lessons?.length ?? 0) ? { ...merged, lessons } : merged;
}

/** The fields are put in one order, so that equal results are exported as equal text. */
function exported({ firstWin, ...score }: SavedResult): object {
  return { ...withIsoTime(score), firstWin: firstWin && withIsoTime(firstWin) };
}

/** `result:KEY`. */
export const RESULT_RECORDS: RecordKind<SavedResult> = {
  prefix: 'result:',
  schema: SavedResult,
  merge: better,
  toExport: (puzzle, result) => ({ puzzle, ...exported(result) }),
  fromExport(item, { place }) {
    const { puzzle, ...result } = parsePart(ExportedResult, item, place);
    return [importedPuzzle(puzzle, place).key, result];
  },
};

/** `daily:GAME:DATE`. */
export const DAILY_RECORDS: RecordKind<SavedResult> = {
  prefix: 'daily:',
  schema: SavedResult,
  merge: better,
  toExport(key, result) {
    const [game, date] = key.split(':');
    return { game, date, ...exported(result) };
  },
  fromExport(item, { place }) {
    const { game, date, ...result } = parsePart(ExportedDaily, item, place);
    return [`${game}:${date}`, result];
  },
};
