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
export const isPlayPage = (): boolean => !!find('#stage [name=stamp]');

/** The stamp that the page's forms carry. */
export const currentStamp = (): string | undefined =>
  find<HTMLInputElement>('#stage [name=stamp]')?.value;

/** The path that the site lives under, such as `/games`, or nothing. */
export const basePath = (): string => find('.brand')!.getAttribute('href')!.slice(0, -1);

/** Looks up a message in the page's language. The server puts these in a meta tag. */
export const translate = (key: `script.${string}`): string =>
  JSON.parse(find<HTMLMetaElement>('meta[name=words]')!.content)[key];

/** Shows a message in a new element, so that screen readers announce a repeated one too. */
export function showMessage(text: string, className = ''): void {
  const span = Object.assign(document.createElement('span'), { textContent: text, className });
  find('#live #message')?.replaceChildren(span);
}
