/**
 * Why a job got no result. A search that runs out of time is no error: its verdict is unknown.
 * @module
 */

/** A job got no reply, because its thread died or the server is stopping. */
export class JobFailure extends Error {}

/** A job was not run, because too many others were waiting. */
export class Overloaded extends JobFailure {}
