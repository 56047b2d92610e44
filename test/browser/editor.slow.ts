import {
  button,
  cell,
  centreOf,
  clickCells,
  describeInChromium,
  pegsOn,
  PHONE,
  settled,
  shows,
  slowDown,
  useBrowser,
} from '../support/browser';

describeInChromium('the editors', () => {
  const open = useBrowser();
  const spot = (page, number) => page.locator(`[name=spot][value="${number}"]`);

  test('quick taps in Solve my board add up, and its guide marks each jump first', async () => {
    const page = await open('/pegs/solve');
    await slowDown(page);
    await clickCells(page, 5, 9, 10, 11, 17, 24);
    await settled(page);
    await page.waitForURL(/pegs=5,9,10,11,17,24$/);
    await page.click('a[data-guide]');
    for (let jump = 1; jump <= 5; jump++) {
      await page.waitForSelector(`#message:has-text("Jump ${jump} of 5")`);
      expect(await page.isVisible('[data-hint]')).toBe(true);
      await page.click('#next');
    }
    await page.waitForSelector('[data-outcome=won]');
    expect(await pegsOn(page)).toEqual([17]);
  });

  test('quick presses add up, a finish becomes the goal, and Enter in the address is harmless', async () => {
    const page = await open('/pegs/edit');
    await slowDown(page);
    await clickCells(page, 5, 9, 10, 11, 17, 24);
    await settled(page);
    await page.waitForSelector('[data-verdict=winnable]');
    await page.waitForSelector('[data-cell="17"].flagged');
    await page.click('[name=finish][value="17"]');
    await page.waitForURL(/pegs=5,9,10,11,17,24&finish=17/);
    await page.press('#address', 'Enter');
    await settled(page);
    expect(await pegsOn(page)).toEqual([5, 9, 10, 11, 17, 24]);
    await button(page, 'solution').click();
    await page.waitForURL(/replay/);
  });

  test('a drag paints all that it crosses as one step, even if it ends where it began', async () => {
    const page = await open('/pegs/edit');
    const start = await centreOf(page, 14);
    const end = await centreOf(page, 18);
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y);
    await page.mouse.move(start.x, start.y);
    await page.mouse.up();
    await shows(page, '#message', 'Placed 5 pegs.');
    await settled(page);
    expect(await pegsOn(page)).toEqual([14, 15, 16, 17, 18]);
    await page.keyboard.press('Control+z');
    await shows(page, '#status', '0 Pegs');
  });

  test('one finger draws a shape, and two draw nothing', async () => {
    const page = await open('/pegs/edit?shape=', PHONE);
    const session = await page.context().newCDPSession(page);
    const touch = async (type, ...spots) => {
      const boxes = await Promise.all(spots.map((each) => spot(page, each).boundingBox()));
      const touchPoints = boxes.map(({ x, y, width }, id) => ({
        id,
        x: x + width / 2,
        y: y + width / 2,
      }));
      await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    };
    await touch('touchStart', 38);
    await touch('touchMove', 42);
    await touch('touchEnd');
    await page.waitForSelector('[data-shape=ooooo]');
    await touch('touchStart', 21);
    await touch('touchStart', 21, 23);
    await touch('touchMove', 20, 24);
    await touch('touchMove', 19, 25);
    await touch('touchEnd');
    await page.waitForFunction(() => visualViewport.scale > 1);
    await button(page, 'pegs').dispatchEvent('click');
    await page.waitForSelector('button[name=cell]');
    expect(await page.getAttribute('#board', 'data-shape')).toBe('ooooo');
    // The new board has come with its own style sheet.
    await page.waitForLoadState();
    expect((await cell(page, 2).boundingBox()).x).toBeGreaterThan(
      (await cell(page, 1).boundingBox()).x,
    );
  });

  test('typing a grid is never disturbed by the verdicts, and Enter loses nothing', async () => {
    const page = await open('/tiles/edit');
    await slowDown(page);
    await page.focus('#square1');
    for (const value of '364179258') {
      await page.keyboard.type(value, { delay: 90 });
      await page.keyboard.press('Tab', { delay: 90 });
    }
    await page.waitForSelector('[data-verdict=winnable]');
    await page.fill('#target', '3');
    await page.waitForURL(/grid=3,6,4,1,7,9,2,5,8&target=3/);
    await Promise.all([page.waitForEvent('load'), page.press('#square1', 'Enter')]);
    await button(page, 'play').click();
    await page.waitForURL('/tiles?config=example&target=3');
    expect(await page.getAttribute('#board', 'data-target-value')).toBe('3');
  });
});
