/**
 * The kinds of record that hold a best score.
 * @module
 */
import * as v from 'valibot';
import { isBetter } from '../../../engine/core/score';
import { GAME_NAMES } from '../../../engine/games/names';
import { SavedResult } from '../schemas';
import {
  Address,
  importedPuzzle,
  IsoDate,
  IsoTime,
  parsePart,
  withIsoTime,
  type RecordKind,
} from './kind';

const SCORE = { ...SavedResult.entries, time: IsoTime };
const ExportedResult = v.object({ puzzle: Address, ...SCORE });
const ExportedDaily = v.object({ game: v.picklist(GAME_NAMES), date: IsoDate, ...SCORE });

function better(own: SavedResult, other: SavedResult): SavedResult {
  return isBetter(other, own) ? other : own;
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
