/**
 * Reading text as people type it.
 * @module
 */

/** More combining marks in a row than any script uses, and than any name may have. */
const MAX_MARKS = 64;

/**
 * Use this in place of `text.normalize(form)`, whose time grows with the square of the number of
 * combining marks in a row. It drops the marks of a run after the 64th.
 */
export function toNormalForm(text: string, form: 'NFC' | 'NFD' | 'NFKC'): string {
  // The two half-width voicing signs of Japanese are letters, but NFKC turns them into marks.
  const cut = (run: string): string => [...run].slice(0, MAX_MARKS).join('');
  // eslint-disable-next-line no-restricted-properties -- the runs are short by now.
  return text.replace(/[\uff9e\uff9f\p{M}]+/gu, cut).normalize(form);
}

/**
 * Gives text lower case, plain dashes, single spaces, and no invisible characters. A seed's puzzle
 * depends on the result, so this must never change.
 */
export function normaliseSeed(text: string): string {
  return toNormalForm(text, 'NFKC')
    .toLowerCase()
    .replace(/[\p{Pd}−⁃ー]/gu, '-')
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, '')
    .replaceAll('、', ',')
    .replaceAll('。', '.')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Turns the digits of any script into `0` to `9`. */
export function withPlainDigits(text: string): string {
  return text.replace(/(?!\d)\p{Nd}/gu, (digit) => {
    // Unicode keeps each script's digits in a run from 0 to 9, and some runs follow each other.
    let before = 0;
    while (/\p{Nd}/u.test(String.fromCodePoint(digit.codePointAt(0)! - before - 1))) before++;
    return `${before % 10}`;
  });
}

/** As {@link normaliseSeed}, and with plain digits, commas and semicolons. */
export function normalise(text: string): string {
  return withPlainDigits(normaliseSeed(text)).replaceAll('،', ',').replaceAll('؛', ';');
}

/** Splits normalised text at `separators`, ignoring a closing full stop and empty items. */
export function splitItems(text: string, separators: RegExp = /[ ,;]+/): string[] {
  return text.replace(/\.$/, '').split(separators).filter(Boolean);
}

/** The number that `text` spells in digits, or `NaN`. */
export function parseWholeNumber(text: string): number {
  // Nearly every number is plain already, and normalising is slow.
  const digits = /^\d+$/.test(text) ? text : normalise(text);
  return /^\d{1,15}$/.test(digits) ? Number(digits) : NaN;
}
