import { currentStamp, find } from './dom';
import { htmx } from './htmx';

/** Asks for the saved position. The script for instant play cancels it, and fetches that itself. */
export const SYNC_EVENT = 'game:sync';

/** Removes the last part of a stamp, which differs in every response. */
const stateIn = (text: string): string => text.slice(0, text.lastIndexOf('.'));

/** Fetches the saved position, and shows it if the page is stale and no request is pending. */
export async function syncWithServer(isIdle: () => boolean): Promise<void> {
  const before = currentStamp();
  if (!before || !document.dispatchEvent(new Event(SYNC_EVENT, { cancelable: true }))) return;
  const stage = find<HTMLFormElement>('#stage')!;
  const player = find<HTMLInputElement>('#stage [name=as]')!.value;
  const text = await fetch(`${stage.getAttribute('action')}&as=${player}`, {
    headers: { 'HX-Request': 'true' },
  })
    .then((reply) => reply.text())
    .catch(() => '');
  const found = /name="stamp" value="(.*?)"/.exec(text)?.[1];
  if (!found || stateIn(found) === stateIn(before) || currentStamp() !== before || !isIdle())
    return;
  await htmx.swap({ text, sourceElement: stage, target: find('#live'), swap: 'innerMorph' });
}
