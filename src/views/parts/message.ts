/**
 * The line that says what has just happened, and the elements that fetch what is still to come.
 * @module
 */

/** The data of `parts/message`. */
export interface MessageView {
  text: string;
  refused: boolean;
  /** A quiet second line. */
  note: string | undefined;
  id: string;
  /** It is swapped in by itself, and the rest of the page stays. */
  alone: boolean;
}

/** The data of `parts/loader`: an element that fetches a fragment as soon as it is shown. */
export interface LoaderView {
  url: string;
  id: string;
}

/** An id that the page does not have yet, so that a morph replaces the element that bears it. */
export function uniqueId(): string {
  return `n${Math.floor(Math.random() * 36 ** 5).toString(36)}`;
}

/** A message, which is announced even if it repeats the last. */
export function messageView(text: string, refused: boolean = false): MessageView {
  return { text, refused, note: undefined, id: uniqueId(), alone: false };
}

/** A loader of `url`. */
export function loaderView(url: string): LoaderView {
  return { url, id: uniqueId() };
}
