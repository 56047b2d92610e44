/**
 * The form of the files that `scripts/packs` writes: `packs.json`, `daily-pars.json` and
 * `pair-pars.json`, in `data/`.
 * @module
 */
import * as v from 'valibot';

/** The packs, in the order in which they are shown. Each has a title and an idea among the messages. */
export const PACK_IDS = [
  'first-steps',
  'classics',
  'pictures',
  'finish-here',
  'chains',
  'triangles',
  'alphabet',
  'digits',
  'mirrors',
  'pinwheels',
  'diagonals',
  'snowflakes',
  'figures',
  'stubborn',
  'rosettes',
  'vacancies',
  'tour',
  'complements',
  'journeys',
  'reverse',
  'small-grids',
  'small-numbers',
  'one-to-nine',
  'targets',
  'summits',
  'large-numbers',
  'one-way',
] as const;

/** One of {@link PACK_IDS}. */
export type PackId = (typeof PACK_IDS)[number];

/** The pictures that have a name among the messages. */
export const PICTURES = [
  'anchor',
  'bell',
  'bird',
  'boat',
  'butterfly',
  'candle',
  'castle',
  'cat',
  'crab',
  'crown',
  'cup',
  'fish',
  'flag',
  'flower',
  'heart',
  'house',
  'key',
  'moon',
  'mushroom',
  'robot',
  'rocket',
  'table',
  'tree',
  'turtle',
  'umbrella',
] as const;

/** One of {@link PICTURES}. */
export type Picture = (typeof PICTURES)[number];

/** No win takes more turns, since a board has at most 128 holes. */
export const MAX_PAR = 127;

const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const ParEntry = v.strictObject({
  // A winning line, as `moves=` has it. Where there is a par, it makes par.
  moves: v.string(),
  par: v.optional(whole(1, MAX_PAR)),
  proved: v.optional(v.boolean()),
  // If the par has fallen, its value in each earlier edition, as in `{ "1": 18 }`.
  earlier: v.optional(v.record(v.string(), whole(1, MAX_PAR))),
});

/** What the solver found for a puzzle. */
export type ParEntry = v.InferOutput<typeof ParEntry>;

const PackEntry = v.strictObject({
  /** Made from the puzzle's key, so it never changes. */
  id: v.string(),
  address: v.string(),
  picture: v.optional(v.picklist(PICTURES)),
  /** The letter or digit that the pegs show. */
  sign: v.optional(v.string()),
  grade: whole(1, 10),
  ...ParEntry.entries,
});

/** One puzzle of the file. */
export type PackEntry = v.InferOutput<typeof PackEntry>;

/** The file of packs. */
export const PackFile = v.array(
  v.strictObject({ id: v.picklist(PACK_IDS), puzzles: v.array(PackEntry) }),
);

/** The file of packs. */
export type PackFile = v.InferOutput<typeof PackFile>;

/** The file of the daily peg puzzles' pars. */
export const DailyParFile = v.array(
  v.strictObject({ date: v.string(), key: v.string(), ...ParEntry.entries }),
);

/** The file of the daily peg puzzles' pars. */
export type DailyParFile = v.InferOutput<typeof DailyParFile>;

/** The file of the pars in the tables of starts and finishes. */
export const PairParFile = v.array(v.strictObject({ key: v.string(), ...ParEntry.entries }));

/** The file of the pars in the tables of starts and finishes. */
export type PairParFile = v.InferOutput<typeof PairParFile>;
