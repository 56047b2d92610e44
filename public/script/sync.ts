import { find, isPlayPage } from './dom';

declare const htmx: { swap(what: object): Promise<void> };

const stamp = (): string => find<HTMLInputElement>('#stage [name=stamp]')!.value;

/** Removes the last part of a stamp, which differs in every response. */
const stateIn = (text: string): string => text.slice(0, text.lastIndexOf('.'));

/** Fetches the saved position, and shows it if the page is stale and no request is pending. */
export async function syncWithServer(isIdle: () => boolean): Promise<void> {
  if (!isPlayPage()) return;
  const stage = find<HTMLFormElement>('#stage')!;
  const before = stamp();
  const text = await fetch(stage.getAttribute('action')!, { headers: { 'HX-Request': 'true' } })
    .then((reply) => reply.text())
    .catch(() => '');
  const found = /name="stamp" value="(.*?)"/.exec(text)?.[1];
  if (!found || stateIn(found) === stateIn(before) || stamp() !== before || !isIdle()) return;
  await htmx.swap({ text, sourceElement: stage, target: find('#live'), swap: 'innerMorph' });
}
