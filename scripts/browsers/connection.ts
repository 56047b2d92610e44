/**
 * Plays seeded games in three browsers through a proxy that is slowed, cut and restored at random,
 * while the page is reloaded and the server is killed. Each saved game must have every press once.
 * `RUNS` is the number of games in each browser.
 */
import { deepEqual } from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { puzzleWithKey } from '../../src/engine/address';
import { formatNumbered } from '../../src/engine/core/line';
import { addressOf } from '../../src/engine/core/puzzle';
import { pick, type Random, seeded } from '../../src/engine/core/random';
import { newPlay, type Play, positionOf } from '../../src/engine/play/play';
import { reduce } from '../../src/engine/play/reduce';
import { playUrl } from '../../src/views/links';
import { launch, type Launched, scratchFolder } from '../launch';
import { eventually, openChromium, openFirefox, openWebKit } from './drivers';
import { button, cell, Page } from './page';
import { type Proxy, startProxy } from './proxy';

const RUNS = Number(process.env.RUNS ?? 3);
const PRESSES = 8;

const folder = scratchFolder();
let server: Launched;
let proxy: Proxy;

function startServer(): Promise<Launched> {
  return launch([process.execPath, join(__dirname, '../../dist/pegs-and-tiles.cjs')], {
    DATA_DIR: folder,
  });
}

before(async () => {
  server = await startServer();
  proxy = await startProxy(server.url);
});
after(async () => {
  proxy.close();
  await server.stop();
  rmSync(folder, { recursive: true });
});

/** Opens a page, and waits until its script plays instantly. */
async function open(page: Page, { puzzle }: Play): Promise<void> {
  await page.open(playUrl(puzzle));
  await page.shows('body.instant');
}

/** Makes a random jump or takes one back, on the page and in the model of the game. */
async function pressAtRandom(page: Page, play: Play, random: Random): Promise<Play> {
  if (play.current.cursor && !random(4)) {
    await page.read(button('undo'), 'it.click()');
    return reduce(play, { type: 'undo' }).play;
  }
  const moves = play.puzzle.rules.moves(positionOf(play));
  if (!moves.length) return play;
  const { from, to } = pick(random, moves);
  await page.read(cell(from), 'it.ariaPressed || it.click()');
  await page.read(cell(to), 'it.click()');
  return reduce(play, { type: 'drag', from, to }).play;
}

async function playThroughTrouble(page: Page, run: number): Promise<void> {
  const random = seeded(`connection ${run}`);
  // Each run has a puzzle of its own.
  let play = newPlay(
    puzzleWithKey(`pegs?empty=${1 + (run % 33)}&finish=${1 + Math.floor(run / 33)}`),
  );
  await open(page, play);
  await eventually('the page is cached', () =>
    page.driver.read('caches.match(location.href).then(Boolean)'),
  );

  const killAt = run % 3 ? -1 : random(PRESSES);
  let restarted: Promise<Launched> | undefined;
  for (let press = 0; press < PRESSES; press++) {
    if (!random(2))
      proxy.loses = pick(random, ['nothing', 'nothing', 'replies', 'everything'] as const);
    proxy.delayMs = pick(random, [0, 0, 100, 400]);
    play = await pressAtRandom(page, play, random);
    await sleep(random(120));
    if (press === killAt) restarted = server.stop('SIGKILL').then(startServer);
    if (!random(6)) await open(page, play);
  }
  server = (await restarted) ?? server;
  Object.assign(proxy, { target: server.url, loses: 'nothing', delayMs: 0 });
  await page.shows('#board:not([data-unsaved])');

  const { games } = await page.driver.read<{ games: { puzzle: string }[] }>(
    `fetch('/you/export').then((reply) => reply.json())`,
  );
  const { current, earlier, effort } = Object(
    games.find(({ puzzle }) => puzzle === addressOf(play.puzzle)),
  );
  deepEqual(
    [current.moves, current.cursor, effort.takeBacks, earlier],
    [formatNumbered(play.current.line.moves), play.current.cursor, play.effort?.takeBacks ?? 0, []],
  );
}

const BROWSERS = { Chromium: openChromium, Firefox: openFirefox, WebKit: openWebKit };
Object.entries(BROWSERS).forEach(([name, openBrowser], index) => {
  void describe(`${name} with a poor connection`, () => {
    let page: Page;
    before(async () => (page = new Page(await openBrowser(), proxy.url)));
    after(() => page.driver.close());
    for (let run = index * RUNS; run < (index + 1) * RUNS; run++) {
      void test(`run ${run + 1} loses no move, and plays none twice`, () =>
        playThroughTrouble(page, run));
    }
  });
});
