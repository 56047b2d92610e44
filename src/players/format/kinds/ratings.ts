/**
 * The kind of record that holds a player's first tries at one game's graded puzzles.
 * @module
 */
import * as v from 'valibot';
import { GRADES } from '../../../engine/core/puzzle';
import { GAME_NAMES } from '../../../engine/games/names';
import {
  type GradedKey,
  MAX_FIRST_TRIES,
  mergeRatings,
  type RatingRecord,
  TRY_OUTCOMES,
} from '../../../engine/next/first-tries';
import { Count } from '../schemas';
import {
  Address,
  ImportError,
  importedPuzzle,
  IsoTime,
  parsePart,
  type RecordKind,
  withIsoTime,
  withPlausibleTime,
} from './kind';

const Grade = v.pipe(v.number(), v.integer(), v.minValue(GRADES.min), v.maxValue(GRADES.max));
const outcome = v.picklist(TRY_OUTCOMES);

const SAVED_KEY = { key: v.string(), grade: Grade, time: Count };
const Saved = v.object({
  tries: v.array(v.object({ ...SAVED_KEY, outcome })),
  suggested: v.optional(v.object(SAVED_KEY)),
  asked: v.optional(v.object({ grade: Grade, time: Count })),
});

const EXPORTED_KEY = { puzzle: Address, grade: Grade, time: IsoTime };
const Exported = v.object({
  game: v.picklist(GAME_NAMES),
  tries: v.pipe(v.array(v.object({ ...EXPORTED_KEY, outcome })), v.maxLength(MAX_FIRST_TRIES)),
  suggested: v.optional(v.object(EXPORTED_KEY)),
  asked: v.optional(v.object({ grade: Grade, time: IsoTime })),
});

function exported({ key, ...rest }: GradedKey): object {
  return { puzzle: key, ...withIsoTime(rest) };
}

/** `rating:GAME`. */
export const RATING_RECORDS: RecordKind<RatingRecord> = {
  prefix: 'rating:',
  schema: Saved,
  merge: mergeRatings,
  toExport: (game, { tries, suggested, asked }) => ({
    game,
    tries: tries.map(exported),
    suggested: suggested && exported(suggested),
    asked: asked && withIsoTime(asked),
  }),
  fromExport(item, { place, now }) {
    const { game, tries, suggested, asked } = parsePart(Exported, item, place);
    const imported = (each: NonNullable<typeof suggested>): GradedKey => {
      const puzzle = importedPuzzle(each.puzzle, place);
      if (puzzle.game !== game) throw new ImportError({ kind: 'import.badPart', place });
      return withPlausibleTime({ key: puzzle.key, grade: each.grade, time: each.time }, now);
    };
    const record = {
      tries: tries.map((each) => ({ ...imported(each), outcome: each.outcome })),
      suggested: suggested && imported(suggested),
      asked: asked && withPlausibleTime(asked, now),
    };
    return [game, mergeRatings({ tries: [] }, record)];
  },
};
