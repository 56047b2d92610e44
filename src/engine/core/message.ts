/**
 * What the engine has to say, as data. The views put it into the player's language.
 * @module
 */
import type english from '../../../data/messages/en.json';

/** The name of a message, in every language. */
export type MessageKey = keyof typeof english;

/** The value of a placeholder in a message. */
export type Detail = string | number | Message | Phrase;

/** A message's key, and the values of its placeholders. Saved games hold messages in this form. */
export interface Message {
  kind: MessageKey;
  /** The whole message, if it has been translated already. */
  inWords?: string;
  [detail: string]: Detail | undefined;
}

/** A detail that code formats, rather than a translation. */
export type Phrase =
  /** Holes, joined by dashes and labelled as the player likes: `19-17` or `f4-d4`. */
  | { kind: 'holes'; cells: readonly number[] }
  /** `a, b or c`; `a, b and c`. */
  | { kind: 'either' | 'all'; items: readonly Detail[] }
  /** A user's own text, in quotation marks. */
  | { kind: 'quote'; text: string }
  /** A day, given as `YYYY-MM-DD`. */
  | { kind: 'date'; date: string };

/** One hole, or a path through several. */
export function holes(...cells: number[]): Phrase {
  return { kind: 'holes', cells };
}

/** A choice among `items`. */
export function either(items: readonly Detail[]): Phrase {
  return { kind: 'either', items };
}

/** A list of all `items`. */
export function all(items: readonly Detail[]): Phrase {
  return { kind: 'all', items };
}

/** A user's text, cut short enough to stand in a message. */
export function quote(text: string): Phrase {
  const letters = [...text.trim().replace(/\p{Cc}/gu, ' ')];
  return { kind: 'quote', text: letters.slice(0, 20).join('') + (letters.length > 20 ? '…' : '') };
}
