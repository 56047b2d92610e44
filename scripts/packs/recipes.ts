/**
 * What goes into each pack. A change to a recipe changes the puzzles that players have results on,
 * so add new ones last.
 * @module
 */
import { CONFIGS, tilePuzzle } from '../../src/engine/games/tiles/puzzle';
import type { PackId } from '../../src/engine/library/packs/schema';
import type { Choice } from './choice';
import { digits, letters, pictures } from './drawings';
import { type GridRecipe, grids, highestTarget, roundTarget, uniqueSolution } from './grids';
import { chains, type PatternRecipe, patterns } from './patterns';
import { reversePuzzles } from './reverse';
import { smallGrids } from './small-grids';
import { classics, complements, journeys, tour, vacancies } from './traditional';

/** Chooses a pack's puzzles. `taken` holds the pattern keys that earlier packs have used. */
type Chooser = (id: PackId, taken: ReadonlySet<string>) => Choice[];

const patternPack =
  (recipe: PatternRecipe): Chooser =>
  (id, taken) =>
    patterns(id, recipe, taken);
const gridPack =
  (recipe: GridRecipe): Chooser =>
  (id) =>
    grids(id, recipe);

/** The packs, in the order in which their puzzles are chosen. */
export const RECIPES: Record<PackId, Chooser> = {
  classics,
  vacancies,
  tour,
  complements,
  journeys,
  pictures,
  alphabet: letters,
  digits,
  'first-steps': patternPack({
    count: 16,
    boards: ['english'],
    pegs: [3, 10],
    goal: 'any',
    symmetries: ['mirror'],
    take: 'easiest',
  }),
  rosettes: patternPack({
    count: 24,
    boards: ['square7', 'diamond', 'square9', 'french'],
    pegs: [12, 28],
    goal: 'any',
    symmetries: ['full', 'full', 'twoMirrors'],
  }),
  snowflakes: patternPack({
    count: 20,
    boards: ['hexagon', 'star'],
    pegs: [7, 26],
    goal: 'any',
    symmetries: ['full', 'twoMirrors'],
  }),
  'finish-here': patternPack({
    count: 24,
    boards: ['english', 'french'],
    pegs: [5, 22],
    goal: 'hole',
    symmetries: ['mirror', 'twoMirrors'],
  }),
  chains: (_, taken) =>
    chains(24, ['french', 'square7', 'hexagon', 'square9', 'triangle28'], taken),
  triangles: patternPack({
    count: 24,
    boards: ['triangle', 'triangle21', 'triangle28', 'triangle21', 'triangle28'],
    pegs: [5, 17],
    goal: 'any',
    symmetries: ['mirror', 'mirror', 'full'],
  }),
  mirrors: patternPack({
    count: 24,
    boards: ['french', 'square8', 'heart', 'square6'],
    pegs: [9, 24],
    goal: 'any',
    symmetries: ['mirror'],
  }),
  pinwheels: patternPack({
    count: 20,
    boards: ['hexagon', 'star', 'triangle28'],
    pegs: [9, 22],
    goal: 'any',
    symmetries: ['thirdTurn'],
  }),
  diagonals: patternPack({
    count: 24,
    boards: ['square5-diagonal', 'diamond-diagonal', 'english-diagonal'],
    pegs: [5, 19],
    goal: 'hole',
    symmetries: ['mirror', 'twoMirrors', 'full'],
  }),
  figures: patternPack({
    count: 24,
    boards: ['triangle21', 'english', 'square5-diagonal', 'french', 'diamond-diagonal', 'hexagon'],
    pegs: [12, 6],
    goal: 'figure',
    symmetries: ['mirror', 'twoMirrors', 'full', 'full'],
  }),
  stubborn: patternPack({
    count: 20,
    boards: ['english', 'french', 'diamond'],
    pegs: [8, 14],
    goal: 'any',
    symmetries: ['mirror'],
    take: 'hardest',
  }),
  'small-numbers': gridPack({ count: 16, largest: [3, 6], rarity: [2.5, 7.5] }),
  'one-to-nine': (id) => [
    ...CONFIGS.map(({ grid }) => ({ puzzle: tilePuzzle(grid) })),
    ...grids(id, { count: 19, largest: [9, 9], rarity: [3.5, 11] }),
  ],
  targets: gridPack({ count: 24, largest: [6, 12], rarity: [5, 13], make: roundTarget }),
  summits: gridPack({ count: 16, largest: [6, 10], rarity: [6, 14.5], make: highestTarget }),
  'large-numbers': gridPack({ count: 16, largest: [15, 50], rarity: [5, 11] }),
  'one-way': gridPack({ count: 12, largest: [9, 14], make: uniqueSolution }),
  reverse: reversePuzzles,
  'small-grids': smallGrids,
};
