/**
 * The names of players.
 * @module
 */
import { toNormalForm } from '../engine/core/text';

/** The most characters in a name. */
export const MAX_NAME_LENGTH = 40;

/** A name as it is saved: on one line, with no controls that could reorder the text around it. */
export function tidyName(text: string): string {
  return toNormalForm(text, 'NFC')
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** Whether a tidied name has something to see, and is short enough. */
export function isName(name: string): boolean {
  // A character takes at most two code units, so a longer text need not be split up.
  if (name.length > 2 * MAX_NAME_LENGTH) return false;
  return /[^\s\p{Default_Ignorable_Code_Point}]/u.test(name) && [...name].length <= MAX_NAME_LENGTH;
}

/** The name, with a number after it if one of `others` has it too. It is cut to make room for that. */
export function distinctName(name: string, others: readonly { name: string }[]): string {
  const taken = new Set(others.map((other) => other.name.toLowerCase()));
  let distinct = name;
  for (let number = 2; taken.has(distinct.toLowerCase()); number++) {
    const ending = ` (${number})`;
    distinct =
      [...name]
        .slice(0, MAX_NAME_LENGTH - ending.length)
        .join('')
        .trimEnd() + ending;
  }
  return distinct;
}
