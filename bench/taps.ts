/** How long a tap takes to show, in Chromium with a slowed processor and a slow connection. */
import { join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { startProxy } from '../scripts/browsers/proxy';
import { chromiumOptions } from '../scripts/launch';
import { seeded } from '../src/engine/core/random';
import { playAtRandom, puzzleOf } from './games';
import { median, ms, printTable, quantile } from './report';
import { launchArchive, using } from './servers';

const ROUND_TRIP_MS = 400;
const SLOWDOWN = 4;
const GAMES = { 'English board': '/pegs', '9×9 board': '/pegs?board=square9', Tiles: '/tiles' };

/** Notes the time from each lifted finger until the frame that shows a change of the board is done. */
const STOPWATCH = `
  window.times = [];
  addEventListener('pointerup', ({ timeStamp }) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => times.push(performance.now() - timeStamp);
        port2.postMessage(0);
      });
    });
    observer.observe(document.querySelector('#board'), { subtree: true, attributeFilter: ['data-state', 'aria-pressed'] });
  }, true)`;

/** The times of the taps of a random game. */
async function timeTaps(page: Page, path: string): Promise<number[]> {
  await page.goto(path);
  await page.waitForFunction(() => Object.keys(localStorage).join().includes('note list'));
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.evaluate(STOPWATCH);
  for (const { from, to } of playAtRandom(puzzleOf(path), seeded(path), 20).moves) {
    const isSelected = await page.locator(`[data-cell="${from}"][aria-pressed]`).count();
    for (const cell of isSelected ? [to] : [from, to]) {
      await page.tap(`[data-cell="${cell}"]`);
      await page.waitForTimeout(300);
    }
  }
  return page.evaluate('times');
}

export async function benchTaps(scratch: string): Promise<void> {
  const rows = await using(launchArchive(join(scratch, 'taps')), async ({ url }) => {
    const proxy = Object.assign(await startProxy(url), { delayMs: ROUND_TRIP_MS });
    const browser = await chromium.launch(chromiumOptions());
    const found = [];
    for (const [name, path] of Object.entries(GAMES)) {
      const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
      const page = await browser.newPage({ ...phone, baseURL: proxy.url });
      const times = await timeTaps(page, path);
      found.push([name, times.length, ms(median(times)), ms(quantile(times, 0.9))]);
      await page.close();
    }
    await browser.close();
    proxy.close();
    return found;
  });
  printTable('Taps', ['Game', 'Taps', 'Median', 'p90'], rows);
}
