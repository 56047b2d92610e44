/**
 * Answers the coach's questions: from a table, from the cache, or by a search on another thread.
 *
 * Every search first gets a few milliseconds on the quick lane, which settles most of them. Only
 * the rest go on to the long lane, so an easy question never waits behind a hard one.
 * @module
 */
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { review, type Ask, type Recall, type Review } from '../engine/coach';
import { keyOf, outcomeOf } from '../engine/game';
import type { Analysis, Goal, LookUp, Position, Puzzle } from '../engine/game';
import { formatMoves, type Line } from '../engine/line';
import { AnalysisCache, answers, merge, positionKey } from './cache';
import { Lane } from './lane';

/** Search times that leave room to answer within one second, and within three. */
export const VERDICT_MS = 850;
/** See {@link VERDICT_MS}. */
export const SOLUTION_MS = 2700;

const QUICK_POSITIONS = 150_000;
/** How long past its deadline a thread's answer is waited for. */
const GRACE_MS = 60;

/** Waits for `work`, but not beyond `deadline`. */
function until(deadline: number, work: Promise<void>): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, deadline + GRACE_MS - Date.now());
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** The solver that all players share. */
export class Solver {
  private readonly quick: Lane;
  private readonly long: Lane;
  private readonly cache = new AnalysisCache();
  private readonly running = new Map<string, Promise<void>>();
  /** Games whose proofs are in the cache, so that the steps of a replay need not search again. */
  private readonly reviewed = new LRUCache<string, true>({ max: 1000, ttl: 600_000 });

  constructor(
    workerCode: string,
    private readonly lookUp: LookUp,
    log: Logger,
  ) {
    this.quick = new Lane(workerCode, 1, 256, log);
    this.long = new Lane(workerCode, 2, 16, log);
  }

  private known(puzzle: Puzzle, position: Position): Analysis {
    const listed = this.lookUp(puzzle, position);
    if (listed?.settled) return listed;
    const { rules } = puzzle;
    const { analysis } = this.cache.get(rules, position);
    if (analysis.settled) return analysis;
    // A finished game takes no search to analyse.
    if (outcomeOf(rules, position) !== 'playing') {
      return rules.solve(position, { goal: 'full', spent: () => false });
    }
    return listed ? merge(listed, analysis) : analysis;
  }

  /** What is at hand about the positions of a puzzle. */
  recall(puzzle: Puzzle): Recall {
    return (position, goal) => {
      const analysis = this.known(puzzle, position);
      return answers(analysis, goal) ? analysis : undefined;
    };
  }

  /** Runs one search into the cache, or joins the same one under way. */
  private search(
    lane: Lane,
    puzzle: Puzzle,
    position: Position,
    goal: Goal,
    deadline: number,
  ): Promise<void> {
    const { rules } = puzzle;
    const isLong = lane === this.long;
    const key = `${isLong} ${goal} ${positionKey(rules, position)}`;
    let running = this.running.get(key);
    if (!running) {
      const lost = this.known(puzzle, position).verdict === 'lost';
      const positions = isLong ? Infinity : QUICK_POSITIONS;
      running = lane
        .run({ rules: rules.id, position, goal, lost, positions, deadline })
        .then((answer) => {
          if (!answer) return;
          // A search for the verdict that found it has not tried for the best line.
          const counts = isLong && !answers(answer.analysis, goal);
          this.cache.add(rules, position, answer.analysis, counts ? answer.tried : 0);
        })
        .finally(() => this.running.delete(key));
      this.running.set(key, running);
    }
    return until(deadline, running);
  }

  /** Questions about a puzzle that share `ms` from now; long searches may use `longMs` of it. */
  ask(puzzle: Puzzle, ms: number, longMs: number = ms): Ask {
    const began = Date.now();
    const stages = [
      { lane: this.quick, deadline: began + ms },
      { lane: this.long, deadline: began + longMs },
    ];
    return async (position, goal) => {
      for (const { lane, deadline } of stages) {
        if (answers(this.known(puzzle, position), goal)) break;
        // A search that failed is worth repeating only with clearly more time.
        const isWorthIt =
          deadline - Date.now() > 1.5 * this.cache.get(puzzle.rules, position).tried;
        if (isWorthIt) await this.search(lane, puzzle, position, goal, deadline);
      }
      return this.known(puzzle, position);
    };
  }

  /** Where the game that played `line` was lost. */
  async review(puzzle: Puzzle, line: Line): Promise<Review> {
    const key = `${keyOf(puzzle)} ${formatMoves(line.moves)}`;
    if (this.reviewed.has(key)) {
      const recall: Ask = async (position) => this.known(puzzle, position);
      const recalled = await review(recall, recall, line.positions);
      if (recalled.winnable) return recalled;
    }
    const [glance, ponder] = [this.ask(puzzle, SOLUTION_MS, 0), this.ask(puzzle, SOLUTION_MS)];
    const found = await review(glance, ponder, line.positions);
    this.reviewed.set(key, true);
    return found;
  }

  /** Ends the threads. */
  async close(): Promise<void> {
    await Promise.all([this.quick.close(), this.long.close()]);
  }
}
