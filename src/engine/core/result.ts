/**
 * Expected failures as values.
 * @module
 */
import type { Message } from './message';

/** Why something could not be done. */
export interface Failure {
  ok: false;
  reason: Message;
}

/** A value, or the reason that there is none. */
export type Result<T> = { ok: true; value: T } | Failure;

/** Wraps a value as a success. */
export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

/** Wraps a reason as a failure. */
export function refuse(reason: Message): Failure {
  return { ok: false, reason };
}

/** The value of a result that cannot fail unless the program is wrong. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(JSON.stringify(result.reason));
  return result.value;
}
