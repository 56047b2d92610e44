/**
 * Short codes that people read and type.
 * @module
 */
import { randomInt } from 'node:crypto';

/** Crockford's base 32, in which no two letters look alike. */
const CODE_LETTERS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** A new code of this many letters. */
export function randomCode(length: number): string {
  return Array.from({ length }, () => CODE_LETTERS[randomInt(32)]).join('');
}
