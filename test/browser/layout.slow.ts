import {
  button,
  cell,
  clickCells,
  coachAndSelect,
  describeInChromium,
  LAPTOP,
  NARROW,
  overflow,
  PHONE,
  settled,
  typeMoves,
  useBrowser,
} from '../support/browser';
import { BERGHOLT } from '../support/fixtures';

describeInChromium('every page', () => {
  const open = useBrowser();

  test.each([
    ['a phone', PHONE],
    ['a phone on its side', { viewport: { width: 568, height: 320 } }],
    ['a laptop', LAPTOP],
  ])('shows the essentials on %s, and a message shifts nothing', async (_, options) => {
    const page = await open('/', options);
    const essentials = '#board, #status, #message, [value=new], [value=undo], [value=hint]';
    const boxes = () =>
      page.$$eval(essentials, (all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    for (const path of ['/tiles', '/', '/pegs?board=triangle', '/pegs?board=wiegleb']) {
      await page.goto(path);
      const before = await boxes();
      expect(Math.max(...before.map(({ bottom }) => bottom))).toBeLessThan(options.viewport.height);
      expect(await overflow(page)).toBe(0);
      if (path === '/tiles') await clickCells(page, 2, 1);
      else await typeMoves(page, '13-14 1-2');
      await settled(page);
      await page.evaluate(() => scrollTo(0, 0));
      expect(await boxes()).toEqual(before);
    }
  });

  test('at 320 px no sum is cut off, no text is under 12 px, and links are 44 px high', async () => {
    const page = await open(`/tiles?grid=${Array(9).fill(99)}`, NARROW);
    await clickCells(page, 5);
    await settled(page);
    const measure = (selector) =>
      page.$$eval(selector, (all) =>
        all.map((each) => ({
          cut: each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight + 2,
          size: parseFloat(getComputedStyle(each).fontSize),
          height: each.offsetHeight,
        })),
      );
    const sums = await measure('#arrows button, #arrows small, #board small');
    await page.goto('/');
    const texts = [...sums, ...(await measure('#board i'))];
    expect(texts.filter(({ cut, size }) => cut || size < 12)).toEqual([]);
    expect(Math.min(...(await measure('header nav a')).map(({ height }) => height))).toBe(44);
  });

  test('a board wider than the phone scrolls to its empty hole, and to a typed jump', async () => {
    const page = await open(
      `/pegs?shape=${'o'.repeat(20)}&pegs=1,2,3,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19`,
      PHONE,
    );
    const isShown = async (number) => {
      const { x, width } = await cell(page, number).boundingBox();
      return x >= 0 && x + width <= PHONE.viewport.width;
    };
    expect([await isShown(4), await isShown(20)]).toEqual([true, false]);
    await typeMoves(page, '18-20');
    expect([await isShown(4), await isShown(20), await overflow(page)]).toEqual([false, true, 0]);
  });

  test('in Arabic the page mirrors, but not the board or the directions', async () => {
    const page = await open('/tiles?lang=ar');
    const x = async (selector) => (await page.locator(selector).boundingBox()).x;
    expect(await x('[value=undo]')).toBeGreaterThan(await x('[value=new]'));
    expect(await x('[data-cell="1"]')).toBeLessThan(await x('[data-cell="3"]'));
    expect(await x('[value=left]')).toBeLessThan(await x('[value=right]'));
  });

  test('on paper a peg is solid and a hole is not, and the buttons are gone', async () => {
    const page = await open('/', { colorScheme: 'dark' });
    await page.emulateMedia({ media: 'print' });
    const fill = (own) => getComputedStyle(own.firstChild).backgroundColor;
    expect(await cell(page, 1).evaluate(fill)).toBe('rgb(0, 0, 0)');
    expect(await cell(page, 17).evaluate(fill)).toBe('rgba(0, 0, 0, 0)');
    expect(await button(page, 'new').isVisible()).toBe(false);
  });

  test('a value of 14 digits fits its tile on a phone', async () => {
    const page = await open(`/tiles?grid=${Array(9).fill(99)}`, NARROW);
    await clickCells(page, 7, 4, 4, 1, 1, 2, 8, 5, 5, 2, 2, 3, 9, 6, 6, 3);
    const tile = page.locator('[data-value="93216045661497"]');
    const [outer, inner] = await tile.evaluate((own) => {
      const range = document.createRange();
      range.selectNodeContents(own.firstChild);
      return [
        own.firstChild.getBoundingClientRect().toJSON(),
        range.getBoundingClientRect().toJSON(),
      ];
    });
    const margins = [
      inner.left - outer.left,
      outer.right - inner.right,
      inner.top - outer.top,
      outer.bottom - inner.bottom,
    ];
    expect(Math.min(...margins)).toBeGreaterThan(0);
    expect(await overflow(page)).toBe(0);
  });

  test('in forced colours at 200% zoom, pegs, holes, selection and targets all differ', async () => {
    const zoomed = { viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 };
    const page = await open('/', { forcedColors: 'active', ...zoomed });
    await clickCells(page, 19, 17, 30);
    await settled(page);
    const look = (own) => {
      const { backgroundColor, outlineStyle } = getComputedStyle(own.firstChild);
      return `${backgroundColor} ${outlineStyle}`;
    };
    const looks = await Promise.all(
      [1, 19, 30, 18].map((number) => cell(page, number).evaluate(look)),
    );
    expect([new Set(looks).size, await overflow(page)]).toEqual([4, 0]);
  });

  test('a first visit, the script and every click are light, and files are cached for good', async () => {
    const page = await open('about:blank');
    const requests = [];
    page.on('requestfinished', (request) => requests.push(request));
    const weigh = async (request) => {
      const { responseBodySize, responseHeadersSize } = await request.sizes();
      return responseBodySize + responseHeadersSize;
    };
    await page.goto('/', { waitUntil: 'networkidle' });
    const visit = requests.splice(0);
    const total = async (some) =>
      (await Promise.all(some.map(weigh))).reduce((sum, bytes) => sum + bytes);
    const laterPaths = await page.getAttribute('meta[name=later-scripts]', 'content');
    const isLater = (request) => laterPaths.split(' ').some((path) => request.url().endsWith(path));
    expect(await total(visit.filter((request) => !isLater(request)))).toBeLessThan(40_000);
    expect(await total(visit.filter(isLater))).toBeLessThan(48_000);
    expect(await weigh(visit.find((request) => request.url().includes('client')))).toBeLessThan(
      5000,
    );
    const files = visit.filter((request) => /style|script|image/.test(request.resourceType()));
    expect(files.length).toBeGreaterThan(3);
    for (const request of files) {
      expect(request.url()).toMatch(/\/static\/[\w-]+\.[\da-f]{10}\.\w+(\?|$)/);
      expect(await (await request.response()).headerValue('cache-control')).toContain('immutable');
    }
    const icon = await page.request.get(await page.getAttribute('link[rel=icon]', 'href'));
    expect(icon.headers()['content-type']).toContain('image/svg+xml');

    await coachAndSelect(page, 19);
    await typeMoves(page, BERGHOLT);
    await button(page, 'undo').click();
    await clickCells(page, 5);
    await settled(page);
    expect(Math.max(...(await Promise.all(requests.map(weigh))))).toBeLessThan(3000);
  });
});
