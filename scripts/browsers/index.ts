/**
 * Plays both games in Firefox and WebKit, against the one-file build. With `PICTURES=folder` it
 * saves a screenshot after each test.
 */
import { deepEqual } from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before, describe, test } from 'node:test';
import { launch, scratchFolder, type Launched } from '../launch';
import { eventually, openFirefox, openWebKit } from './drivers';
import { button, cell, Page } from './page';

const folder = scratchFolder();
let server: Launched;

before(async () => {
  const file = join(__dirname, '../../dist/pegs-and-tiles.cjs');
  server = await launch([process.execPath, file], { DATA_DIR: folder });
});
after(async () => {
  await server.stop();
  rmSync(folder, { recursive: true });
});

for (const [name, open] of Object.entries({ Firefox: openFirefox, WebKit: openWebKit })) {
  void describe(name, () => {
    let page: Page;
    before(async () => (page = new Page(await open(), server.url)));
    after(() => page.driver.close());
    afterEach(async (context) => {
      const { PICTURES } = process.env;
      const file = `${name}-${context.name.replace(/\W+/g, '-')}.png`;
      if (PICTURES) writeFileSync(join(PICTURES, file), await page.driver.picture());
    });

    void test('pegs are won by click, drag, key, hint and typing', async () => {
      await page.open('/pegs?figure=cross');
      await page.click(cell(10), cell(8));
      await page.shows('#status', '5 Pegs');
      await page.drag(24, 10);
      await page.shows('#status', '4 Pegs');
      await page.driver.press(['u']);
      await page.shows('#status', '5 Pegs');
      await page.click(button('redo'));
      await page.shows('#status', '4 Pegs');
      await page.click(button('hint'));
      await page.shows('[data-hint]');
      await page.type('11-9 8-10 5-17');
      await page.shows('[data-outcome=won]');
      await page.check();
      await page.open('/pegs?figure=cross');
      await page.shows('[data-outcome=won]');
    });

    void test('tiles are won by swipe, direction and click', async () => {
      await page.open('/tiles?config=example');
      await page.drag(1, 2);
      await page.shows(`${cell(2)}[data-value="9"]`);
      await page.click(cell(7), button('up'));
      await page.shows(`${cell(7)}[data-state=empty]`);
      await page.click(...[4, 5, 8, 5, 9, 6, 3, 6, 6, 5, 2, 5].map(cell));
      await page.shows('[data-outcome=won]');
      await page.check();
    });

    void test('the coach follows up with its verdict', async () => {
      await page.open('/pegs?board=french&empty=19');
      await page.click(button('coach'));
      await page.shows('[data-verdict=lost]');
      await page.check();
    });

    void test('a held arrow key runs through a replay', async () => {
      await page.open('/pegs?board=english&empty=17');
      await page.click(button('solution'));
      await page.shows('a[rel=next][href]');
      await page.open(await page.driver.read('location.href'));
      // WebKit throws after 100 changes of the address in a short time.
      for (const key of ['Right', 'Left', 'Right', 'Left', 'Right']) {
        const end = `a[rel=${key === 'Right' ? 'next' : 'prev'}]`;
        await eventually(`${end} has no href`, async () => {
          await page.driver.press(Array(8).fill(`Arrow${key}`));
          return page.read(end, '!it.href');
        });
      }
      await page.shows('[data-outcome=won]');
      await page.check();
    });

    void test('no rule of the style sheets loses its underline', async () => {
      await page.open('/');
      const sheets = await page.driver.read<string[]>(
        '[...document.styleSheets].map((sheet) => sheet.href).filter(Boolean)',
      );
      const texts = await Promise.all(sheets.map(async (url) => (await fetch(url)).text()));
      // `CSS.supports` accepts any value that contains a variable, so replace the variables.
      const css = texts.join().replace(/var\(--[\w-]+\)/g, 'red');
      const declared = css.match(/(?<=[{;])text-decoration:[^;{}]+/g) ?? [];
      const rejected = `${JSON.stringify(declared)}.filter((each) => !CSS.supports(each))`;
      deepEqual([declared.length > 0, await page.driver.read(rejected)], [true, []]);
    });

    void test('the other pages open and fit', async () => {
      for (const path of ['/learn', '/puzzles', '/pegs/edit', '/you', '/help', '/tiles?lang=ar']) {
        deepEqual([path, (await fetch(server.url + path)).status], [path, 200]);
        await page.open(path);
        await page.shows('main');
        await page.check();
      }
    });
  });
}
