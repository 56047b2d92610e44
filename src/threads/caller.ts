/**
 * Says for whom slow work is done.
 * @module
 */

/** The request that a job is run for. */
export interface Caller {
  /** The IP address that queues and limits count the request under. */
  client: string;
  /** Aborts when nobody waits for the answer any longer. Without it, the work is always finished. */
  signal?: AbortSignal;
}
