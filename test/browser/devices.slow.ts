import {
  button,
  cell,
  centreOf,
  clickCells,
  describeInChromium,
  PHONE,
  settled,
  shows,
  useBrowser,
} from '../support/browser';

describeInChromium('on an awkward device', () => {
  const open = useBrowser();

  async function openWith(script, path = '/') {
    const page = await open('/robots.txt', { troubled: true });
    await page.addInitScript(script);
    await page.goto(path);
    await page.waitForSelector('body.instant');
    return page;
  }

  test('a computer with no network gets hints from its own server', async () => {
    const page = await openWith(() => Object.defineProperty(navigator, 'onLine', { value: false }));
    await button(page, 'hint').click();
    await page.waitForSelector('[data-hint]');
  });

  test('with storage full, moves are saved, and the page says when they could not wait', async () => {
    const page = await openWith(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await clickCells(page, 19, 17);
    await settled(page);
    expect(await (await page.request.get('/')).text()).toContain('31 Pegs Left');
    await page.route('**/pegs?*', (route) => route.abort());
    await clickCells(page, 30, 18);
    await shows(page, '#message', 'no room');
  });

  test('with cookies blocked, a game plays on and blames the cookie', async () => {
    const page = await openWith(() => {
      Object.defineProperty(document, 'cookie', { get: () => '', set() {} });
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    });
    await clickCells(page, 19, 17, 30, 18);
    await shows(page, '#status', '30 Pegs Left');
    await shows(page, '#message', 'needs a cookie');
  });

  test('a browser that does not know its time zone saves moves', async () => {
    const page = await openWith(() => {
      Intl.DateTimeFormat.prototype.resolvedOptions = () => ({});
    });
    await clickCells(page, 19, 17);
    await settled(page);
    expect(await (await page.request.get('/')).text()).toContain('31 Pegs Left');
    expect(await page.evaluate(() => document.cookie)).not.toMatch(/(tz|probe)[\w-]*=/);
  });

  test('with no service worker, the device keeps only its latest games', async () => {
    const page = await openWith(() => delete Navigator.prototype.serviceWorker);
    await page.evaluate(() => {
      const [[key, text]] = Object.entries(localStorage).filter(([name]) =>
        name.includes(' game '),
      );
      const game = JSON.parse(text);
      for (let at = 0; at < 50; at++) {
        const puzzle = { ...game.puzzle, lesson: `${at}` };
        localStorage.setItem(key + at, JSON.stringify({ ...game, puzzle, time: at }));
      }
    });
    await page.goto('/tiles');
    await page.waitForSelector('body.instant');
    expect(
      await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(' game '))),
    ).toHaveLength(40);
  });

  test.each([
    [{ width: 640, height: 360 }, 'manipulation'],
    [{ width: 1280, height: 720 }, 'pinch-zoom'],
  ])('at %j, a finger on a wide board has the touch action %s', async (viewport, action) => {
    const page = await open(`/pegs?shape=${Array(3).fill('o'.repeat(18)).join('-')}`, {
      ...PHONE,
      viewport,
    });
    expect(await cell(page, 1).evaluate((hole) => getComputedStyle(hole).touchAction)).toBe(action);
  });

  test('a double tap on Check leaves a right answer right', async () => {
    const page = await open('/tiles?config=example&sums=ask', PHONE);
    for (const square of [1, 2])
      await page.touchscreen.tap(...Object.values(await centreOf(page, square)));
    await page.fill('[name=answer]', '9');
    const { x, y } = await page.locator('#question button').boundingBox();
    for (const offset of [10, 12]) await page.touchscreen.tap(x + offset, y + 15);
    await settled(page);
    expect(await page.textContent('#message')).toContain('6 + 3 = 9');
  });

  test.each([true, false])(
    'Back returns to a refused Solve in the tile editor (script: %s)',
    async (javaScriptEnabled) => {
      const page = await open('/tiles/edit?grid=1,2,3,4,5,7,9,6,8', { javaScriptEnabled });
      await button(page, 'solution').click();
      await page.waitForSelector('#message .refused');
      await page.goto('/help');
      await page.goBack();
      expect(await page.inputValue('#square6')).toBe('7');
    },
  );
});
