/**
 * The former names of what is in `caller.ts`.
 * @module
 */
export { callerOf, queueSearches as inTurn } from './caller';
