/**
 * Works out all that the analysis board shows of a position.
 * @module
 */
import { LRUCache } from 'lru-cache';
import {
  evaluationOf,
  type Findings,
  isThorough,
  type Study,
  sumOf,
} from '../engine/study/findings';
import type { Verdict } from '../engine/core/analysis';
import type { Puzzle } from '../engine/core/puzzle';
import { unwrap } from '../engine/core/result';
import type { Move, Position } from '../engine/core/rules';
import type { Caller } from '../threads/caller';
import type { JobOptions } from '../threads/queue';
import { whenIdle, withDeadline } from './pool';
import { LONG_MS, SHORTEN_MS, Solver, VERDICT_MS } from './solver';

/** Shares of a long study's time by which its verdicts, and then its counts, must be done. */
const LONG_SHARES = { verdicts: 0.7, counts: 0.85 };

/** Past the deadline, quick searches go on until this many moves have proved too hard for one. */
const MAX_LATE_FAILURES = 4;

/** The longest wait behind a client's other requests that is not taken from the time for verdicts. */
const MAX_FREE_WAIT_MS = 40_000;

/** Studies positions. A study is kept for a while, so that selecting a piece does not repeat it. */
export class Analyst {
  private readonly studies = new LRUCache<string, Findings>({
    max: 200,
    ttl: 300_000,
  });

  /** @param longMs - is the time for a long study. */
  constructor(
    private readonly solver: Solver,
    private readonly longMs: number = LONG_MS,
  ) {}

  /** A recent study of the position, if it had as much time as is now asked for. */
  recent(puzzle: Puzzle, position: Position, isLong: boolean): Findings | undefined {
    const known = this.studies.get(`${puzzle.key} ${position.join()}`);
    return known && (known.isLong || !isLong || isThorough(known.study)) ? known : undefined;
  }

  /**
   * The verdict after each move. Two searches run at a time. No long one begins after the deadline,
   * but easy moves are judged even then, since a busy server must not make them unknown.
   */
  private async verdicts(
    puzzle: Puzzle,
    positions: readonly Position[],
    optionsAt: (share: number) => JobOptions,
  ): Promise<Verdict[]> {
    const { solver } = this;
    const verdictOf = (position: Position): Verdict =>
      solver.cached(puzzle)(position, 'verdict')?.verdict ?? 'unknown';
    const { deadline } = optionsAt(1);
    let lateFailures = 0;
    // The first pass is quick searches alone, so that one hard move cannot hide the easy ones.
    for (const isQuick of [true, false]) {
      const waiting = positions.filter((position) => verdictOf(position) === 'unknown');
      const work = async (): Promise<void> => {
        while (waiting.length) {
          const isLate = performance.now() >= deadline;
          if (isLate && (!isQuick || lateFailures >= MAX_LATE_FAILURES)) return;
          const options = optionsAt(isQuick ? 0 : Math.min(1, 2 / waiting.length));
          const position = waiting.shift() as Position;
          const { verdict } = await solver.analyse(puzzle, position, 'verdict', options);
          if (isLate && verdict === 'unknown') lateFailures++;
        }
      };
      await Promise.all([work(), work()]);
    }
    return positions.map(verdictOf);
  }

  /** A win that begins with one of `moves`, if the cache has one for a position in `after`. */
  private winThrough(
    puzzle: Puzzle,
    moves: readonly Move[],
    after: readonly Position[],
  ): Move[] | undefined {
    const analyses = after.map((position) => this.solver.cached(puzzle)(position, 'verdict'));
    const index = analyses.findIndex((analysis) => analysis?.verdict === 'winnable');
    return index < 0 ? undefined : [moves[index], ...(analyses[index]?.line ?? [])];
  }

  /**
   * Studies a position for a request that arrived at `began`, on the clock of `performance.now`.
   * Time that it has waited since then is taken from counting, but verdicts keep their usual time.
   * So the last of thirty pupils behind one address learns of each move what the first does.
   */
  async study(
    puzzle: Puzzle,
    position: Position,
    isLong: boolean,
    began: number,
    caller: Caller,
  ): Promise<Study> {
    const { solver, longMs } = this;
    const { rules } = puzzle;
    if (rules.isWon(position)) return { verdict: 'winnable', wins: 1n, moves: [] };
    const [verdictsEnd, countsEnd, end] = isLong
      ? [LONG_SHARES.verdicts * longMs, LONG_SHARES.counts * longMs, longMs]
      : [VERDICT_MS, 1.5 * VERDICT_MS, 1.5 * VERDICT_MS];
    const waited = Math.min(performance.now() - began, MAX_FREE_WAIT_MS);
    /** Options for a job that may use a share of what is left until `ms` after the beginning. */
    const until = (ms: number, share: number = 1): JobOptions =>
      (isLong ? whenIdle : withDeadline)(share * (began + ms - performance.now()), caller);
    const forVerdicts = (share: number): JobOptions =>
      until(Math.max(verdictsEnd, waited + VERDICT_MS), share);

    const moves = rules.moves(position);
    const after = moves.map((move) => unwrap(rules.apply(position, move)));
    const own = await solver.analyse(puzzle, position, 'verdict', forVerdicts(0.5));
    const verdicts =
      own.verdict === 'lost'
        ? after.map((): Verdict => 'lost')
        : await this.verdicts(puzzle, after, forVerdicts);
    const open = after.filter((_, index) => verdicts[index] !== 'lost');
    // A count can settle a verdict that the search left open, and then it keeps its time too.
    const countsMs = Math.max(
      countsEnd,
      verdicts.includes('unknown') ? waited + 1.5 * VERDICT_MS : 0,
    );
    const counts = open.length ? await solver.countWins(puzzle, open, until(countsMs)) : [];
    const evaluated = moves.map((move, index) => ({
      move,
      ...evaluationOf(verdicts[index], counts[open.indexOf(after[index])]),
    }));

    const study: Study = { ...sumOf(evaluated), moves: evaluated };
    const win = own.verdict === 'winnable' ? own.line : this.winThrough(puzzle, moves, after);
    if (win) {
      const options = isLong ? until(end) : withDeadline(SHORTEN_MS, caller);
      study.verdict = 'winnable';
      study.shortest = await solver.shortest(puzzle, position, win, options);
    }
    this.studies.set(`${puzzle.key} ${position.join()}`, { study, isLong });
    return study;
  }
}
