/**
 * Numbers and calculations as they are written on a board.
 * @module
 */
import type { Language } from './languages';

/** A number with a true minus sign in place of a hyphen. */
export function withMinusSign(value: number): string {
  return `${value}`.replace('-', '−');
}

/** The signs for multiplying and dividing, where a language's schools do not write `×` and `÷`. */
const SCHOOL_SIGNS: Partial<Record<Language, string>> = {
  de: '·:',
  es: '×:',
  it: '×:',
  nl: '×:',
  pl: '·:',
  ru: '·:',
};

/** A calculation with the signs that a language's schools use. */
export function withSchoolSigns(language: Language, calculation: string): string {
  const [times, divide] = SCHOOL_SIGNS[language] ?? '×÷';
  return calculation.replaceAll('×', times).replaceAll('÷', divide);
}

/** A calculation for a cell or a button. A long one is cut to its result, such as `= 1728`. */
export function shortCalculation(calculation: string): string {
  return calculation.length > 14 ? calculation.slice(calculation.indexOf('=')) : calculation;
}
