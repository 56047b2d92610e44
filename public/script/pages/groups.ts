/** Keeps a group's results up to date. */
import { htmx } from '../htmx';

const REFRESH_MS = 3000;

async function keepFresh(target: HTMLElement, url: string): Promise<void> {
  // The server answers 304 while the results are still of this version.
  for (let version = target.dataset.version ?? ''; ;) {
    await new Promise((resolve) => setTimeout(resolve, REFRESH_MS));
    if (document.hidden) continue;
    try {
      const signal = AbortSignal.timeout(3 * REFRESH_MS);
      const headers = { 'HX-Request': 'true', 'If-None-Match': version };
      const reply = await fetch(url, { headers, signal });
      // The group is gone, or another player has the device, so the names must leave the screen.
      if (reply.status === 404 || reply.status === 409) return location.reload();
      const text = await reply.text();
      target.toggleAttribute('data-stale', !reply.ok && reply.status !== 304);
      if (!reply.ok) continue;
      await htmx.swap({ text, sourceElement: target, target, swap: 'innerMorph' });
      version = reply.headers.get('ETag') ?? '';
    } catch {
      target.toggleAttribute('data-stale', true);
    }
  }
}

const results = document.querySelector<HTMLElement>('[data-refresh]');
if (results) void keepFresh(results, results.dataset.refresh!);

// Enter would press the form's first button, but this box belongs to the button for friends.
const ownName = document.querySelector<HTMLInputElement>('#own-name');
ownName?.addEventListener('keydown', (event) => {
  if (event.key !== 'Enter' || event.isComposing) return;
  event.preventDefault();
  ownName.form?.querySelector<HTMLElement>('[value=friends]')?.click();
});
