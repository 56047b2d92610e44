/**
 * The program of a solver thread: the jobs that it does. Their inputs and results are plain data, so
 * a puzzle travels as its key. Other modules import only types from here.
 * @module
 */
import { workerData } from 'node:worker_threads';
import { puzzleWithKey } from '../engine/address';
import type { Analysis, Budget, Depth, Shortest } from '../engine/core/analysis';
import type { Level, Puzzle } from '../engine/core/puzzle';
import { ok, type Result } from '../engine/core/result';
import type { Move, Position } from '../engine/core/rules';
import type { Par } from '../engine/core/score';
import type { GameSolver, GeneratorOptions, Tables } from '../engine/core/solver';
import type { GameName } from '../engine/games/names';
import { SOLVERS } from '../engine/games/solvers';
import { assess, type Assessment } from '../engine/lessons/assess';
import { LESSON_STEPS } from '../engine/lessons/lessons';
import { serveJobs } from '../threads/serve';

/** A position of a puzzle. */
interface PositionInput {
  key: string;
  position: Position;
}

function open(key: string): { puzzle: Puzzle; solver: GameSolver } {
  const puzzle = puzzleWithKey(key);
  return { puzzle, solver: SOLVERS[puzzle.game] };
}

const JOBS = {
  /** The verdict on a position. */
  solve(input: PositionInput & { depth: Depth; lost: boolean }, spent: Budget): Analysis {
    const { puzzle, solver } = open(input.key);
    return solver.solve(puzzle, input.position, { depth: input.depth, lost: input.lost, spent });
  },

  /** A win of fewer turns than `line`. */
  shorten(
    input: PositionInput & { line: readonly Move[]; landed: number },
    spent: Budget,
  ): Shortest | undefined {
    const { puzzle, solver } = open(input.key);
    return solver.shorten?.(puzzle, input.position, input.line, input.landed, spent);
  },

  /** The number of winning sequences from each position, in digits, as far as they were counted. */
  count(
    input: { key: string; positions: readonly Position[] },
    spent: Budget,
  ): (string | undefined)[] {
    const { puzzle, solver } = open(input.key);
    const count = solver.winCounter(puzzle, spent, workerData.data as Tables);
    return input.positions.map((position) => count(position)?.toString());
  },

  /** One of a game's own searches. */
  gameSearch(input: PositionInput & { name: string }, spent: Budget): unknown {
    const { puzzle, solver } = open(input.key);
    return solver.searches?.[input.name](puzzle, input.position, spent);
  },

  /** Whether a lesson's step can still be won, and if not, why. */
  assess(input: { id: string; position: Position; before?: Position }): Assessment {
    const [step] = LESSON_STEPS.filter(({ id }) => id === input.id);
    return assess(step, input.position, input.before);
  },

  /** The key of a new puzzle with the board and goal of the one given. */
  generate(input: {
    key: string;
    level: Level;
    seed: string;
    options: GeneratorOptions;
  }): Result<string> {
    const { puzzle, solver } = open(input.key);
    const made = solver.generate(puzzle, input.level, input.seed, input.options);
    return made.ok ? ok(made.value.key) : made;
  },

  /** The key and grade of a new puzzle of about the grade given. */
  graded(input: { game: GameName; grade: number; seed: string }): { key: string; grade: number } {
    const { puzzle, grade } = SOLVERS[input.game].generateGraded(input.grade, input.seed);
    return { key: puzzle.key, grade };
  },

  /** The measured grade of a puzzle. */
  measure({ key }: { key: string }): { grade?: number } {
    const { puzzle, solver } = open(key);
    return { grade: solver.grade(puzzle) };
  },

  /** The win to show from a position of a generated puzzle, unless any win will do. */
  answer(input: PositionInput & { options: GeneratorOptions }): readonly Move[] | undefined {
    const { puzzle, solver } = open(input.key);
    return solver.answer?.(puzzle, input.position, input.options);
  },

  /** The puzzle of a date. */
  daily({ game, date }: { game: GameName; date: string }): { key: string; par?: Par } {
    const { puzzle, par } = SOLVERS[game].daily(date);
    return { key: puzzle.key, par };
  },
};

/** The function that does each kind of job. */
export type Jobs = typeof JOBS;

serveJobs(JOBS);
