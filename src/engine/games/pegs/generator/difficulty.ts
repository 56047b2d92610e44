/**
 * How hard a peg puzzle is, by the effort that a simulated player needs. The player is a noisy beam
 * search with Zobrist hashing. It shares nothing with the solver, so that grades and daily puzzles
 * stay as they are when the solver improves.
 * @module
 */
import type { Move } from '../../../core/rules';
import { seeded, type Random } from '../../../core/random';
import type { Jump } from '../board/board';
import { finishOf } from '../goal';
import type { PegPuzzle } from '../puzzle';
import { neighboursOf } from './patterns';

/** What two adjacent pegs take off a position's score, in units of squared distance from the goal. */
const PAIR_BONUS = 8;
/** Up to this much random noise is added to each score. */
const NOISE = 32;

/** A position in the beam. */
interface BeamNode {
  pegs: Uint8Array;
  /** Lower looks better. */
  score: number;
  hash: number;
  jump?: Jump;
  before?: BeamNode;
}

/** The cost of a peg on each hole: its squared distance from where the game should end. */
function costsOf({ board: { points }, start, goal }: PegPuzzle): number[] {
  const pegs = points.filter((_, index) => start[index]);
  const mean = (axis: 'x' | 'y'): number => pegs.reduce((sum, p) => sum + p[axis], 0) / pegs.length;
  const ends = finishOf(goal)?.map((hole) => points[hole - 1]) ?? [{ x: mean('x'), y: mean('y') }];
  return points.map(({ x, y }, index) => {
    if (goal.kind === 'figure' && goal.holes.includes(index + 1)) return -6 * PAIR_BONUS;
    const distances = ends.map((end) => (end.x - x) * (end.x - x) + (end.y - y) * (end.y - y));
    return Math.round(Math.min(...distances));
  });
}

function lineTo({ jump, before }: BeamNode): Move[] {
  return jump && before ? [...lineTo(before), { from: jump.from, to: jump.to }] : [];
}

/** One beam search, measured as in {@link Difficulty}. `sawAll` says that it dropped no position. */
interface Trial {
  effort: number;
  work: number;
  line?: Move[];
  sawAll: boolean;
}

/** A beam search that keeps the `width` best-scoring positions after each jump. */
function beamSearchOf(puzzle: PegPuzzle, random: Random): (width: number) => Trial {
  const { board, start, rules } = puzzle;
  const costs = costsOf(puzzle);
  const neighbours = neighboursOf(board);
  const zobristKeys = start.map(() => random(2 ** 30));
  const length = rules.movesToGoal(start);

  function cost(pegs: Uint8Array, hole: number): number {
    let sum = costs[hole - 1];
    for (const near of neighbours[hole - 1]) sum -= PAIR_BONUS * pegs[near - 1];
    return sum;
  }

  function expand(beam: BeamNode[]): BeamNode[] {
    const seen = new Set<number>();
    const found: BeamNode[] = [];
    for (const before of beam) {
      const { pegs } = before;
      for (const jump of board.jumps) {
        const { from, over, to } = jump;
        if (!pegs[from - 1] || !pegs[over - 1] || pegs[to - 1]) continue;
        const hash =
          before.hash ^ zobristKeys[from - 1] ^ zobristKeys[over - 1] ^ zobristKeys[to - 1];
        if (seen.has(hash)) continue;
        seen.add(hash);
        const score = before.score + cost(pegs, to) - cost(pegs, from) - cost(pegs, over);
        // The pegs are copied, and the jump made, only if the node stays in the beam.
        found.push({ pegs, score, hash, jump, before });
      }
    }
    return found;
  }

  function applyJump(node: BeamNode): BeamNode {
    const { from, over, to } = node.jump as Jump;
    const pegs = (node.pegs = node.pegs.slice());
    pegs[from - 1] = pegs[over - 1] = 0;
    pegs[to - 1] = 1;
    return node;
  }

  return (width) => {
    let beam: BeamNode[] = [{ pegs: Uint8Array.from(start), score: 0, hash: 0 }];
    let effort = 0;
    let work = 0;
    let sawAll = true;
    for (let made = 1; made <= length; made++) {
      let found = expand(beam);
      work += found.length;
      if (found.length > width && made < length) {
        const { length: count } = found;
        // A rank packs a noisy score and an index, so that a fast numeric sort orders the nodes.
        const ranks = new Int32Array(count);
        for (let at = 0; at < count; at++) {
          ranks[at] = (found[at].score + random(NOISE)) * count + at;
        }
        const best = [...ranks.sort().subarray(0, width)];
        found = best.map((rank) => found[((rank % count) + count) % count]);
        sawAll = false;
      }
      beam = found.map(applyJump);
      effort += Math.min(beam.length, width) * (length - made + 1);
    }
    const won = beam.find(({ pegs }) => rules.isWon([...pegs]));
    return { effort, work, sawAll, line: won && lineTo(won) };
  };
}

/** What the simulated player made of a puzzle. */
export interface Difficulty {
  /**
   * The jumps that they followed before a win, each counted once for every jump still to be made,
   * since a fuller board takes longer to judge. It is the median of several trials.
   */
  effort: number;
  /** The positions that they looked at, in all trials together. */
  work: number;
  /** A winning line, if they found one. */
  line?: Move[];
}

/**
 * Each trial doubles the beam's width, from 1, until it wins or has looked at `maxWork` positions.
 * If the first trial finds no win, no other is run.
 */
export function measureDifficulty(
  puzzle: PegPuzzle,
  maxWork: number,
  trials: number = 11,
): Difficulty {
  const search = beamSearchOf(puzzle, seeded(puzzle.key));
  const efforts: number[] = [];
  let work = 0;
  let line: Move[] | undefined;
  do {
    let effort = 0;
    for (let width = 1, limit = work + maxWork; work < limit; width *= 2) {
      const tried = search(width);
      effort += tried.effort;
      work += tried.work;
      line ??= tried.line;
      if (tried.line || tried.sawAll) break;
    }
    efforts.push(effort);
  } while (line && efforts.length < trials && (work < maxWork || efforts.length < 3));
  return { effort: efforts.sort((a, b) => a - b)[efforts.length >> 1], work, line };
}

/** The efforts at which peg grades 2 to 10 begin. */
const GRADE_THRESHOLDS = [30, 90, 250, 600, 1500, 4000, 10_000, 25_000, 60_000];

/** The grade, from 1 to 10, of a peg puzzle that takes this effort. */
export function pegGrade(effort: number): number {
  return 1 + GRADE_THRESHOLDS.filter((least) => effort >= least).length;
}
