/**
 * The kinds of record that hold a best score.
 * @module
 */
import * as v from 'valibot';
import { isBetter } from '../../../engine/core/score';
import { GAME_NAMES } from '../../../engine/games/names';
import { MAX_STEPS_WON, SavedResult } from '../schemas';
import {
  Address,
  importedPuzzle,
  IsoDate,
  IsoTime,
  parsePart,
  type RecordKind,
  withIsoTime,
} from './kind';

const SCORE = { ...SavedResult.entries, time: IsoTime };
const ExportedResult = v.object({ puzzle: Address, ...SCORE });
const ExportedDaily = v.object({ game: v.picklist(GAME_NAMES), date: IsoDate, ...SCORE });

/** The better result, with the lesson steps of both. */
function better(own: SavedResult, other: SavedResult): SavedResult {
  const best = isBetter(other, own) ? other : own;
  const lessons = [...new Set([own, other].flatMap((each) => each.lessons ?? []))].slice(
    0,
    MAX_STEPS_WON,
  );
  return lessons.length > (best.lessons?.length ?? 0) ? { ...best, lessons } : best;
}

/** `result:KEY`. */
export const RESULT_RECORDS: RecordKind<SavedResult> = {
  prefix: 'result:',
  schema: SavedResult,
  merge: better,
  toExport: (puzzle, result) => withIsoTime({ puzzle, ...result }),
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
    return withIsoTime({ game, date, ...result });
  },
  fromExport(item, { place }) {
    const { game, date, ...result } = parsePart(ExportedDaily, item, place);
    return [`${game}:${date}`, result];
  },
};
