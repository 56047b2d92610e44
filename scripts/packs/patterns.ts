/**
 * Generates symmetric peg puzzles from seeds.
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
import { interpolate, patternKey, type Choice } from './choice';

/** The parameters of a pack of patterns. */
export interface PatternRecipe extends Omit<Design, 'pegs'> {
  count: number;
  /** The boards, which are used in rotation. */
  boards: BoardName[];
  /** The size of the first pattern and of the last. */
  pegs: [number, number];
  /** Which candidate to take. The default is the one with the best shape score. */
  take?: 'easiest' | 'hardest';
}

const MAX_WORK = 30_000;
const CANDIDATES = 5;
const MAX_SKETCHES = 2000;

/** The holes that form the pattern: the goal's figure if there is one, or else the start. */
function patternOf({ start, goal }: PegPuzzle): readonly number[] {
  return goal.kind === 'figure' ? goal.holes : occupiedCells(start);
}

/** Scores a pattern by its mean number of neighbours. Dense and scattered patterns score low. */
function shapeScore(puzzle: PegPuzzle): number {
  const pattern = patternOf(puzzle);
  const neighbours = neighboursOf(puzzle.board);
  const adjacent = pattern
    .flatMap((hole) => neighbours[hole - 1])
    .filter((h) => pattern.includes(h));
  return -Math.abs(
    adjacent.length / pattern.length - (puzzle.board.lattice === 'square' ? 2.1 : 2.9),
  );
}

/** Whether the start has three-fold rotational symmetry and no other symmetry. */
function isPinwheel({ board, start }: PegPuzzle): boolean {
  return (
    board.symmetries.filter((image) => image.every((to, at) => start[to] === start[at])).length ===
    3
  );
}

/** Whether the pattern differs enough from all the others, under every symmetry of the board. */
function isDistinct(puzzle: PegPuzzle, others: PegPuzzle[]): boolean {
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

/** Generates patterns of increasing size, leaving out those whose keys are in `taken`. */
export function patterns(
  seed: string,
  recipe: PatternRecipe,
  taken: ReadonlySet<string>,
): Choice[] {
  const chosen: PegPuzzle[] = [];
  const used = new Set(taken);
  for (let index = 0; index < recipe.count; index++) {
    const random = seeded(`${seed} ${index}`);
    const board = boardNamed(recipe.boards[index % recipe.boards.length]);
    const pegs = Math.round(interpolate(recipe.pegs, index, recipe.count));
    const found: { puzzle: PegPuzzle; score: number }[] = [];
    const tried = new Set<string>();
    const wanted = recipe.take ? 3 * CANDIDATES : CANDIDATES;
    for (
      let draws = 0;
      draws < (found.length ? 600 : MAX_SKETCHES) && found.length < wanted;
      draws++
    ) {
      // While no candidate has been found, widen the range of sizes.
      const offset = found.length ? 0 : Math.floor(draws / 150);
      const size = pegs + random(2 * offset + 1) - (pegs > 12 ? offset : 0);
      const puzzle = sketchPuzzle(board, { ...recipe, pegs: size }, random);
      if (!puzzle || tried.has(puzzle.key)) continue;
      tried.add(puzzle.key);
      if (recipe.symmetries.includes('thirdTurn') && !isPinwheel(puzzle)) continue;
      if (!isDistinct(puzzle, chosen) || used.has(patternKey(puzzle))) continue;
      const { line, effort } = measureDifficulty(puzzle, MAX_WORK, recipe.take ? 3 : 1);
      const scores = { easiest: -effort, hardest: effort, bestShape: shapeScore(puzzle) };
      if (line) found.push({ puzzle, score: scores[recipe.take ?? 'bestShape'] });
    }
    if (!found.length) throw new Error(`No pattern was found for ${seed} ${index}`);
    chosen.push(found.sort((a, b) => b.score - a.score)[0].puzzle);
    used.add(patternKey(chosen[index]));
  }
  return chosen.map((puzzle) => ({ puzzle }));
}

/** Plays backwards from one peg: first a chain of its jumps, then `setUp` jumps by any peg. */
function playBackwards(
  board: Board,
  chain: number,
  setUp: number,
  random: Random,
): [number[], Move[]] {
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
    const setUp = Math.round(interpolate([0, 3.4], index, count));
    for (let draws = 0; chosen.length === index; draws++) {
      // Some chain lengths have no symmetric start, so nearby lengths are tried too.
      const offset = [0, 1, -1, 2, -2, -3, -4][Math.floor(draws / 100_000) % 7];
      const chain = Math.round(interpolate([6, 15], index, count)) + offset;
      const [start, line] = playBackwards(board, chain, setUp, random);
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
