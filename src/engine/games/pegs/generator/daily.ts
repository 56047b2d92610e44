/**
 * The daily peg puzzle. Past days depend on every value here. Only the par comes from the solver.
 * @module
 */
import type { Shortest } from '../../../core/analysis';
import { dayOf } from '../../../core/dates';
import { countTurns } from '../../../core/line';
import { seeded, type Random } from '../../../core/random';
import { unwrap } from '../../../core/result';
import type { Daily } from '../../../core/solver';
import { dailySeed, weekdayOf, WEEKLY_PLAN_START } from '../../../library/daily/week';
import { parsePegPuzzle } from '../address';
import { boardNamed, ORIGINAL_BOARDS } from '../board/named';
import { finishOf } from '../goal';
import type { PegPuzzle } from '../puzzle';
import { shortenByBeams } from '../solver/search/shorten';
import { measureDifficulty } from './difficulty';
import { generatePegs } from './generate';
import { sketchPuzzle } from './patterns';
import { PEG_WEEK } from './week';

// These limits count positions and not time, so that every machine does the same work.
const MAX_WORK_PER_SKETCH = 80_000;
const MAX_WORK = 500_000;
const MAX_PAR_WORK = 600_000;

const MAX_SKETCHES = 400;

/** Draws patterns until one is as hard as the weekday's plan asks. Failing that, gives the closest. */
function plannedPuzzle(day: number, random: Random): PegPuzzle | undefined {
  const plan = { symmetries: ['mirror'] as const, ...PEG_WEEK[weekdayOf(day)] };
  const board = boardNamed(plan.boards[Math.floor(day / 7) % plan.boards.length]);
  const [minEffort, maxEffort] = plan.efforts;
  let best: { puzzle?: PegPuzzle; miss: number } = { miss: Infinity };
  let spent = 0;
  for (let made = 0; made < MAX_SKETCHES && spent < MAX_WORK && best.miss > 1; made++) {
    const puzzle = sketchPuzzle(board, { ...plan, pegs: plan.pegs + random(3) }, random);
    if (!puzzle) continue;
    const { effort, work, line } = measureDifficulty(puzzle, MAX_WORK_PER_SKETCH);
    const miss = Math.max(minEffort / effort, effort / maxEffort);
    if (line && miss < best.miss) best = { puzzle, miss };
    spent += work;
  }
  return best.puzzle;
}

/** The puzzle of a date. */
export function pegPuzzleOn(date: string): PegPuzzle {
  const day = dayOf(date);
  const seed = dailySeed('pegs', date);
  const isPlanned = date >= WEEKLY_PLAN_START;
  const planned = isPlanned && plannedPuzzle(day, seeded(seed));
  if (planned) return planned;
  const like = unwrap(parsePegPuzzle({ board: ORIGINAL_BOARDS[day % ORIGINAL_BOARDS.length] }));
  return unwrap(generatePegs(like, isPlanned ? 'hard' : 'medium', seed));
}

/** The best win that a short search finds. */
export function quickParLine(puzzle: PegPuzzle): Shortest | undefined {
  const { board, start, goal } = puzzle;
  const known = measureDifficulty(puzzle, MAX_WORK_PER_SKETCH, 1).line;
  return (
    known && shortenByBeams(board, start, finishOf(goal), known, (work) => work > MAX_PAR_WORK)
  );
}

/** The puzzle of a date, with the par that a short search finds. It takes up to a second to make. */
export function dailyPegs(date: string): Daily {
  const puzzle = pegPuzzleOn(date);
  const found = quickParLine(puzzle);
  return {
    puzzle,
    par: found && { turns: countTurns(puzzle.rules, found.line), proved: found.proved },
  };
}
