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
const MOVES = 20;
/** A quick player's time between taps. */
const PAUSE_MS = 500;

/** Notes the time from each lifted finger until the frame that shows a change of the board is done. */
const STOPWATCH = `
  window.times = [];
  addEventListener('pointerup', ({ timeStamp }) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      const stop = () => times.push(performance.now() - timeStamp);
      requestAnimationFrame(() => scheduler.postTask(stop, { priority: 'user-blocking' }));
    });
    observer.observe(document.querySelector('#board'), { subtree: true, attributeFilter: ['data-state', 'aria-pressed'] });
  }, true)`;

/** The baseline: a page that does next to nothing with a tap. */
const BARE_PAGE = `<meta name="viewport" content="width=device-width"><div id="board">
  <button data-cell="1" onpointerup="this.textContent = this.dataset.state = times.length">-</button></div>`;

async function startTiming(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.evaluate(STOPWATCH);
}

/** Taps by position, since Playwright's checks of a target would run inside the timed event. */
async function tap(page: Page, cell: number): Promise<void> {
  const { x, y, width, height } = (await page.locator(`[data-cell="${cell}"]`).boundingBox())!;
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.waitForTimeout(PAUSE_MS);
}

async function tapBarePage(page: Page): Promise<void> {
  await page.setContent(BARE_PAGE);
  await startTiming(page);
  for (let count = 0; count < 2 * MOVES; count++) await tap(page, 1);
}

async function playRandomGame(page: Page, path: string): Promise<void> {
  await page.goto(path);
  // The pages for offline play are downloaded first, and their clock is cached last.
  while (!(await page.evaluate(async () => !!(await caches.match('/offline/clock')))))
    await page.waitForTimeout(100);
  await startTiming(page);
  for (const { from, to } of playAtRandom(puzzleOf(path), seeded(path), MOVES).moves) {
    if (!(await page.locator(`[data-cell="${from}"][aria-pressed]`).count())) await tap(page, from);
    await tap(page, to);
  }
}

const PLAYERS: Record<string, (page: Page) => Promise<void>> = {
  'One bare button': tapBarePage,
  'English board': (page) => playRandomGame(page, '/pegs'),
  '9×9 board': (page) => playRandomGame(page, '/pegs?board=square9'),
  Tiles: (page) => playRandomGame(page, '/tiles'),
};

export async function benchTaps(scratch: string): Promise<void> {
  const rows = await using(launchArchive(join(scratch, 'taps')), async ({ url }) => {
    const proxy = Object.assign(await startProxy(url), { delayMs: ROUND_TRIP_MS });
    const browser = await chromium.launch(chromiumOptions());
    const found = [];
    for (const [name, play] of Object.entries(PLAYERS)) {
      const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
      const page = await browser.newPage({ ...phone, baseURL: proxy.url });
      await play(page);
      const times = await page.evaluate<number[]>('times');
      found.push([name, times.length, ms(median(times)), ms(quantile(times, 0.9))]);
      await page.close();
    }
    await browser.close();
    proxy.close();
    return found;
  });
  printTable('Taps', ['Page', 'Taps', 'Median', 'p90'], rows);
}
