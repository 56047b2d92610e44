import { pick, seeded } from '../../src/engine/core/random';
import {
  button,
  cell,
  clickCells,
  describeInChromium,
  focused,
  openFold,
  settled,
  shows,
  typeMoves,
  useBrowser,
} from '../support/browser';

/** Runs in the page. After each draw of the script, it notes how it was done, and both versions of `#live`. */
function watchDraws() {
  const live = document.querySelector('#live');
  // Scripts and the reader set these, whatever the template says.
  const ignored = /^(data-htmx-powered=|tabindex=|style=|open=|class=htmx-request$|value=$)/;
  const linesOf = (node, skipped) => {
    if (node.nodeType === Node.TEXT_NODE) return [JSON.stringify(node.data)];
    if (node.matches(skipped)) return [];
    const attributes = [...node.attributes]
      .map(({ name, value }) => `${name}=${value}`)
      .filter((attribute) => !ignored.test(attribute));
    const tag = [node.namespaceURI, node.localName, ...attributes.sort()].join(' ');
    return [tag, ...contentOf(node, skipped), 'end'];
  };
  const contentOf = (parent, skipped) =>
    [...parent.childNodes].flatMap((node) => linesOf(node, skipped));

  let isMorphed = false;
  window.draws = [];
  addEventListener('htmx:before:swap', () => (isMorphed = false));
  addEventListener('htmx:before:settle', () => (isMorphed = true));
  const compare = ({ detail: { ctx } }) => {
    if (ctx.isRedraw === undefined) return;
    const parsed = Object.assign(document.createElement('template'), { innerHTML: ctx.text });
    const body = ctx.request?.body;
    const isSelection = ctx.isSamePosition && (body?.has('cell') || body?.has('direction'));
    const skipped = `#move, #extras, #fixed-tries, #tries${isSelection ? ', #coach, #history' : ''}`;
    const [shown, whole] = [live, parsed.content].map((root) => contentOf(root, skipped));
    window.draws.push({ isMorphed, shown: shown.join('\n'), whole: whole.join('\n') });
  };
  addEventListener('htmx:after:swap', compare, true);
}

/** Checks the draws since the last call, and returns for each whether htmx morphed it. */
async function checkDraws(page) {
  const draws = await page.evaluate(() => window.draws.splice(0));
  for (const { shown, whole } of draws) expect(shown).toBe(whole);
  return draws.map(({ isMorphed }) => isMorphed);
}

/** The buttons to choose from. A kind that is listed more often is pressed more often. */
const BUTTONS = [
  ...Array(8).fill('#board [data-target]'),
  ...Array(5).fill('#board button:not([data-state=empty])'),
  ...['#board button', '[name=direction]', '[value=undo]', '[value=redo]', '[name=goto]'],
  ...['[name=variation], [name=try], [value=new]', '[value=hint]', '[value=coach]'],
];

async function pressAtRandom(page, random) {
  const question = page.locator('[name=answer]');
  if ((await question.count()) && random(2)) {
    await question.fill(`${random(12)}`);
    return question.press('Enter');
  }
  const buttons = await page.$$(`:is(${pick(random, BUTTONS)}):enabled`);
  if (!buttons.length) return pressAtRandom(page, random);
  return pick(random, buttons).evaluate((each) => (each.focus(), each.click()));
}

describeInChromium('drawing only what has changed', () => {
  const open = useBrowser();
  const watched = async (path) => {
    const page = await open(path);
    await page.evaluate(watchDraws);
    return page;
  };

  test.each([
    '/pegs',
    '/pegs?board=triangle&lang=ar',
    '/pegs/daily?lang=fr',
    '/tiles?config=example',
    '/tiles?config=1&sums=ask',
  ])('after any press on %s, the page is what a whole draw gives', async (path) => {
    const page = await watched(path);
    const random = seeded(path);
    await openFold(page);
    for (let count = 0; count < 60; count++) await pressAtRandom(page, random);
    await settled(page);
    expect(await checkDraws(page)).toContain(false);
  });

  test('a lesson, refused text with markup in it, and a number that breaks are drawn right', async () => {
    const page = await open('/learn');
    await page.click('[data-lesson] >> nth=2');
    await page.waitForSelector('body.instant');
    await page.evaluate(watchDraws);
    const random = seeded('lesson');
    for (let count = 0; count < 30; count++) await pressAtRandom(page, random);
    for (const text of ['<b>&amp;', `"a" 'b' &#60; >`]) await typeMoves(page, text);
    expect(await checkDraws(page)).toContain(false);

    const tiles = await watched(`/tiles?grid=${Array(9).fill(99)}`);
    await clickCells(tiles, 7, 4, 4, 1, 1, 2, 8, 5, 5, 2, 2, 3, 9, 6, 6, 3);
    expect(await tiles.locator('wbr').count()).toBe(1);
    expect(await checkDraws(tiles)).toContain(false);
  });

  test('an ordinary move touches only its own cells, keeps the focus, and is announced', async () => {
    const page = await watched('/pegs');
    await clickCells(page, 19, 17);
    await settled(page);
    await checkDraws(page);
    await page.evaluate(() => {
      window.touched = new Set();
      const note = ({ target, attributeName }) => {
        if (!/tabindex|style/.test(attributeName))
          window.touched.add(target.closest?.('[data-cell]')?.dataset.cell ?? target.id);
      };
      const everything = { subtree: true, childList: true, attributes: true };
      const observer = new MutationObserver((changes) => changes.forEach(note));
      observer.observe(document.querySelector('#live'), everything);
    });
    await clickCells(page, 6, 18);
    await shows(page, '#status', '30 Pegs Left');
    await settled(page);
    const touched = await page.evaluate(() => [...window.touched]);
    expect(touched.filter(Number).sort((a, b) => a - b)).toEqual(['6', '11', '17', '18']);
    expect(touched).toContain('message');
    expect(await focused(page)).toBe('18');
    expect(await checkDraws(page)).not.toContain(true);
  });

  test('what another script has changed is put right, though its source is the same', async () => {
    const page = await watched('/pegs');
    await clickCells(page, 19, 17, 6, 18);
    await settled(page);
    await cell(page, 33).evaluate((peg) => (peg.dataset.advice = 'wins'));
    await page.$eval('#more h2', (heading) => heading.append(document.createElement('b')));
    await checkDraws(page);
    await button(page, 'undo').click();
    expect(await checkDraws(page)).toContain(false);
    expect(await cell(page, 33).getAttribute('data-advice')).toBeNull();
  });
});
