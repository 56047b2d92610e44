/**
 * Numbers and calculations as they are written on a board.
 * @module
 */

/** A number with a true minus sign in place of a hyphen. */
export function withMinusSign(value: number): string {
  return `${value}`.replace('-', '−');
}

/** A calculation as far as it fits on a cell or a button. Of a long one, that is only the result. */
export function shortCalculation(calculation: string): string {
  return calculation.length > 14 ? calculation.slice(calculation.indexOf('=')) : calculation;
}
