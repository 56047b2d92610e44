/**
 * What each day of the week brings, from Monday to Sunday. Past days depend on every value here.
 * @module
 */
import type { BoardName } from '../games/pegs/board/named';
import type { Design, Symmetry } from '../games/pegs/generator/patterns';
import type { Band, GridOptions } from '../generate';

/** From this date the week rises. Before it, every day is a generated puzzle of medium level. */
export const WEEKLY_PLAN_START = '2027-01-01';

/** Monday is 0. */
export function weekdayOf(day: number): number {
  return (day + 3) % 7;
}

/** The plan of one weekday's peg puzzles. */
export interface PegDay extends Design {
  /** They take turns, week by week. */
  boards: readonly BoardName[];
  /** The least and most effort of the simulated player. */
  efforts: readonly [number, number];
}

const MIRROR: Symmetry[] = ['mirror'];
const ANY: Symmetry[] = ['mirror', 'mirror', 'mirror', 'twoMirrors'];

/** The week at pegs. */
export const PEG_WEEK: readonly PegDay[] = [
  {
    boards: ['english', 'triangle28', 'french', 'hexagon', 'square7'],
    goal: 'any',
    pegs: 8,
    symmetries: MIRROR,
    efforts: [30, 249],
  },
  {
    boards: ['square8', 'star', 'heart', 'rhombus', 'french', 'triangle28', 'hexagon'],
    goal: 'any',
    pegs: 11,
    symmetries: MIRROR,
    efforts: [250, 599],
  },
  {
    boards: ['french', 'diamond', 'heart', 'english', 'wiegleb'],
    goal: 'hole',
    pegs: 13,
    symmetries: MIRROR,
    efforts: [600, 1499],
  },
  {
    boards: ['english-diagonal', 'square5-diagonal', 'diamond-diagonal'],
    goal: 'hole',
    pegs: 14,
    symmetries: MIRROR,
    efforts: [1500, 3999],
  },
  {
    boards: ['square8', 'diamond', 'hourglass', 'square7', 'french'],
    goal: 'any',
    pegs: 20,
    symmetries: ANY,
    efforts: [4000, 9999],
  },
  {
    boards: ['triangle28', 'hexagon', 'rhombus', 'star'],
    goal: 'figure',
    pegs: 7,
    symmetries: MIRROR,
    efforts: [10_000, 24_999],
  },
  {
    boards: ['wiegleb', 'square7', 'french', 'diamond'],
    goal: 'hole',
    pegs: 25,
    symmetries: MIRROR,
    efforts: [25_000, 150_000],
  },
];

/** The week at tiles, by the chance that random play wins. */
export const TILE_WEEK: readonly (GridOptions & { band: Band })[] = [
  { band: [0.05, 1], largest: 6 },
  { band: [0.02, 0.04] },
  { band: [0.008, 0.016], targets: true },
  { band: [0.004, 0.008], largest: 12 },
  { band: [0.002, 0.004], targets: true },
  { band: [0.0005, 0.002], largest: 20 },
  { band: [0, 0.0003], largest: 12, targets: true },
];
