/** Keeps a group's results up to date. */
import { htmx } from '../htmx';

const REFRESH_MS = 3000;

async function keepFresh(target: HTMLElement, url: string): Promise<void> {
  for (let shown; ;) {
    await new Promise((resolve) => setTimeout(resolve, REFRESH_MS));
    if (document.hidden) continue;
    try {
      const signal = AbortSignal.timeout(3 * REFRESH_MS);
      const reply = await fetch(url, { headers: { 'HX-Request': 'true' }, signal });
      // The group is gone, or another player has the device, so the names must leave the screen.
      if (reply.status === 404 || reply.status === 409) return location.reload();
      const text = await reply.text();
      target.toggleAttribute('data-stale', !reply.ok);
      if (!reply.ok || text === shown) continue;
      shown = text;
      await htmx.swap({ text, sourceElement: target, target, swap: 'innerMorph' });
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
