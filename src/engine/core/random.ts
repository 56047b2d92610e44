/**
 * Seeded randomness that gives the same numbers on every machine.
 * @module
 */

/** Returns a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** A generator seeded by text: an FNV-1a hash, then a counter through MurmurHash3's final mix. */
export function seeded(seed: string): Random {
  let state = 0x811c9dc5;
  for (let at = 0; at < seed.length; at++) {
    state = Math.imul(state ^ seed.charCodeAt(at), 0x01000193);
  }
  return (bound) => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) % bound;
  };
}

/** A 32-bit hash of a text, in base 36. It is not secure. */
export function shortHash(text: string): string {
  return seeded(text)(2 ** 32).toString(36);
}

/** One of the choices, of which there must be at least one. */
export function pick<T>(random: Random, choices: readonly T[]): T {
  return choices[random(choices.length)];
}
