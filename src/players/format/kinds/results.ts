/**
 * The kinds of record that hold a best score.
 * @module
 */
import * as v from 'valibot';
import { mergeResults } from '../../../engine/core/score';
import { GAME_NAMES } from '../../../engine/games/names';
import { resultKeyOf } from '../../../engine/lessons/lessons';
import { SavedEffort, SavedResult } from '../schemas';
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

/** The fields are put in one order, so that equal results are exported as equal text. */
function exported({ firstWin, ...score }: SavedResult): object {
  return {
    ...withIsoTime(score),
    imported: undefined,
    firstWin: firstWin && withIsoTime(firstWin),
  };
}

/** `result:KEY`. */
export const RESULT_RECORDS: RecordKind<SavedResult> = {
  prefix: 'result:',
  schema: SavedResult,
  merge: mergeResults,
  toExport: (puzzle, result) => ({ puzzle, ...exported(result) }),
  fromExport(item, { place }) {
    const { puzzle, ...result } = parsePart(ExportedResult, item, place);
    return [resultKeyOf(importedPuzzle(puzzle, place)), { ...result, imported: true }];
  },
};

/** `daily:GAME:DATE`. */
export const DAILY_RECORDS: RecordKind<SavedResult> = {
  prefix: 'daily:',
  schema: SavedResult,
  merge: mergeResults,
  toExport(key, result) {
    const [game, date] = key.split(':');
    return { game, date, ...exported(result) };
  },
  fromExport(item, { place }) {
    const { game, date, ...result } = parsePart(ExportedDaily, item, place);
    return [`${game}:${date}`, result];
  },
};
