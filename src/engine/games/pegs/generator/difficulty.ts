/**
 * How hard a puzzle is, by the effort that a simulated player needs. It is apart from the solver,
 * so that grades and daily puzzles stay as they are when the solver improves.
 * @module
 */
import { countPieces, type Move } from '../../../core/game';
import type { PegPuzzle } from '../../../core/puzzle';
import { seeded, type Random } from '../../../core/random';
import type { Jump } from '../board/board';
import { neighboursOf } from './patterns';

/** The player likes two pegs side by side as much as this squared distance from the goal. */
const PAIR_BONUS = 8;
/** Each judgement of a position is off by up to this much. */
const NOISE = 32;

/** A position that the player has in mind. */
interface BeamNode {
  pegs: Uint8Array;
  /** Lower looks better. */
  score: number;
  hash: number;
  jump?: Jump;
  before?: BeamNode;
}

/** What the player dislikes about a peg on each hole: its distance from where the game ends. */
function costsOf({ board: { points }, start, finish }: PegPuzzle): number[] {
  const pegs = points.filter((_, index) => start[index]);
  const mean = (axis: 'x' | 'y'): number => pegs.reduce((sum, p) => sum + p[axis], 0) / pegs.length;
  const ends = finish?.map((hole) => points[hole - 1]) ?? [{ x: mean('x'), y: mean('y') }];
  return points.map(({ x, y }, index) => {
    if (ends.length > 1 && finish?.includes(index + 1)) return -6 * PAIR_BONUS;
    const distances = ends.map((end) => (end.x - x) * (end.x - x) + (end.y - y) * (end.y - y));
    return Math.round(Math.min(...distances));
  });
}

function lineTo({ jump, before }: BeamNode): Move[] {
  return jump && before ? [...lineTo(before), { from: jump.from, to: jump.to }] : [];
}

/** One go at a puzzle, measured as in {@link Difficulty}, and whether it passed over no position. */
interface Trial {
  effort: number;
  work: number;
  line?: Move[];
  sawAll: boolean;
}

/** A player who follows the `width` best-looking positions from each jump to the next. */
function beamSearchOf(puzzle: PegPuzzle, random: Random): (width: number) => Trial {
  const { board, start, finish, rules } = puzzle;
  const costs = costsOf(puzzle);
  const neighbours = neighboursOf(board);
  const marks = start.map(() => random(2 ** 30));
  const length = countPieces(start) - (finish?.length ?? 1);

  function cost(pegs: Uint8Array, hole: number): number {
    let sum = costs[hole - 1];
    for (const near of neighbours[hole - 1]) sum -= PAIR_BONUS * pegs[near - 1];
    return sum;
  }

  function expand(thoughts: BeamNode[]): BeamNode[] {
    const seen = new Set<number>();
    const found = [] as BeamNode[];
    for (const before of thoughts) {
      const { pegs } = before;
      for (const jump of board.jumps) {
        const { from, over, to } = jump;
        if (!pegs[from - 1] || !pegs[over - 1] || pegs[to - 1]) continue;
        const hash = before.hash ^ marks[from - 1] ^ marks[over - 1] ^ marks[to - 1];
        if (seen.has(hash)) continue;
        seen.add(hash);
        const score = before.score + cost(pegs, to) - cost(pegs, from) - cost(pegs, over);
        // The jump is made on a copy of the pegs only if the player follows it.
        found.push({ pegs, score, hash, jump, before });
      }
    }
    return found;
  }

  function applyJump(thought: BeamNode): BeamNode {
    const { from, over, to } = thought.jump as Jump;
    const pegs = (thought.pegs = thought.pegs.slice());
    pegs[from - 1] = pegs[over - 1] = 0;
    pegs[to - 1] = 1;
    return thought;
  }

  return (width) => {
    let thoughts: BeamNode[] = [{ pegs: Uint8Array.from(start), score: 0, hash: 0 }];
    let effort = 0;
    let work = 0;
    let sawAll = true;
    for (let made = 1; made <= length; made++) {
      let found = expand(thoughts);
      work += found.length;
      if (found.length > width && made < length) {
        const { length: count } = found;
        const ranks = new Int32Array(count);
        for (let at = 0; at < count; at++) {
          ranks[at] = (found[at].score + random(NOISE)) * count + at;
        }
        const best: BeamNode[] = [];
        for (const rank of ranks.sort().subarray(0, width)) {
          best.push(found[((rank % count) + count) % count]);
        }
        [found, sawAll] = [best, false];
      }
      thoughts = found.map(applyJump);
      effort += Math.min(thoughts.length, width) * (length - made + 1);
    }
    const won = thoughts.find(({ pegs }) => rules.isWon([...pegs]));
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
 * The player follows one line, then two at once, then four, until they win or have looked at
 * `patience` positions. If the first trial finds no win there is no other.
 */
export function measureDifficulty(
  puzzle: PegPuzzle,
  patience: number,
  trials: number = 11,
): Difficulty {
  const go = beamSearchOf(puzzle, seeded(puzzle.key));
  const efforts: number[] = [];
  let work = 0;
  let line: Move[] | undefined;
  do {
    let effort = 0;
    for (let width = 1, limit = work + patience; work < limit; width *= 2) {
      const tried = go(width);
      effort += tried.effort;
      work += tried.work;
      line ??= tried.line;
      if (tried.line || tried.sawAll) break;
    }
    efforts.push(effort);
  } while (line && efforts.length < trials && (work < patience || efforts.length < 3));
  return { effort: efforts.sort((a, b) => a - b)[efforts.length >> 1], work, line };
}

/** The efforts at which peg grades 2 to 10 begin. */
const EFFORTS = [30, 90, 250, 600, 1500, 4000, 10_000, 25_000, 60_000];

/** The grade, from 1 to 10, of a peg puzzle that takes this effort. */
export function pegGrade(effort: number): number {
  return 1 + EFFORTS.filter((least) => effort >= least).length;
}

/** The numbers of random games to a win at which tile grades 2 to 10 begin. */
const GAMES = [16, 32, 64, 128, 256, 1024, 4096, 16_384, 65_536];

/** The grade, from 1 to 10, of a tile puzzle that random play wins with this chance. */
export function tileGrade(chance: number): number {
  return 1 + GAMES.filter((least) => 1 / chance >= least).length;
}
