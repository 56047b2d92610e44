/**
 * Why a player could not be loaded or saved.
 * @module
 */

/** The store could not be read or written. */
export class StoreFailure extends Error {
  constructor(cause: unknown) {
    // The log shows a cause only if it is an error.
    super('The store failed', { cause: typeof cause === 'string' ? new Error(cause) : cause });
  }
}

/** A lock ran out before its write, so nothing was written. */
export class LockLost extends StoreFailure {
  constructor() {
    super('The lock ran out before the player was saved');
  }
}

/** A later release saved this player. */
export class NewerFormat extends Error {}
