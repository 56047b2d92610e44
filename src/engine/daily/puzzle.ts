/**
 * The daily puzzle. A date keeps its puzzle for ever, so nothing that chooses it may change: a new
 * kind of week needs a new first date. Only the par comes from the solver.
 * @module
 */
import { dayOf } from '../core/dates';
import { countTurns } from '../core/line';
import { labelled, type PegPuzzle, type Puzzle } from '../core/puzzle';
import { seeded, type Random } from '../core/random';
import { unwrap } from '../core/result';
import { GAMES } from '../games';
import type { GameName } from '../games/names';
import { boardNamed, ORIGINAL_BOARDS } from '../games/pegs/board/named';
import { measureDifficulty } from '../games/pegs/generator/difficulty';
import { sketchPuzzle } from '../games/pegs/generator/patterns';
import { shortest } from '../games/pegs/solver/shortest';
import { dealPuzzle, generate } from '../generate';
import type { Par } from '../packs/packs';
import { PEG_WEEK, TILE_WEEK, weekdayOf, WEEKLY_PLAN_START } from './week';

/** A day's puzzle, labelled with its date. */
export interface Daily {
  puzzle: Puzzle;
  par?: Par;
}

// All in positions, so that every machine does the same work.
const PATIENCE = 80_000;
const MAX_WORK = 500_000;
const PAR_WORK = 600_000;
const MAX_SKETCHES = 400;

/** The first sketch whose effort suits the day, or else the nearest that was won. */
function risingPegs(day: number, random: Random): Puzzle | undefined {
  const plan = PEG_WEEK[weekdayOf(day)];
  const board = boardNamed(plan.boards[Math.floor(day / 7) % plan.boards.length]);
  const [least, most] = plan.efforts;
  let best: { puzzle?: Puzzle; miss: number } = { miss: Infinity };
  for (let made = 0, spent = 0; made < MAX_SKETCHES && spent < MAX_WORK && best.miss > 1; made++) {
    const puzzle = sketchPuzzle(board, { ...plan, pegs: plan.pegs + random(3) }, random);
    if (!puzzle) continue;
    const { effort, work, line } = measureDifficulty(puzzle, PATIENCE);
    const miss = Math.max(least / effort, effort / most);
    if (line && miss < best.miss) best = { puzzle, miss };
    spent += work;
  }
  return best.puzzle;
}

/** The puzzle of a date, without its label and its par. */
export function puzzleOn(game: GameName, date: string): Puzzle {
  const day = dayOf(date);
  const seed = `daily ${game} ${date}`;
  const isRising = date >= WEEKLY_PLAN_START;
  if (isRising) {
    const { band, ...options } = TILE_WEEK[weekdayOf(day)];
    const random = seeded(seed);
    const puzzle = game === 'pegs' ? risingPegs(day, random) : dealPuzzle(band, options, random);
    if (puzzle) return puzzle;
  }
  const like = unwrap(GAMES[game].puzzle({ board: ORIGINAL_BOARDS[day % ORIGINAL_BOARDS.length] }));
  return unwrap(generate(like, isRising ? 'hard' : 'medium', seed));
}

function parOf(puzzle: PegPuzzle): Par | undefined {
  const { board, start, finish, rules } = puzzle;
  const known = measureDifficulty(puzzle, PATIENCE, 1).line;
  if (!known) return undefined;
  const { line, proved } = shortest(board, start, finish, known, (work) => work > PAR_WORK);
  return { turns: countTurns(rules, line), proved };
}

/** The puzzle that everyone gets on `date`. It takes up to a second to make. */
export function dailyPuzzle(game: GameName, date: string): Daily {
  const puzzle = puzzleOn(game, date);
  const par = puzzle.game === 'pegs' ? parOf(puzzle) : undefined;
  return { puzzle: labelled(puzzle, 'daily', date), par };
}
