/**
 * Reading text as people type it, and small helpers for writing it.
 * @module
 */

/** Lower case, plain digits and dashes, single spaces, and nothing invisible. */
export function tidy(text: string): string {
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

/** Splits tidy text at `separators`, ignoring a closing full stop and empty items. */
export function items(text: string, separators: RegExp = /[ ,;]+/): string[] {
  return text.replace(/\.$/, '').split(separators).filter(Boolean);
}

/** The number that `text` spells in digits, or `NaN`. */
export function wholeNumber(text: string): number {
  const digits = tidy(text);
  return /^\d{1,15}$/.test(digits) ? Number(digits) : NaN;
}

/** A user's text in quotation marks, cut short enough to stand in a message. */
export function quote(text: string): string {
  const letters = [...text.trim().replace(/\p{Cc}/gu, ' ')];
  return `“${letters.slice(0, 20).join('')}${letters.length > 20 ? '…' : ''}”`;
}

/** `1 peg`, `2 pegs`. */
export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** `a, b or c`. */
export function either(choices: readonly (string | number)[]): string {
  return choices.length < 2
    ? choices.join('')
    : `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`;
}

/** The text with a capital first letter. */
export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
