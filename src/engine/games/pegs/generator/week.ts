/**
 * The plan of the daily peg puzzles, from Monday to Sunday. Past days depend on every value here.
 * @module
 */
import type { BoardName } from '../board/named';
import type { Design } from './patterns';

/** The plan of one weekday's peg puzzles. */
export interface PegDay extends Omit<Design, 'symmetries'> {
  /** The default is a left-right mirror. */
  symmetries?: Design['symmetries'];
  /** Each week uses the next of these boards. */
  boards: readonly BoardName[];
  /** The least and most effort of the simulated player. */
  efforts: readonly [number, number];
}

/** The plans from Monday to Sunday. */
export const PEG_WEEK: readonly PegDay[] = [
  {
    boards: ['english', 'triangle28', 'french', 'hexagon', 'square7'],
    goal: 'any',
    pegs: 8,
    efforts: [30, 249],
  },
  {
    boards: ['square8', 'star', 'heart', 'rhombus', 'french', 'triangle28', 'hexagon'],
    goal: 'any',
    pegs: 11,
    efforts: [250, 599],
  },
  {
    boards: ['french', 'diamond', 'heart', 'english', 'wiegleb'],
    goal: 'hole',
    pegs: 13,
    efforts: [600, 1499],
  },
  {
    boards: ['english-diagonal', 'square5-diagonal', 'diamond-diagonal'],
    goal: 'hole',
    pegs: 14,
    efforts: [1500, 3999],
  },
  {
    boards: ['square8', 'diamond', 'hourglass', 'square7', 'french'],
    goal: 'any',
    pegs: 20,
    symmetries: ['mirror', 'mirror', 'mirror', 'twoMirrors'],
    efforts: [4000, 9999],
  },
  {
    boards: ['triangle28', 'hexagon', 'rhombus', 'star'],
    goal: 'figure',
    pegs: 7,
    efforts: [10_000, 24_999],
  },
  {
    boards: ['wiegleb', 'square7', 'french', 'diamond'],
    goal: 'hole',
    pegs: 25,
    efforts: [25_000, 150_000],
  },
];
