/**
 * The records of a player. Those of every released version must go on opening: to change one,
 * raise {@link VERSION}, migrate, and add a sample to the tests.
 * @module
 */
import * as v from 'valibot';
import type { Message } from '../../engine/core/message';
import { MAX_STEPS_WON } from '../../engine/core/score';
import { HOLE_LABELS, THEMES } from '../../engine/play/preferences';
import { NewerFormat } from '../errors';
import { isName, tidyName } from '../names';

/** The version that this release writes. */
export const VERSION = 4;

/** Versions 3 and 4 only add to version 2, so all are read alike, and saved again as version 4. */
export const ReadableVersion = v.pipe(
  v.picklist([2, 3, VERSION]),
  v.transform((): typeof VERSION => VERSION),
);

/** Throws {@link NewerFormat} for something that a later release wrote. */
export function refuseNewer(found: unknown): void {
  const version = (found as { version?: unknown } | null)?.version;
  if (typeof version === 'number' && version > VERSION) throw new NewerFormat();
}

/** A whole number, 0 or more. It also serves for times, in milliseconds since 1970. */
export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** How a device names its player. Signing devices out raises the player's generation past theirs. */
export const PlayerRef = v.object({ id: v.string(), generation: Count });
export type PlayerRef = v.InferOutput<typeof PlayerRef>;

/** The settings that a player has chosen, each with the time of choosing. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type
export function preferencesSchema(time: v.GenericSchema<unknown, number>) {
  return v.partial(
    v.object({
      coach: v.object({ value: v.boolean(), time }),
      sums: v.object({ value: v.boolean(), time }),
      sound: v.object({ value: v.boolean(), time }),
      labels: v.object({ value: v.picklist(HOLE_LABELS), time }),
      theme: v.object({ value: v.picklist(THEMES), time }),
      name: v.object({ value: v.pipe(v.string(), v.transform(tidyName), v.check(isName)), time }),
      zone: v.object({ value: v.pipe(v.string(), v.maxLength(64)), time }),
    }),
  );
}

/** A player's preferences, as they are saved. */
export const SavedPreferences = preferencesSchema(Count);
export type SavedPreferences = v.InferOutput<typeof SavedPreferences>;

/** The kinds of group. */
export const GROUP_KINDS = ['class', 'friends'] as const;
/** One of {@link GROUP_KINDS}. */
export type GroupKind = (typeof GROUP_KINDS)[number];

/** A player's part in a group. `member` is their id in it, which a teacher does not have. */
export const GroupRole = v.object({
  id: v.string(),
  kind: v.picklist(GROUP_KINDS),
  isOwner: v.boolean(),
  member: v.optional(v.string()),
});
export type GroupRole = v.InferOutput<typeof GroupRole>;

const StepId = v.pipe(v.string(), v.maxLength(40));

/** One try of a saved game. */
export const SavedTry = v.object({
  moves: v.string(),
  cursor: Count,
  finished: v.boolean(),
  helped: v.boolean(),
  helpedAt: v.optional(Count),
  studiedAt: v.optional(Count),
  answered: v.optional(Count),
  tookBack: v.boolean(),
  copied: v.boolean(),
  won: v.optional(v.literal(true)),
  imported: v.optional(v.literal(true)),
  variations: v.optional(v.pipe(v.array(v.string()), v.readonly())),
  // The id of the lesson step that it was played in.
  lesson: v.optional(StepId),
  guided: v.optional(v.literal(true)),
  time: Count,
});
export type SavedTry = v.InferOutput<typeof SavedTry>;

/** What a player has put into a puzzle. */
export const SavedEffort = v.object({
  tries: Count,
  takeBacks: Count,
  sawHelp: v.boolean(),
  pasted: v.boolean(),
  wrongAnswers: v.optional(Count),
});

/** What a page had counted against the player when a press was made. */
export const SavedTally = v.object({
  ...v.pick(SavedTry, ['helped', 'tookBack', 'studiedAt', 'answered']).entries,
  effort: SavedEffort,
});

/** A game. A field that `screen` lacks has its blank value. */
export const SavedGame = v.object({
  // Its address, with its labels.
  puzzle: v.string(),
  current: SavedTry,
  earlier: v.array(SavedTry),
  effort: v.optional(SavedEffort),
  // The effort in each guided step, by the step's id. Every game since version 4 has this field.
  stepEfforts: v.optional(v.record(StepId, SavedEffort)),
  screen: v.partial(
    v.object({
      selected: Count,
      autoSelected: v.boolean(),
      moved: v.boolean(),
      message: v.custom<Message>((found) => typeof (found as Message | null)?.kind === 'string'),
      refused: v.boolean(),
      typed: v.string(),
      asking: v.string(),
      missed: v.object({ move: v.string(), count: Count }),
      hint: v.string(),
      plan: v.string(),
      lostAt: Count,
    }),
  ),
  // Version 3 and exports have this count here, outside `effort`.
  wrongAnswers: v.optional(Count),
  // The next three are its ledger of presses.
  applied: v.optional(
    v.pipe(v.array(v.pipe(v.strictTuple([v.string(), Count]), v.readonly())), v.readonly()),
  ),
  last: v.optional(v.object({ page: v.string(), number: Count, field: v.string(), time: Count })),
  movedAt: v.optional(Count),
  // How often it has been saved.
  revision: v.optional(Count),
});
export type SavedGame = v.InferOutput<typeof SavedGame>;

/** A best score. */
export const SavedResult = v.object({
  won: v.boolean(),
  left: Count,
  turns: Count,
  helped: v.boolean(),
  tookBack: v.boolean(),
  centred: v.boolean(),
  unanswered: v.optional(v.literal(true)),
  imported: v.optional(v.literal(true)),
  lessons: v.optional(v.pipe(v.array(StepId), v.maxLength(MAX_STEPS_WON))),
  edition: v.optional(v.pipe(Count, v.maxValue(99))),
  replaced: v.optional(v.record(v.pipe(v.string(), v.regex(/^\d{1,2}$/)), Count)),
  firstWin: v.optional(v.object({ ...SavedEffort.entries, time: Count })),
  time: Count,
});
export type SavedResult = v.InferOutput<typeof SavedResult>;

/** Runs of days since 1970, each as its first and last. */
export const SavedRuns = v.array(v.strictTuple([Count, Count]));

/** The days whose daily puzzle was won in time. */
export const SavedStreak = v.object({ runs: SavedRuns, time: Count });

/** `losses`: the games last lost, the latest first, each up to where the player was told so. */
export const SavedLosses = v.array(
  v.object({ key: v.string(), moves: v.string(), solved: v.boolean() }),
);
export type SavedLosses = v.InferOutput<typeof SavedLosses>;
