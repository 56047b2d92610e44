/**
 * Finds symmetric peg puzzles, from seeds.
 * @module
 */
import { occupiedCells, type Move } from '../../src/engine/core/rules';
import { pick, seeded, type Random } from '../../src/engine/core/random';
import type { Board } from '../../src/engine/games/pegs/board/board';
import { boardNamed, type BoardName } from '../../src/engine/games/pegs/board/named';
import { measureDifficulty } from '../../src/engine/games/pegs/generator/difficulty';
import {
  isWellPlaced,
  neighboursOf,
  orbitsOf,
  sketchPuzzle,
  type Design,
} from '../../src/engine/games/pegs/generator/patterns';
import { pegPuzzle, type PegPuzzle } from '../../src/engine/games/pegs/puzzle';
import { along, patternKey, type Choice } from './choice';

/** What a pack of patterns is made from. */
export interface Recipe extends Omit<Design, 'pegs'> {
  count: number;
  /** They take turns. */
  boards: BoardName[];
  /** The size of the first pattern and of the last. */
  pegs: [number, number];
  /** Which of several candidates to take; the shapeliest unless given. */
  take?: 'easiest' | 'hardest';
}

const MAX_WORK = 30_000;
const CANDIDATES = 5;
const MAX_SKETCHES = 2000;

/** The holes that draw the eye: the start, or the figure to leave. */
function patternOf({ start, goal }: PegPuzzle): readonly number[] {
  return goal.kind === 'figure' ? goal.holes : occupiedCells(start);
}

/** Best with arms and windows: neither a lump nor a scatter. */
function shapeliness(puzzle: PegPuzzle): number {
  const pattern = patternOf(puzzle);
  const neighbours = neighboursOf(puzzle.board);
  const joins = pattern.flatMap((hole) => neighbours[hole - 1]).filter((h) => pattern.includes(h));
  return -Math.abs(joins.length / pattern.length - (puzzle.board.lattice === 'square' ? 2.1 : 2.9));
}

/** Whether the three turns are all that leave the start as it is. */
function isPinwheel({ board, start }: PegPuzzle): boolean {
  return (
    board.symmetries.filter((image) => image.every((to, at) => start[to] === start[at])).length ===
    3
  );
}

/** Whether the pattern is unlike all these, even if they are turned. */
function standsOut(puzzle: PegPuzzle, others: PegPuzzle[]): boolean {
  const own = patternOf(puzzle);
  return others
    .filter(({ board }) => board.id === puzzle.board.id)
    .every((other) =>
      other.board.symmetries.every((image) => {
        const shared = patternOf(other).filter((hole) => own.includes(image[hole - 1] + 1)).length;
        return own.length + patternOf(other).length - 2 * shared >= Math.min(6, own.length / 2);
      }),
    );
}

/** A pack of patterns that grow. None is like one in `taken`. */
export function patterns(seed: string, recipe: Recipe, taken: ReadonlySet<string>): Choice[] {
  const chosen: PegPuzzle[] = [];
  const used = new Set(taken);
  for (let index = 0; index < recipe.count; index++) {
    const random = seeded(`${seed} ${index}`);
    const board = boardNamed(recipe.boards[index % recipe.boards.length]);
    const pegs = Math.round(along(recipe.pegs, index, recipe.count));
    const found: { puzzle: PegPuzzle; merit: number }[] = [];
    const tried = new Set<string>();
    const wanted = recipe.take ? 3 * CANDIDATES : CANDIDATES;
    for (
      let made = 0;
      made < (found.length ? 600 : MAX_SKETCHES) && found.length < wanted;
      made++
    ) {
      // If nothing of this size is left, the size may stray further and further.
      const stray = found.length ? 0 : Math.floor(made / 150);
      const size = pegs + random(2 * stray + 1) - (pegs > 12 ? stray : 0);
      const puzzle = sketchPuzzle(board, { ...recipe, pegs: size }, random);
      if (!puzzle || tried.has(puzzle.key)) continue;
      tried.add(puzzle.key);
      if (recipe.symmetries.includes('thirdTurn') && !isPinwheel(puzzle)) continue;
      if (!standsOut(puzzle, chosen) || used.has(patternKey(puzzle))) continue;
      const { line, effort } = measureDifficulty(puzzle, MAX_WORK, recipe.take ? 3 : 1);
      const merits = { easiest: -effort, hardest: effort, shapeliest: shapeliness(puzzle) };
      if (line) found.push({ puzzle, merit: merits[recipe.take ?? 'shapeliest'] });
    }
    if (!found.length) throw new Error(`No pattern was found for ${seed} ${index}`);
    chosen.push(found.sort((a, b) => b.merit - a.merit)[0].puzzle);
    used.add(patternKey(chosen[index]));
  }
  return chosen.map((puzzle) => ({ puzzle }));
}

/** Takes back one peg's chain of jumps, and then a few jumps that set it up. */
function unwind(board: Board, chain: number, setUp: number, random: Random): [number[], Move[]] {
  const start = board.holes.map(() => 0);
  const line: Move[] = [];
  let peg = random(start.length) + 1;
  start[peg - 1] = 1;
  while (line.length < chain + setUp) {
    if (line.length >= chain) peg = pick(random, occupiedCells(start));
    const ways = board.jumpsFrom[peg - 1].filter(
      ({ over, to }) => !start[over - 1] && !start[to - 1],
    );
    if (!ways.length) break;
    const { over, to } = pick(random, ways);
    line.unshift({ from: to, to: peg });
    start[peg - 1] = 0;
    start[over - 1] = start[to - 1] = 1;
    peg = to;
  }
  return [start, line];
}

/** Symmetric starts that end in one long chain. */
export function chains(count: number, boards: BoardName[], taken: ReadonlySet<string>): Choice[] {
  const chosen: Choice[] = [];
  for (let index = 0; index < count; index++) {
    const random = seeded(`chains ${index}`);
    const board = boardNamed(boards[index % boards.length]);
    const orbits = orbitsOf(board, 'mirror');
    const setUp = Math.round(along([0, 3.4], index, count));
    for (let made = 0; chosen.length === index; made++) {
      // Not every length has a symmetric start, so the lengths around it get their turn.
      const stray = [0, 1, -1, 2, -2, -3, -4][Math.floor(made / 100_000) % 7];
      const chain = Math.round(along([6, 15], index, count)) + stray;
      const [start, line] = unwind(board, chain, setUp, random);
      if (line.length < chain + setUp) continue;
      if (!orbits.every((orbit, at) => orbit.every((hole) => start[hole - 1] === start[at])))
        continue;
      const puzzle = pegPuzzle(board, start);
      const pattern = patternKey(puzzle);
      if (taken.has(pattern) || chosen.some((each) => patternKey(each.puzzle) === pattern))
        continue;
      if (isWellPlaced(board, occupiedCells(start))) chosen.push({ puzzle, line });
    }
  }
  return chosen;
}
