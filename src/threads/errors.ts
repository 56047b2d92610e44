/**
 * Why a job got no result. A search that runs out of time is no error: its verdict is unknown.
 * @module
 */

/** A job got no reply, because its thread died or the server is stopping. */
export class JobFailure extends Error {}

/** A job was not run, because too many others were waiting. */
export class Overloaded extends JobFailure {}

/** The result of `work`, or `undefined` if its job failed or was refused. */
export async function unlessFailed<T>(work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof JobFailure) return undefined;
    throw error;
  }
}
