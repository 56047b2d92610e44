/**
 * Answers the coach's questions and generates puzzles, from the cache or on other threads. When a
 * caller's signal aborts, its work is dropped and the call rejects with the signal's reason. If the
 * thread dies, the call rejects with a `JobFailure`.
 * @module
 */
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { labelledAsGenerated, puzzleWithKey } from '../engine/address';
import type { Analyse, CachedAnalysis } from '../engine/coach/advice';
import { cachedReview, isComplete, review, type Review } from '../engine/coach/review';
import type { Analysis, Depth, Lookups, Shortest } from '../engine/core/analysis';
import { dayOf } from '../engine/core/dates';
import { formatMoves, type Line } from '../engine/core/line';
import { labelled, type Level, type Puzzle } from '../engine/core/puzzle';
import { ok, type Result } from '../engine/core/result';
import type { Move, Position } from '../engine/core/rules';
import type { Daily, GeneratorOptions, GradedPuzzle, Tables } from '../engine/core/solver';
import { createLookups } from '../engine/games/lookups';
import type { GameName } from '../engine/games/names';
import type { Assessment } from '../engine/lessons/assess';
import type { LessonStep } from '../engine/lessons/lessons';
import { solvedDaily } from '../engine/library/daily/pars';
import type { Caller } from '../threads/caller';
import type { JobOptions } from '../threads/queue';
import type { Reply } from '../threads/thread';
import { AnalysisCache, answers } from './cache';
import { isProvedRest, parLine } from './par';
import {
  MAX_WAIT_MS,
  type SolverJob,
  ThreadPool,
  whenIdle,
  withDeadline,
  withRunTime,
} from './pool';

/** The search time for a verdict or a hint, so that the reply takes under a second. */
export const VERDICT_MS = 850;
/** The search time for a solution, a review or a proof, so that the reply takes under three seconds. */
export const SOLUTION_MS = 2700;
/** The time for `think=long`. A search this long runs only on threads that no other job needs. */
export const LONG_MS = 15_000;
/** The time that a hint or the analysis board spends on finding a win of fewer turns. */
export const SHORTEN_MS = 250;
/** With this few moves left, the search for fewer turns finishes, so it may use all of a hint's time. */
const FEW_MOVES = 19;

/** The solver that all players share. */
export class Solver {
  private readonly pool: ThreadPool;
  private readonly cache: AnalysisCache;
  /** Reviews that timed out, so that each step of a replay does not search again. */
  private readonly timedOutReviews = new LRUCache<string, { ms: number; found: Review }>({
    max: 1000,
    ttl: 600_000,
  });

  constructor(
    workerCode: string,
    private readonly lookups: Lookups,
    log: Logger,
    private readonly now: () => number = Date.now,
    tables?: Tables,
  ) {
    this.pool = new ThreadPool(workerCode, log, tables);
    this.cache = new AnalysisCache(lookups);
  }

  /** What is known about the positions of a puzzle without a search. */
  cached(puzzle: Puzzle): CachedAnalysis {
    return (position, depth) => {
      const analysis = this.cache.get(puzzle, position);
      return answers(analysis, depth) ? analysis : undefined;
    };
  }

  /**
   * Analyses a position by a quick search and then, if need be, a long one. The long search's time
   * is subtracted from `options.ms`, so calls that share one options object share that time.
   */
  async analyse(
    puzzle: Puzzle,
    position: Position,
    depth: Depth,
    options: JobOptions,
  ): Promise<Analysis> {
    const { cache, pool } = this;
    let known = cache.get(puzzle, position);
    const job = (): SolverJob<'solve'> => ({
      kind: 'solve',
      input: { key: puzzle.key, position, depth, lost: known.verdict === 'lost' },
    });
    const store = (reply?: Reply<Analysis>): void => {
      if (reply)
        cache.add(puzzle, position, reply.value, answers(reply.value, depth) ? 0 : reply.ms);
      known = cache.get(puzzle, position);
    };
    const tried = cache.tried(puzzle, position);
    if (!answers(known, depth) && !tried) {
      store(await pool.quickSearch(job(), puzzle.rules.movesToGoal(position), options.signal));
    }
    // A search that timed out is repeated only with clearly more time, or with a run time of its own.
    const hasTime =
      options.ms === undefined
        ? options.deadline - performance.now() > 1.5 * tried
        : options.ms > 0;
    if (!answers(known, depth) && hasTime) {
      const reply = await pool.longSearch(job(), options);
      store(reply);
      if (options.ms) options.ms -= reply?.ms ?? Infinity;
    }
    return known;
  }

  /** Analyses positions of a puzzle until `ms` from now. An easy one is answered even after that. */
  analyser(puzzle: Puzzle, ms: number, caller: Caller): Analyse {
    const options = ms >= LONG_MS ? whenIdle(ms, caller) : withDeadline(ms, caller);
    return (position, depth) => this.analyse(puzzle, position, depth, options);
  }

  /**
   * The analysis for a hint or a solution, whose win has the fewest turns known. It waits for a
   * thread, and then gets the whole of `ms`. `landed` is the cell that the last move ended on, or 0.
   */
  async advise(
    puzzle: Puzzle,
    position: Position,
    landed: number,
    depth: Depth,
    ms: number,
    caller: Caller,
  ): Promise<Analysis> {
    const par = parLine(puzzle, position, landed);
    if (par) return { verdict: 'winnable', line: par, settled: true };
    const options = ms >= LONG_MS ? whenIdle(ms, caller) : withRunTime(ms, caller);
    const analysis = await this.analyse(puzzle, position, depth, options);
    if (!puzzle.rules.chains || analysis.verdict !== 'winnable') return analysis;

    // Any win will do, so the search for a shorter one has a deadline and does not wait for a thread.
    const movesLeft = puzzle.rules.movesToGoal(position);
    const usesTimeLeft = ms > VERDICT_MS || movesLeft <= FEW_MOVES;
    const shortenMs = usesTimeLeft ? Math.max(SHORTEN_MS, options.ms ?? 0) : SHORTEN_MS;
    const input = { key: puzzle.key, position, line: analysis.line, landed };
    const shorter = await this.pool.search(
      { kind: 'shorten', input },
      movesLeft,
      withDeadline(shortenMs, caller),
    );
    const line = shorter?.line ?? input.line;
    this.cache.prefer(puzzle, position, line);
    return { verdict: 'winnable', line, settled: true };
  }

  /** The win of the fewest turns that is found from a position, given that `line` is one win. */
  async shortest(
    puzzle: Puzzle,
    position: Position,
    line: readonly Move[],
    options: JobOptions,
  ): Promise<Shortest> {
    const par = parLine(puzzle, position);
    if (par && isProvedRest(puzzle, par)) return { line: par, proved: true };
    if (!puzzle.rules.chains) return { line, proved: true };
    const input = { key: puzzle.key, position, line: par ?? line, landed: 0 };
    const movesLeft = puzzle.rules.movesToGoal(position);
    const found = await this.pool.search({ kind: 'shorten', input }, movesLeft, options);
    return found ?? { line: input.line, proved: false };
  }

  /** The number of winning move sequences from each of some positions, where it is counted in time. */
  async countWins(
    puzzle: Puzzle,
    positions: readonly Position[],
    options: JobOptions,
  ): Promise<(bigint | undefined)[]> {
    const job = { kind: 'count', input: { key: puzzle.key, positions } } as const;
    // A puzzle that has a table can always be counted, so its count waits for a thread.
    const hasTable = this.lookups[puzzle.game]?.(puzzle, puzzle.start) !== undefined;
    const waiting = hasTable ? { ...options, deadline: performance.now() + MAX_WAIT_MS } : options;
    const counts = await this.pool.search(job, puzzle.rules.movesToGoal(positions[0]), waiting);
    return positions.map((_, index) => (counts?.[index] ? BigInt(counts[index]) : undefined));
  }

  /** The review of `line`, if the cache already proves which move lost the game. */
  cachedReview(puzzle: Puzzle, line: Line): Review | undefined {
    const found = cachedReview(this.cached(puzzle), line.positions);
    return isComplete(found, line.positions) ? found : undefined;
  }

  /**
   * Finds the move of `line` that lost the game, as far as `ms` of search can prove it. Up to
   * {@link VERDICT_MS}, `ms` includes the wait for a thread. A longer time begins after that wait.
   */
  async review(
    puzzle: Puzzle,
    line: Line,
    caller: Caller,
    ms: number = SOLUTION_MS,
  ): Promise<Review> {
    const id = `${puzzle.key} ${formatMoves(line.moves)}`;
    const known = cachedReview(this.cached(puzzle), line.positions);
    if (isComplete(known, line.positions)) return known;
    const earlier = this.timedOutReviews.get(id);
    if (earlier && earlier.ms >= ms) return earlier.found;
    const analyser =
      (options: JobOptions): Analyse =>
      (position, depth) =>
        this.analyse(puzzle, position, depth, options);
    const optionsFor = ms >= LONG_MS ? whenIdle : ms > VERDICT_MS ? withRunTime : withDeadline;
    const long = [analyser(optionsFor(ms, caller)), analyser(optionsFor(ms, caller))] as const;
    const found = await review(analyser(withRunTime(0, caller)), long, line.positions, known);
    if (!isComplete(found, line.positions)) this.timedOutReviews.set(id, { ms, found });
    return found;
  }

  /** The result of one of a game's own `searches`, unless it timed out in the queue. */
  gameSearch(
    name: string,
    puzzle: Puzzle,
    position: Position,
    options: JobOptions,
  ): Promise<unknown> {
    const input = { name, key: puzzle.key, position };
    const movesLeft = puzzle.rules.movesToGoal(position);
    return this.pool.search({ kind: 'gameSearch', input }, movesLeft, options);
  }

  /** Whether a lesson's step can still be won. With the position `before`, also why it was lost. */
  assess(
    { id, puzzle }: LessonStep,
    position: Position,
    before: Position | undefined,
    caller: Caller,
  ): Promise<Assessment | undefined> {
    const job = { kind: 'assess', input: { id, position, before } } as const;
    const movesLeft = puzzle.rules.movesToGoal(position);
    return this.pool.search(job, movesLeft, withDeadline(VERDICT_MS, caller));
  }

  /** A new puzzle with the board and goal of `like`, labelled with its level. */
  async generate(
    like: Puzzle,
    level: Level,
    seed: string,
    caller: Caller,
    options: GeneratorOptions = {},
  ): Promise<Result<Puzzle>> {
    const input = { key: like.key, level, seed, options };
    const key = await this.pool.generate({ kind: 'generate', input }, caller);
    if (!key.ok) return key;
    return ok(
      labelledAsGenerated(puzzleWithKey(key.value), level, Number(options.most) || undefined),
    );
  }

  /** A new puzzle of this grade, or as near to it as was found. */
  async generateGraded(
    game: GameName,
    grade: number,
    seed: string,
    caller: Caller,
  ): Promise<GradedPuzzle> {
    const made = await this.pool.generate({ kind: 'graded', input: { game, grade, seed } }, caller);
    return { puzzle: puzzleWithKey(made.key), grade: made.grade };
  }

  /** The grade of any puzzle, measured as by {@link generateGraded}. It has none if no win is found. */
  async grade({ key }: Puzzle, caller: Caller): Promise<number | undefined> {
    return (await this.pool.generate({ kind: 'measure', input: { key } }, caller)).grade;
  }

  /** The win to show for a puzzle generated with `options`. It is empty if none is found in time. */
  async answer(
    puzzle: Puzzle,
    position: Position,
    options: GeneratorOptions,
    caller: Caller,
  ): Promise<readonly Move[]> {
    const { key, rules } = puzzle;
    const job = { kind: 'answer', input: { key, position, options } } as const;
    const reply = await this.pool.quickSearch(job, rules.movesToGoal(position), caller.signal);
    if (!reply) return [];
    if (reply.value) return reply.value;
    const { verdict, line } = await this.advise(puzzle, position, 0, 'verdict', VERDICT_MS, caller);
    return verdict === 'winnable' ? line : [];
  }

  /** The daily puzzle of a date, labelled with it. */
  async daily(game: GameName, date: string, caller: Caller = { client: 'server' }): Promise<Daily> {
    // Everyone needs the puzzles of the dates that are today in some time zone.
    const isCurrent =
      Math.abs(dayOf(date) - dayOf(new Date(this.now()).toISOString().slice(0, 10))) <= 1;
    const job = { kind: 'daily', input: { game, date } } as const;
    const { key, par } = await this.pool.generate(job, caller, isCurrent);
    const puzzle = labelled(puzzleWithKey(key), 'daily', date);
    return { puzzle, par: solvedDaily(puzzle)?.par ?? par };
  }

  /** Ends the threads. */
  close(): Promise<void> {
    return this.pool.close();
  }
}

/** A solver from the code of its threads, and the games' tables in base64. */
export function createSolver(
  resources: { worker: string; tables: Record<string, string> },
  log: Logger,
  now: () => number = Date.now,
): Solver {
  const tables = Object.fromEntries(
    Object.entries(resources.tables).map(([name, text]) => [name, Buffer.from(text, 'base64')]),
  );
  return new Solver(
    resources.worker,
    createLookups((name) => tables[name]),
    log,
    now,
    tables,
  );
}
