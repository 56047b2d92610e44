/**
 * Plays in Chromium with no connection, and writes what then waits on the device as a sample for the tests.
 * Usage: `ts-node scripts/make-press-sample.ts dist/pegs-and-tiles.cjs test/samples/waiting-presses-2.json`
 */
import { rmSync, writeFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { chromiumOptions, launch, scratchFolder } from './launch';

const GAMES = {
  '/pegs?figure=cross': [10, 12, 24, 10, 9, 11, 12, 10, 5, 17],
  '/': [19, 17, 30, 18, 'undo', 6, 18],
};

async function main(build: string, file: string): Promise<void> {
  const folder = scratchFolder();
  const server = await launch([process.execPath, build], { DATA_DIR: folder });
  const browser = await chromium.launch(chromiumOptions());
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.route('**/*', (route) =>
    route.request().method() === 'POST' ? route.abort() : route.continue(),
  );
  for (const [path, values] of Object.entries(GAMES)) {
    await page.goto(server.url + path);
    await page.waitForSelector('body.instant');
    await page.click('#more > summary');
    for (const value of values) await page.click(`button[value="${value}"]:not([name=goto])`);
  }
  const sample = await page.evaluate(() => ({
    time: Date.now(),
    localStorage: { ...localStorage },
  }));
  writeFileSync(file, `${JSON.stringify(sample, null, 2)}\n`);
  await browser.close();
  await server.stop();
  rmSync(folder, { recursive: true });
}

void main(process.argv[2], process.argv[3]);
