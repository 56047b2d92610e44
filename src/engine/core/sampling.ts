/**
 * Rejection sampling of puzzles, by the chance that random play wins them.
 * @module
 */

/** The lowest and highest chance of a random win that a level accepts. */
export type Band = readonly [lowest: number, highest: number];

/** How much work a sampling may do. Seeded puzzles depend on these limits. */
export interface SamplingLimits {
  /** How often to draw, including draws that give nothing. */
  draws: number;
  /** How many candidates to measure. */
  candidates?: number;
}

/** The first candidate whose chance is in the band, or else the nearest one. */
export function sampleInBand<T>(
  [lowest, highest]: Band,
  { draws, candidates = 30 }: SamplingLimits,
  draw: () => { value: T; chance: number } | undefined,
): T | undefined {
  let best: { value?: T; miss: number } = { miss: Infinity };
  for (; draws > 0 && candidates > 0 && best.miss > 0; draws--) {
    const drawn = draw();
    if (!drawn) continue;
    candidates--;
    const miss = Math.max(lowest - drawn.chance, drawn.chance - highest);
    if (miss < best.miss) best = { value: drawn.value, miss };
  }
  return best.value;
}
