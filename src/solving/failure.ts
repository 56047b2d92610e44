/**
 * How a dead thread and overload are reported. A search that times out is neither: its verdict is unknown.
 * @module
 */

/** A job got no reply, because its thread died or the server is stopping. */
export class SolverFailure extends Error {}

/** A puzzle was not made, because too many others were waiting. The threads are sound. */
export class SolverBusy extends SolverFailure {}

/** The result of `work`, or nothing if the solver failed. It is for pages that can do without it. */
export async function unlessFailed<T>(work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof SolverFailure) return undefined;
    throw error;
  }
}
