/**
 * Chooses the puzzles of every pack, and grades them. It does not use the solver.
 * @module
 */
import { addressOf, type Puzzle } from '../../src/engine/core/puzzle';
import { measureDifficulty, pegGrade } from '../../src/engine/games/pegs/generator/difficulty';
import { twinOf } from '../../src/engine/games/pegs/reverse';
import { tileGrade } from '../../src/engine/games/tiles/generator/generate';
import type { TilePuzzle } from '../../src/engine/games/tiles/puzzle';
import { explore } from '../../src/engine/games/tiles/search';
import type { PackId } from '../../src/engine/library/packs/schema';
import { type Choice, isPegPuzzle, patternKey } from './choice';
import { RECIPES } from './recipes';

/** How many positions the simulated player looks at before giving up. */
const MAX_WORK = 300_000;

/** A puzzle in its pack. */
export interface Graded extends Choice {
  pack: PackId;
  grade: number;
  /** The sort key within a pack, lowest first. */
  effort: number;
}

function withGrade(pack: PackId, choice: Choice): Graded {
  const { puzzle } = choice;
  if (!isPegPuzzle(puzzle)) {
    const { chance, line } = explore(puzzle.start, (puzzle as TilePuzzle).target);
    return { ...choice, pack, line, grade: tileGrade(chance), effort: 1 / chance };
  }
  if (puzzle.reverse) {
    // The simulated player knows only forward play, so its line is of no use here.
    const { effort } = measureDifficulty(twinOf(puzzle), MAX_WORK);
    return { ...choice, pack, grade: pegGrade(effort), effort };
  }
  const { effort, line } = measureDifficulty(puzzle, MAX_WORK);
  return { ...choice, pack, line: choice.line ?? line, grade: pegGrade(effort), effort };
}

/** Whether `strict` is `free` plus a finishing hole, so that its solutions also solve `free`. */
export function narrows(strict: Puzzle, free: Puzzle): boolean {
  return (
    strict.key.startsWith(`${free.key}&finish=`) && !strict.key.split('&finish=')[1].includes(',')
  );
}

/** The packs, in the order in which their puzzles are chosen. */
export const CHOOSING_ORDER = Object.keys(RECIPES) as PackId[];

/** The puzzles of these packs, easiest first. `earlier` are those of the packs that are chosen before them. */
export function choose(packs: readonly PackId[], earlier: readonly Puzzle[] = []): Graded[] {
  const taken = new Set(earlier.map(patternKey));
  const all = packs.flatMap((pack) => {
    console.log(`Choosing ${pack}`);
    return RECIPES[pack](pack, taken).map((choice) => {
      const pattern = patternKey(choice.puzzle);
      if (taken.has(pattern)) throw new Error(`${addressOf(choice.puzzle)} is a repeat`);
      taken.add(pattern);
      return withGrade(pack, choice);
    });
  });
  // A finishing hole can guide the simulated player, but the free puzzle is never the harder one.
  for (const free of all) {
    for (const { puzzle, effort, grade } of all) {
      if (effort < free.effort && narrows(puzzle, free.puzzle))
        Object.assign(free, { effort, grade });
    }
  }
  return all.sort((a, b) => a.effort - b.effort);
}
