/**
 * Pages with parts that are too long to render at once. A template leaves a slot for each such part,
 * and the route fills the slots piece by piece, with pauses for other requests.
 * @module
 */
import type { Page } from './viewer';

/** Marks the place of a long part. Users' text is escaped, so it can never look like this. */
export const SLOT = '<!--slot-->';

/** A page whose body has one {@link SLOT} for each of its `parts`. */
export interface LongPage extends Page {
  parts: Iterable<string>[];
}

/** The HTML in pieces, with `parts` in its slots. */
export function* filled(html: string, parts: readonly Iterable<string>[]): Generator<string> {
  for (const [at, piece] of html.split(SLOT).entries()) {
    if (at) yield* parts[at - 1];
    yield piece;
  }
}

/** One piece for each item, which is rendered only when it is asked for. */
export function* piecesOf<T>(
  items: readonly T[],
  render: (item: T, index: number) => string,
): Generator<string> {
  for (const [index, item] of items.entries()) yield render(item, index);
}
