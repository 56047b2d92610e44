/**
 * The former place of a type that is in `threads/queue.ts`.
 * @module
 */
export type { JobOptions } from '../threads/queue';
