/**
 * Says for whom a thread is working.
 * @module
 */

/** The request that a job is run for. It aborts when that request has gone away. */
export type Caller = AbortSignal & { client?: string };
