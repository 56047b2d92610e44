import doiuse from 'doiuse';
import postcss from 'postcss';
import { browserslist } from '../package.json';
import {
  cell,
  clickCells,
  describeInChromium,
  pegsOn,
  settled,
  shows,
  useBrowser,
} from './support/browser';
import { resources } from './support/server';

/** What the oldest browsers lack and a style sheet may use even so, because the page works without it. */
const OPTIONAL = {
  'css-container-query-units': 'Each use has an @supports fallback.',
  'viewport-unit-variants': 'Only --vh uses svh, under @supports.',
  'css-container-queries': 'They only make small print smaller.',
  'css-touch-action': 'Only Safari on a Mac lacks it, and that has no touch screen.',
  'css-resize': 'A text box keeps its size.',
  'css-paged-media': 'Printing uses the browser’s margins.',
  'css-text-wrap-balance': 'Lines break as usual.',
};

test('the style sheets need nothing that the oldest browsers lack', async () => {
  const lacking = new Set();
  const onFeatureUsage = ({ feature: name, featureData }) =>
    featureData.missing && lacking.add(name);
  const css = Object.entries(resources.files).flatMap(([name, text]) =>
    name.endsWith('.css') ? text : [],
  );
  await postcss(doiuse({ browsers: browserslist, onFeatureUsage })).process(css.join(''), {
    from: undefined,
  });
  expect([...lacking].filter((name) => !OPTIONAL[name])).toEqual([]);
  expect(lacking.size).toBeGreaterThan(0);
});

describeInChromium('in a browser that lacks what Safari 15 and Chrome 105 do', () => {
  const unknownUnits = (text) =>
    text.replace(/(?<=\d)(cq[wh]|svh)\b/g, 'none').replaceAll('color-mix', 'none');
  const files = Object.entries(resources.files).map(([name, text]) => [
    name,
    name.endsWith('.css') ? unknownUnits(text) : text,
  ]);
  const open = useBrowser({ files: Object.fromEntries(files) });

  async function openOld(path) {
    const page = await open('/robots.txt');
    await page.addInitScript(() => {
      delete HTMLFormElement.prototype.requestSubmit;
      delete AbortSignal.timeout;
      for (const name of ['toSorted', 'toReversed', 'with']) delete Array.prototype[name];
      window.FormData = new Proxy(FormData, { construct: (Real, [form]) => new Real(form) });
      // The build turns each pattern that looks behind into a call of RegExp.
      const make = (Real, parts) => {
        if (/\(\?<[=!]/.test(parts[0])) throw new SyntaxError('Invalid regular expression');
        return new Real(...parts);
      };
      window.RegExp = new Proxy(RegExp, {
        construct: make,
        apply: (Real, _, parts) => make(Real, parts),
      });
    });
    await page.goto(path);
    await page.waitForSelector('body.instant');
    return page;
  }

  test('pegs have their size and place, and are selected, moved and typed', async () => {
    const page = await openOld('/');
    const [left, right] = await Promise.all([14, 20].map((hole) => cell(page, hole).boundingBox()));
    expect([left.width > 40, right.x - left.x]).toEqual([true, expect.closeTo(6 * left.width, 0)]);
    await clickCells(page, 19);
    await page.waitForSelector('[data-cell="19"][aria-pressed=true]');
    await clickCells(page, 17);
    await page.locator('#move').evaluate((box) => {
      box.value = '30-18';
      box.form.querySelector('button').click();
    });
    await shows(page, '#status', '30 Pegs Left');
    await settled(page);
    await page.reload();
    expect(await pegsOn(page)).toHaveLength(30);
  });

  test('tiles can be read and moved', async () => {
    const page = await openOld('/tiles?config=example');
    const size = await cell(page, 1)
      .locator('i')
      .evaluate((face) => parseFloat(getComputedStyle(face).fontSize));
    expect(size).toBeGreaterThan(30);
    await clickCells(page, 1, 2);
    await shows(page, '#status', '8 Tiles Left');
  });
});
