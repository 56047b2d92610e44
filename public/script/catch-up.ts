import { find, isPlayPage } from './dom';

declare const htmx: { swap(what: object): Promise<void> };

const stamp = (): string => find<HTMLInputElement>('#stage [name=stamp]')!.value;

/** A stamp without the part that is new in every reply. */
const stateIn = (text: string): string => text.slice(0, text.lastIndexOf('.'));

/** Fetches the true position, and shows it if the page is behind and no press is on its way. */
export async function catchUp(isIdle: () => boolean): Promise<void> {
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
