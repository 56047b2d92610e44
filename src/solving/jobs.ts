/**
 * The work that threads do. Jobs and their results are plain data: a puzzle travels as its key.
 * Other modules import only its types, which keeps the solver's tables off the server's thread.
 * @module
 */
import type { Analysis, Budget, Depth, Shortest } from '../engine/core/analysis';
import type { Move, Position } from '../engine/core/game';
import type { Level, PegPuzzle } from '../engine/core/puzzle';
import { ok, type Result } from '../engine/core/result';
import { dailyPuzzle } from '../engine/daily/puzzle';
import type { GameName } from '../engine/games/names';
import { finishes, type Finishes } from '../engine/games/pegs/solver/finishes';
import { explain } from '../engine/games/pegs/solver/proofs/explain';
import type { Proof } from '../engine/games/pegs/solver/proofs/types';
import { shortest } from '../engine/games/pegs/solver/shortest';
import { solve } from '../engine/games/pegs/solver/solve';
import { solve as solveTiles } from '../engine/games/tiles/solver';
import { generate } from '../engine/generate';
import { assess, type Assessment } from '../engine/lessons/assess';
import { LESSON_STEPS } from '../engine/lessons/lessons';
import type { Par } from '../engine/packs/packs';
import { pack, puzzleOf, type Packed } from './packed';

/** What the generator can be asked for besides a level. */
export type GenerateOptions = Parameters<typeof generate>[3];

/** A position of a puzzle. */
export interface Place {
  key: string;
  position: Position;
}

/** Each kind of job, by name. */
export const JOBS = {
  /** The verdict on a position. */
  solve(job: Place & { depth: Depth; lost: boolean }, spent: Budget): Analysis {
    const { position, depth, lost } = job;
    const puzzle = puzzleOf(job.key);
    if (puzzle.game === 'tiles') return solveTiles(position, puzzle.target);
    return solve(puzzle.board, position, puzzle.finish, { depth, lost, spent });
  },

  /** A win of fewer turns than `line`. */
  shorten(job: Place & { line: readonly Move[]; landed: number }, spent: Budget): Shortest {
    const { board, finish } = puzzleOf(job.key) as PegPuzzle;
    return shortest(board, job.position, finish, job.line, spent, job.landed);
  },

  /** The simplest proof of a loss. */
  explain({ key, position }: Place, spent: Budget): Proof | undefined {
    const { board, finish } = puzzleOf(key) as PegPuzzle;
    return explain(board, position, finish, spent);
  },

  /** Where the last peg can finish. */
  finishes({ key, position }: Place, spent: Budget): Finishes {
    return finishes((puzzleOf(key) as PegPuzzle).board, position, spent);
  },

  /** How a position of a lesson's step stands. */
  assess({
    id,
    position,
    before,
  }: {
    id: string;
    position: Position;
    before?: Position;
  }): Assessment {
    return assess(LESSON_STEPS.filter((step) => step.id === id)[0], position, before);
  },

  /** A puzzle of a level. */
  generate(job: {
    key: string;
    level: Level;
    seed: string;
    options: GenerateOptions;
  }): Result<Packed> {
    const made = generate(puzzleOf(job.key), job.level, job.seed, job.options);
    return made.ok ? ok(pack(made.value)) : made;
  },

  /** The puzzle of a date. */
  daily({ game, date }: { game: GameName; date: string }): { puzzle: Packed; par?: Par } {
    const daily = dailyPuzzle(game, date);
    return { ...daily, puzzle: pack(daily.puzzle) };
  },
};

/** The name of a kind of job. */
export type Kind = keyof typeof JOBS;

/** One piece of work. */
export interface Job<K extends Kind = Kind> {
  kind: K;
  input: Parameters<(typeof JOBS)[K]>[0];
}

/** What a kind of job gives. */
export type Output<K extends Kind> = ReturnType<(typeof JOBS)[K]>;

/** A thread's reply. */
export interface Reply<K extends Kind = Kind> {
  value: Output<K>;
  /** The search was stopped, so more time might give more. */
  cut: boolean;
  /** How long it ran. */
  ms: number;
}
