import { chromium } from 'playwright-core';
import { chromiumOptions } from '../../scripts/launch';
import { describeWith, eventually, useServer } from './server';

export const describeInChromium = describeWith(
  chromiumOptions().executablePath,
  'Chromium',
  'Install it (apt-get install chromium-headless-shell), or set CHROMIUM to its path.',
);

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const NARROW = { viewport: { width: 320, height: 568 } };
export const LAPTOP = { viewport: { width: 1280, height: 720 } };

/** Drawing in software is most of these tests' time, so a page is small and still unless asked. */
const QUICK = {
  viewport: { width: 400, height: 760 },
  reducedMotion: 'reduce',
  serviceWorkers: 'block',
};

export const MOVING = { reducedMotion: 'no-preference' };

/** Opens pages of the real app. Any console error fails the test, unless `troubled` is set. */
export function useBrowser(overrides = {}) {
  const server = useServer({}, overrides);
  let browser;
  let errors = [];
  beforeAll(async () => {
    browser = await chromium.launch(chromiumOptions());
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const seen = errors;
    errors = [];
    expect(seen).toEqual([]);
  });
  afterAll(() => browser.close());

  const open = async (path, { troubled = false, ...options } = {}) => {
    const context = await browser.newContext({ baseURL: server.url, ...QUICK, ...options });
    context.setDefaultTimeout(15_000);
    const page = await context.newPage();
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('dialog', (dialog) => errors.push(`A popup: ${dialog.message()}`));
    page.on('console', (line) => !troubled && line.type() === 'error' && errors.push(line.text()));
    await page.goto(path);
    if (options.javaScriptEnabled !== false && (await page.locator('#snapshot').count())) {
      await page.waitForSelector('body.instant');
    }
    return page;
  };
  return Object.assign(open, { server });
}

export const cell = (page, number) => page.locator(`[data-cell="${number}"]`);

export const button = (page, value) => page.locator(`button[value=${value}]`);

/** Waits until the element's text has `text` in it. */
export const shows = (page, selector, text) => page.locator(selector, { hasText: text }).waitFor();

export const settled = (page) =>
  eventually(async () => !(await page.locator('.pressed, [data-unsaved]').count()));

export async function clickCells(page, ...numbers) {
  for (const number of numbers) await cell(page, number).click();
}

/** Opens the play page's fold, as a player would, unless it is open. */
export async function openFold(page) {
  const closed = page.locator('#more:not([open]) > summary');
  if (await closed.count()) await closed.click();
}

export async function typeMoves(page, text) {
  await openFold(page);
  await page.fill('#move', text);
  await page.press('#move', 'Enter');
  await settled(page);
}

/** How many pixels wider than the window the page is. */
export const overflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

export async function coachAndSelect(page, number) {
  await button(page, 'coach').click();
  await button(page, 'hint').click();
  await settled(page);
  await clickCells(page, number);
  await page.waitForSelector('[data-advice]');
}

export async function centreOf(page, number) {
  const { x, y, width, height } = await cell(page, number).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export const pegsOn = (page) =>
  page.$$eval('[data-state=peg]', (cells) => cells.map((peg) => Number(peg.dataset.cell)));

export const focused = (page) =>
  page.evaluate(() => {
    const { dataset, id, value, tagName } = document.activeElement;
    return dataset.cell || id || value || tagName;
  });

/** Holds back the requests that match until the returned function is called. */
export async function holdBack(page, matches) {
  let release;
  const gate = new Promise((resolve) => (release = resolve));
  await page.route('**/*', async (route) => {
    if (matches(route.request())) await gate;
    await route.continue().catch(() => 'the page called it off');
  });
  return release;
}

export const slowDown = (page) =>
  page.route('**/*', (route) => setTimeout(() => route.continue().catch(() => 'called off'), 150));
