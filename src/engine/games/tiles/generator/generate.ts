/**
 * Makes tile puzzles of a measured level, and the daily puzzle. Past days depend on every value here.
 * @module
 */
import { dayOf } from '../../../core/dates';
import type { Level } from '../../../core/puzzle';
import { pick, type Random, seeded } from '../../../core/random';
import { ok, refuse, type Result, unwrap } from '../../../core/result';
import { type Band, sampleInBand } from '../../../core/sampling';
import { dailySeed, weekdayOf, WEEKLY_PLAN_START } from '../../../library/daily/week';
import { tilePuzzle, type TilePuzzle } from '../puzzle';
import { explore } from '../search';
import { boundedPuzzle } from './bounded';
import { dealGrid, gridEndingOn } from './candidates';

/** Choices for generated grids. */
export type GridOptions = {
  /** The numbers go from 1 to this, which is 9 unless given. */
  largest?: number;
  /** Each grid gets a target of its own. */
  targets?: boolean;
  /** Each grid has a solution in which no number is above this. */
  most?: number;
};

const BANDS: Record<Level, Band> = { easy: [0.03, 1], medium: [0.009, 0.021], hard: [0, 0.004] };
const TARGET_BANDS: Record<Level, Band> = {
  easy: [0.015, 1],
  medium: [0.003, 0.008],
  hard: [0, 0.001],
};

/** The daily puzzles from Monday to Sunday. */
const TILE_WEEK: readonly (GridOptions & { band: Band })[] = [
  { band: [0.05, 1], largest: 6 },
  { band: [0.02, 0.04] },
  { band: [0.008, 0.016], targets: true },
  { band: [0.004, 0.008], largest: 12 },
  { band: [0.002, 0.004], targets: true },
  { band: [0.0005, 0.002], largest: 20 },
  { band: [0, 0.0003], largest: 12, targets: true },
];

const MAX_DRAWS = 30_000;
/** Grids with targets of their own are slow to measure, and a worksheet needs many. */
const MAX_TARGET_CANDIDATES = 10;
/** A target that is chosen for the player has at most three digits. */
const MAX_TARGET = 999;

/** A shuffled grid that random play wins with a chance in the band, or near it. */
function dealPuzzle(
  band: Band,
  { largest = 9, targets }: GridOptions,
  random: Random,
  candidates?: number,
): TilePuzzle | undefined {
  return sampleInBand(band, { draws: MAX_DRAWS, candidates }, () => {
    const grid = dealGrid(largest, random);
    const { chance, finals, ways } = explore(grid);
    if (!targets) return chance ? { value: tilePuzzle(grid), chance } : undefined;
    const choices = finals.filter((value) => value <= MAX_TARGET);
    if (finals.length < 2 || !choices.length) return undefined;
    // If the band has no upper limit, the target with the most solutions reaches it soonest.
    const byWays = (a: number, b: number): number => (ways.get(b) ?? 0) - (ways.get(a) ?? 0);
    const target = band[1] === 1 ? choices.sort(byWays)[0] : pick(random, choices);
    return { value: tilePuzzle(grid, target), chance: explore(grid, target).chance };
  });
}

/** A grid that can end on `target`. Larger numbers are used only where the target needs them. */
function puzzleEndingOn(
  target: number,
  band: Band,
  options: GridOptions,
  random: Random,
): TilePuzzle | undefined {
  for (const largest of options.largest ? [options.largest] : [9, 25, 99]) {
    const puzzle = sampleInBand(band, { draws: MAX_DRAWS }, () => {
      const grid = gridEndingOn(target, largest, random);
      return grid && { value: tilePuzzle(grid, target), chance: explore(grid, target).chance };
    });
    if (puzzle) return puzzle;
  }
  return undefined;
}

/** A puzzle that can be won, with the target of the one given. */
export function generateTiles(
  { target }: Pick<TilePuzzle, 'target'>,
  level: Level,
  seed: string,
  options: GridOptions = {},
): Result<TilePuzzle> {
  const random = seeded(`grid ${level} ${seed}`);
  const { most, largest = 9, targets } = options;
  const band = (target || targets ? TARGET_BANDS : BANDS)[level];
  let puzzle;
  if (most) puzzle = boundedPuzzle(band, { most, largest, target, targets }, random);
  else if (target) puzzle = puzzleEndingOn(target, band, options, random);
  else puzzle = dealPuzzle(band, options, random, targets ? MAX_TARGET_CANDIDATES : undefined);
  return puzzle ? ok(puzzle) : refuse({ kind: 'generator.noGrid' });
}

/** The puzzle of a date. */
export function tilePuzzleOn(date: string): TilePuzzle {
  const seed = dailySeed('tiles', date);
  if (date < WEEKLY_PLAN_START) return unwrap(generateTiles({}, 'medium', seed));
  const { band, ...options } = TILE_WEEK[weekdayOf(dayOf(date))];
  return dealPuzzle(band, options, seeded(seed)) ?? unwrap(generateTiles({}, 'hard', seed));
}

/** The numbers of random games to a win at which grades 2 to 10 begin. */
const GRADE_THRESHOLDS = [16, 32, 64, 128, 256, 1024, 4096, 16_384, 65_536];

/** The grade, from 1 to 10, of a puzzle that random play wins with this chance. */
export function tileGrade(chance: number): number {
  return 1 + GRADE_THRESHOLDS.filter((games) => 1 / chance >= games).length;
}
