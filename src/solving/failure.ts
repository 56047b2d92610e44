/**
 * Lets a page go on when the solver fails.
 * @module
 */
import { JobFailure } from '../threads/errors';

/** The result of `work`, or `undefined` if the solver failed or is overloaded. */
export async function unlessFailed<T>(work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof JobFailure) return undefined;
    throw error;
  }
}
