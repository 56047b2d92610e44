/**
 * The one way in which a dead thread is reported. A timeout is no failure: it is an unknown verdict.
 * @module
 */

/** A job got no reply, because its thread died or the server is stopping. */
export class SolverFailure extends Error {}

/** The result of `work`, or nothing if the solver failed. It is for pages that can do without it. */
export async function unlessFailed<T>(work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof SolverFailure) return undefined;
    throw error;
  }
}
