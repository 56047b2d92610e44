/**
 * Shares a queue between its users by round robin, so that one with many jobs delays only itself.
 *
 * @module
 */
import { SolverBusy } from './failure';

/** The most different jobs that one user may wait for. That leaves room for two school classes. */
export const MAX_WAITING_JOBS = 64;

interface Wait {
  user: string;
  jobId: string;
  round: number;
}

/** Gives each user one job in every round. */
export class FairShare {
  private readonly waits = new Set<Wait>();

  /**
   * Calls `queue` with the job's round, from 1 up, to use as its priority. Rejects with
   * {@link SolverBusy} if the user waits for too many jobs already.
   */
  async run<T>(user: string, jobId: string, queue: (round: number) => Promise<T>): Promise<T> {
    const wait = { user, jobId, round: this.roundOf(user, jobId) };
    this.waits.add(wait);
    try {
      return await queue(wait.round);
    } finally {
      this.waits.delete(wait);
    }
  }

  private roundOf(user: string, jobId: string): number {
    const all = [...this.waits];
    const own = new Map(
      all.filter((wait) => wait.user === user).map((wait) => [wait.jobId, wait.round]),
    );
    const shared = own.get(jobId);
    if (shared) return shared;
    if (own.size >= MAX_WAITING_JOBS) throw new SolverBusy('One client has too many jobs waiting');
    // Nobody joins the round under way, or users who keep coming back would never let it end.
    const current = all.reduce((first, { round }) => Math.min(first, round), all[0]?.round ?? 0);
    return Math.max(current, ...own.values()) + 1;
  }
}
