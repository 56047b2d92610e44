import {
  button,
  clickCells,
  describeInChromium,
  holdBack,
  settled,
  shows,
  useBrowser,
} from '../support/browser';
import { eventually } from '../support/server';

/** A thread that always runs out of time. No real position does on every machine. */
const UNSURE = `
  const { parentPort } = require('node:worker_threads');
  const value = { verdict: 'unknown', line: [], settled: false };
  parentPort.on('message', () => parentPort.postMessage({ value, stopped: true, ms: 1 }));`;

const PATH = '/pegs?pegs=1,2,9,18,19,30';

describeInChromium('a position that is too hard', () => {
  const open = useBrowser({ worker: UNSURE });

  test('a hint thinks on by itself, once', async () => {
    const page = await open(PATH);
    const release = await holdBack(page, (request) => request.postData()?.includes('think'));
    await button(page, 'hint').click();
    await shows(page, '#message', 'still thinking');
    release();
    await shows(page, '#message', 'not enough time');
    expect(await button(page, 'think').count()).toBe(0);
  });

  test('the coach thinks on through a selection, and stops when the player moves', async () => {
    const page = await open(PATH);
    const isLong = (request) => request.url().includes('think=long');
    const calledOff = [];
    page.on('requestfailed', (request) => isLong(request) && calledOff.push(request));
    await holdBack(page, isLong);
    const asked = page.waitForRequest(isLong);
    await button(page, 'coach').click();
    const first = await asked;
    await clickCells(page, 19);
    await settled(page);
    await shows(page, '#verdict', 'still thinking');
    expect(calledOff).toEqual([]);
    await clickCells(page, 17);
    await eventually(() => calledOff.includes(first));
  });

  test('without JavaScript, that is a link', async () => {
    const page = await open(PATH, { javaScriptEnabled: false });
    await button(page, 'coach').click();
    await page.click('a[href*="think=long"]');
    await shows(page, '[data-verdict=unknown]', 'not enough time');
  });
});
