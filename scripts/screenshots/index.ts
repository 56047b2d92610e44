/** Takes the docs' pictures in Chromium, and writes docs/players/storyboard.md. */
import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { chromiumOptions, findProgram, launch, scratchFolder } from '../launch';
import { CONTROLS } from './controls';
import { click, PHONE_STORY, STORIES, type } from './stories';

const ROOT = join(__dirname, '../..');

const INTRODUCTION = `# Storyboard

A newcomer's first minutes on a phone, and then both games from the start to a win and a loss. Each
control keeps its number through a story's pictures, and is explained under the first that shows it.
Of controls that work alike, such as the pegs, one carries the number. \`npm run screenshots\` takes
the pictures and writes this page.`;

/** Runs in the page. Numbers one visible element per selector, and returns the extended legend. */
function numberControls([selectors, legend]: [string[], string[]]): string[] {
  const numbered = new Set<string>();
  for (const element of document.querySelectorAll('a:not(.skip), button, input, summary')) {
    const { left, top, width } = (element.querySelector('i') ?? element).getBoundingClientRect();
    if (!width || !element.checkVisibility()) continue;
    const selector = selectors.find((each) => element.matches(each));
    if (!selector) throw new Error(`The storyboard has no line for ${element.outerHTML}`);
    if (numbered.has(selector)) continue;
    numbered.add(selector);
    if (!legend.includes(selector)) legend.push(selector);
    const badge = document.body.appendChild(document.createElement('mark'));
    badge.textContent = String(legend.indexOf(selector) + 1);
    badge.style.cssText = `position:absolute;z-index:9;
      left:${Math.max(0, left - 10)}px;top:${Math.max(0, top - 9)}px;
      width:19px;border-radius:10px;background:#b0124f;color:#fff;font:700 11px/19px sans-serif;
      text-align:center`;
  }
  return legend;
}

async function settle(page: Page): Promise<void> {
  await page.waitForFunction(() => !document.querySelector('.pressed, [data-verdict=pending]'));
  await page.mouse.move(0, 0);
  await page.evaluate(() => {
    (document.activeElement as HTMLElement).blur();
    scrollTo(0, 0);
  });
}

/** Saves a screenshot as an indexed-colour PNG, which keeps the file small. */
async function save(page: Page, file: string, colours: number, fullPage: boolean): Promise<void> {
  const input = await page.screenshot({ fullPage });
  const args = ['--speed=1', '--floyd=0.5', '--strip', String(colours), '-'];
  writeFileSync(join(ROOT, 'docs', file), execFileSync('pngquant', args, { input }));
}

async function captureStory(page: Page, story: string): Promise<string[]> {
  const lines = new Map(CONTROLS);
  const parts = [`## ${story}`];
  let legend: string[] = [];
  for (const { name, text, play } of STORIES[story]) {
    await play(page);
    await settle(page);
    const known = legend.length;
    legend = await page.evaluate(numberControls, [[...lines.keys()], legend] as [
      string[],
      string[],
    ]);
    const file = `pictures/${story}-${name}.png`.toLowerCase();
    await save(page, file, 128, true);
    await page.$$eval('mark', (badges) => badges.forEach((badge) => badge.remove()));
    const added = legend.map((selector, at) => `${at + 1}. ${lines.get(selector)}`).slice(known);
    parts.push(
      `### ${name}`,
      text,
      `![${story}: ${name.toLowerCase()}](../${file})`,
      added.join('\n'),
    );
  }
  return parts.filter(Boolean);
}

async function captureCover(page: Page): Promise<void> {
  await page.goto('/');
  await page.click('[value=coach]');
  await type(page, '19-17 30-18 27-25 24-26 22-24 31-23 16-28 33-31-23 11-25');
  await click(page, 9);
  await settle(page);
  await save(page, 'pictures/cover.png', 256, false);
}

async function main(): Promise<void> {
  if (!chromiumOptions().executablePath || !findProgram('pngquant')) {
    throw new Error('The pictures need Chromium and pngquant: apt-get install chromium pngquant');
  }
  const folder = scratchFolder();
  const command = [process.execPath, '-r', 'ts-node/register', 'src/main.ts'];
  const server = await launch(command, { DATA_DIR: folder }, ROOT);
  try {
    const browser = await chromium.launch(chromiumOptions());
    const open = (width: number, height: number): Promise<Page> =>
      browser.newPage({
        baseURL: server.url,
        viewport: { width, height },
        reducedMotion: 'reduce',
      });
    try {
      await captureCover(await open(1200, 740));
      const parts = [INTRODUCTION];
      for (const story of Object.keys(STORIES)) {
        const page = await (story === PHONE_STORY ? open(375, 667) : open(900, 600));
        parts.push(...(await captureStory(page, story)));
      }
      writeFileSync(join(ROOT, 'docs/players/storyboard.md'), `${parts.join('\n\n')}\n`);
    } finally {
      await browser.close();
    }
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
}

void main();
