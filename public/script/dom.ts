import { NEWCOMER } from '../../src/engine/play/newcomer';

export const find = <T extends HTMLElement = HTMLElement>(selector: string): T | null =>
  document.querySelector<T>(selector);

export const cells = (): HTMLButtonElement[] => [
  ...document.querySelectorAll<HTMLButtonElement>('#board button'),
];

/** The board cell that contains an event's target. */
export const cellOf = (target: EventTarget | null): HTMLButtonElement | null =>
  target instanceof Element ? target.closest('#board button') : null;

export const findButton = (name: string, value: string): HTMLElement | null =>
  find(`button[name=${name}][value=${value}]`);

export const holdsPiece = (cell: HTMLElement): boolean => cell.dataset.state !== 'empty';

/** Whether this is a play page, whose forms change a saved game. */
export const isPlayPage = (): boolean => !!find('#stage [name=origin]');

/** The path that the site lives under, such as `/games`, or nothing. */
export const basePath = (): string => find('.brand')!.getAttribute('href')!.slice(0, -1);

/** Looks up a message in the page's language. The server puts these in a meta tag. */
export const translate = (key: `script.${string}` | 'offline.unsaved'): string =>
  JSON.parse(find<HTMLMetaElement>('meta[name=words]')!.content)[key];

/** Shows a message in a new element, so that screen readers announce a repeated one too. */
export function showMessage(text: string, className = ''): void {
  const span = Object.assign(document.createElement('span'), { textContent: text, className });
  find('#live #message')?.replaceChildren(span);
}

/** The value of a cookie that scripts may read. */
export const cookie = (name: string): string | undefined =>
  new RegExp(`(?:^|; )${name}=([^;]*)`).exec(document.cookie)?.[1];

export function setCookie(name: string, value: string, days: number): void {
  document.cookie = `${name}=${value};path=${basePath() || '/'};max-age=${days * 86_400};samesite=lax`;
}

/**
 * Call this before posting as the player with this tag. A newcomer has no session yet, and two tabs
 * that post at once would get one each. With this cookie, the server gives both the same.
 */
export function markFirstMove(tag?: string): void {
  if (tag !== NEWCOMER || cookie('first-move')) return;
  const digits = [...crypto.getRandomValues(new Uint8Array(32))].map((byte) =>
    (byte % 16).toString(16),
  );
  setCookie('first-move', digits.join(''), 1);
}

/** Whether a cookie that is set can be read back. It is deleted at once. */
function acceptsCookie(): boolean {
  setCookie('probe', '1', 1);
  const isKept = !!cookie('probe');
  setCookie('probe', '', 0);
  return isKept;
}

/** Whether the browser keeps cookies. Chromium's `cookieEnabled` is true even when they are blocked. */
export const keepsCookies = (): boolean =>
  // eslint-disable-next-line compat/compat -- every browser has the property, though not all keep it true.
  navigator.cookieEnabled && (!!document.cookie || acceptsCookie());
