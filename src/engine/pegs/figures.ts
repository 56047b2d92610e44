/**
 * The classic figures of the English board.
 * @module
 */

/** The pegs of each figure, in order. Each can end on the centre. */
export const FIGURES: ReadonlyMap<string, readonly number[]> = new Map([
  ['cross', [5, 9, 10, 11, 17, 24]],
  ['plus', [5, 10, 15, 16, 17, 18, 19, 24, 29]],
  ['fireplace', [1, 2, 3, 4, 5, 6, 9, 10, 11, 16, 18]],
  ['pyramid', [5, 9, 10, 11, 15, 16, 17, 18, 19, 21, 22, 23, 24, 25, 26, 27]],
  ['arrow', [2, 4, 5, 6, 8, 9, 10, 11, 12, 17, 24, 28, 29, 30, 31, 32, 33]],
  [
    'diamond',
    [2, 4, 5, 6, 8, 9, 10, 11, 12, 14, 15, 16, 18, 19, 20, 22, 23, 24, 25, 26, 28, 29, 30, 32],
  ],
]);
