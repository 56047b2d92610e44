/**
 * Reading text as people type it.
 * @module
 */

/** Gives text lower case, plain digits and dashes, single spaces, and no invisible characters. */
export function normalise(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\p{Pd}−⁃ー]/gu, '-')
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, '')
    .replaceAll('、', ',')
    .replaceAll('。', '.')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Splits normalised text at `separators`, ignoring a closing full stop and empty items. */
export function splitItems(text: string, separators: RegExp = /[ ,;]+/): string[] {
  return text.replace(/\.$/, '').split(separators).filter(Boolean);
}

/** The number that `text` spells in digits, or `NaN`. */
export function parseWholeNumber(text: string): number {
  const digits = normalise(text);
  return /^\d{1,15}$/.test(digits) ? Number(digits) : NaN;
}
