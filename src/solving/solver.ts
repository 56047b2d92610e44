/**
 * Answers the coach's questions and makes puzzles: from what is known, or on other threads.
 * When a call's signal aborts, its work is dropped and it rejects with the signal's reason.
 * @module
 */
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { Analyse, CachedAnalysis } from '../engine/coach/advice';
import { cachedReview, isComplete, review, type Review } from '../engine/coach/review';
import type { Analysis, Depth } from '../engine/core/analysis';
import { countPieces, type Position } from '../engine/core/game';
import { formatMoves, type Line } from '../engine/core/line';
import { labelled, type Level, type Puzzle } from '../engine/core/puzzle';
import { ok, type Result } from '../engine/core/result';
import type { Daily } from '../engine/daily/puzzle';
import type { GameName } from '../engine/games/names';
import type { Finishes } from '../engine/games/pegs/solver/finishes';
import type { Proof } from '../engine/games/pegs/solver/proofs/types';
import type { Assessment } from '../engine/lessons/assess';
import type { LessonStep } from '../engine/lessons/lessons';
import { AnalysisCache, answers, type LookUp } from './cache';
import type { GenerateOptions, Job } from './jobs';
import { unpack } from './packed';
import { parLine } from './par';
import { inTurn, ThreadPool, whenFree, within } from './pool';
import type { Ending, JobOptions } from './queue';

/** The time for a verdict or a hint, which leaves room to answer within a second. */
export const VERDICT_MS = 850;
/** The time for a solution, a review or a proof, which leaves room to answer within three. */
export const SOLUTION_MS = 2700;
/** The time for thinking on. A search this long runs only on threads that nobody else needs. */
export const LONG_MS = 15_000;
/** The time that a hint spends on finding fewer turns. */
const SHORTEN_MS = 250;
/** With no more pegs than this that search ends by itself, so it may use all of a hint's time. */
const FEW_PEGS = 20;

/** The solver that all players share. */
export class Solver {
  private readonly pool: ThreadPool;
  private readonly cache: AnalysisCache;
  /** Reviews that ran out of time, so that each step of a replay does not search again. */
  private readonly gaveUp = new LRUCache<string, { ms: number; found: Review }>({
    max: 1000,
    ttl: 600_000,
  });

  constructor(workerCode: string, lookUp: LookUp, log: Logger) {
    this.pool = new ThreadPool(workerCode, log);
    this.cache = new AnalysisCache(lookUp);
  }

  /** What is at hand about the positions of a puzzle. */
  recall(puzzle: Puzzle): CachedAnalysis {
    return (position, depth) => {
      const analysis = this.cache.get(puzzle, position);
      return answers(analysis, depth) ? analysis : undefined;
    };
  }

  /** Searches briefly, and then on the given terms. It takes the time used from `terms.ms`. */
  private async analyse(
    puzzle: Puzzle,
    position: Position,
    depth: Depth,
    terms: JobOptions,
  ): Promise<Analysis> {
    const { cache, pool } = this;
    let known = cache.get(puzzle, position);
    let hasFailed = false;
    async function search(run: (job: Job<'solve'>) => Promise<Ending<'solve'>>): Promise<number> {
      const input = { key: puzzle.key, position, depth, lost: known.verdict === 'lost' };
      const { reply, failed = false } = await run({ kind: 'solve', input });
      if (reply)
        cache.add(puzzle, position, reply.value, answers(reply.value, depth) ? 0 : reply.ms);
      known = cache.get(puzzle, position);
      hasFailed ||= failed;
      return reply?.ms ?? Infinity;
    }
    const tried = cache.tried(puzzle, position);
    if (!answers(known, depth) && !tried) await search((job) => pool.briefly(job, terms.signal));
    // A verdict is sought again only with clearly more time. Whoever waits in turn gets a new try.
    const isWorthIt =
      terms.ms === undefined ? terms.deadline - performance.now() > 1.5 * tried : terms.ms > 0;
    if (!answers(known, depth) && isWorthIt) {
      const used = await search((job) => pool.atLength(job, terms));
      if (terms.ms) terms.ms -= used;
    }
    return hasFailed && known.verdict === 'unknown' ? { ...known, failed: true } : known;
  }

  /** Questions about a puzzle that share `ms` from now. An easy one is answered even after that. */
  ask(puzzle: Puzzle, ms: number, signal: AbortSignal): Analyse {
    const terms = ms >= LONG_MS ? whenFree(ms, signal) : within(ms, signal);
    return (position, depth) => this.analyse(puzzle, position, depth, terms);
  }

  /**
   * The analysis for a hint or a solution, whose win has the fewest turns known. It waits its turn
   * for a full `ms`. `landed` is the hole that the last jump ended on, or 0.
   */
  async advise(
    puzzle: Puzzle,
    position: Position,
    landed: number,
    depth: Depth,
    ms: number,
    signal: AbortSignal,
  ): Promise<Analysis> {
    const par = parLine(puzzle, position, landed);
    if (par) return { verdict: 'winnable', line: par, settled: true };
    const terms = ms >= LONG_MS ? whenFree(ms, signal) : inTurn(ms, signal);
    const analysis = await this.analyse(puzzle, position, depth, terms);
    if (puzzle.game !== 'pegs' || analysis.verdict !== 'winnable') return analysis;

    // Any win will do, so a shorter one is not worth a wait in turn.
    const takesTheRest = ms > VERDICT_MS || countPieces(position) <= FEW_PEGS;
    const shortenMs = takesTheRest ? Math.max(SHORTEN_MS, terms.ms ?? 0) : SHORTEN_MS;
    const input = { key: puzzle.key, position, line: analysis.line, landed };
    const { reply } = await this.pool.search({ kind: 'shorten', input }, within(shortenMs, signal));
    const line = reply?.value.line ?? input.line;
    this.cache.prefer(puzzle, position, line);
    return { verdict: 'winnable', line, settled: true };
  }

  /** Where the game that played `line` was lost, if that is proved already. */
  recallReview(puzzle: Puzzle, line: Line): Review | undefined {
    const found = cachedReview(this.recall(puzzle), line.positions);
    return isComplete(found, line.positions) ? found : undefined;
  }

  /**
   * Where the game that played `line` was lost, as far as `ms` can prove it. With no more than a
   * verdict's time it answers in time, and otherwise it waits its turn.
   */
  async review(
    puzzle: Puzzle,
    line: Line,
    signal: AbortSignal,
    ms: number = SOLUTION_MS,
  ): Promise<Review> {
    const id = `${puzzle.key} ${formatMoves(line.moves)}`;
    const known = cachedReview(this.recall(puzzle), line.positions);
    if (isComplete(known, line.positions)) return known;
    const earlier = this.gaveUp.get(id);
    if (earlier && earlier.ms >= ms) return earlier.found;
    const asking =
      (terms: JobOptions): Analyse =>
      (position, depth) =>
        this.analyse(puzzle, position, depth, terms);
    const termsFor = ms >= LONG_MS ? whenFree : ms > VERDICT_MS ? inTurn : within;
    const sides = [asking(termsFor(ms, signal)), asking(termsFor(ms, signal))] as const;
    const found = await review(asking(inTurn(0, signal)), sides, line.positions, known);
    if (!found.failed && !isComplete(found, line.positions)) this.gaveUp.set(id, { ms, found });
    return found;
  }

  /** The simplest proof that a peg position is lost. There is none if it is winnable or undecided. */
  async explain(
    puzzle: Puzzle,
    position: Position,
    signal: AbortSignal,
  ): Promise<Proof | undefined> {
    if (puzzle.game !== 'pegs') return undefined;
    if (this.cache.get(puzzle, position).verdict === 'winnable') return undefined;
    const job = { kind: 'explain', input: { key: puzzle.key, position } } as const;
    const { reply, failed } = await this.pool.search(job, inTurn(SOLUTION_MS, signal));
    if (failed && !reply?.value) throw new Error('The solver’s thread died');
    return reply?.value;
  }

  /** The holes that the last peg can finish on, from the start of a peg puzzle. */
  async finishes(puzzle: Puzzle, signal: AbortSignal): Promise<Finishes> {
    const job = { kind: 'finishes', input: { key: puzzle.key, position: puzzle.start } } as const;
    const { reply } = await this.pool.search(job, within(SOLUTION_MS, signal));
    return reply?.value ?? { holes: [], complete: false };
  }

  /** How a position of a lesson's step stands. If it is lost, `before` is the one before it. */
  async assess(
    { id }: LessonStep,
    position: Position,
    before: Position | undefined,
    signal: AbortSignal,
  ): Promise<Assessment> {
    const job = { kind: 'assess', input: { id, position, before } } as const;
    return (await this.pool.search(job, within(VERDICT_MS, signal))).reply?.value ?? {};
  }

  /** A new puzzle with the board and goal of `like`, labelled with its level. */
  async generate(
    like: Puzzle,
    level: Level,
    seed: string,
    signal: AbortSignal,
    options?: GenerateOptions,
  ): Promise<Result<Puzzle>> {
    const input = { key: like.key, level, seed, options };
    const made = await this.pool.make({ kind: 'generate', input }, signal);
    return made.ok ? ok(labelled(unpack(made.value), 'level', level)) : made;
  }

  /** The daily puzzle of a date. */
  async daily(game: GameName, date: string, signal?: AbortSignal): Promise<Daily> {
    const made = await this.pool.make({ kind: 'daily', input: { game, date } }, signal);
    return { ...made, puzzle: unpack(made.puzzle) };
  }

  /** Ends the threads. */
  close(): Promise<void> {
    return this.pool.close();
  }
}
