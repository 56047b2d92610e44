import {
  cell,
  centreOf,
  describeInChromium,
  focused,
  LAPTOP,
  openFold,
  overflow,
  pegsOn,
  PHONE,
  settled,
  shows,
  useBrowser,
} from '../support/browser';

const GRID = 'grid=4,3,2,8,4,9,7,2,1';
const LONG_GAME = 'sqDrwyqsoqFxuwgufr';

async function drag(page, from, to) {
  const start = await centreOf(page, from);
  const end = await centreOf(page, to);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 4 });
  await page.mouse.up();
}

describeInChromium('the study board', () => {
  const open = useBrowser();

  test.each([
    ['/pegs/replay?pegs=5,10,18&moves=jb', '#findings', '2 Pegs Left'],
    ['/pegs/analyse?pegs=5,10,18', '#findings', '2 Pegs Left'],
    ['/pegs/practice?pegs=5,10,18&moves=jb', '[data-better="5-17"]', '3 Pegs Left'],
  ])('%s takes a drag', async (path, sign, status) => {
    const page = await open(path);
    await drag(page, 5, 17);
    await page.waitForSelector(sign);
    await shows(page, '#status', status);
  });

  test.each([
    [`/tiles/replay?${GRID}&moves=ef`, '[data-cell="4"][data-value="2"]'],
    [`/tiles/analyse?${GRID}`, '[data-cell="4"][data-value="2"]'],
    [`/tiles/practice?${GRID}&moves=ef`, '[data-better="1-4"]'],
  ])('%s takes a swipe, and the same move by keys', async (path, moved) => {
    const page = await open(path);
    await drag(page, 1, 4);
    await page.waitForSelector(moved);
    await page.goto(path);
    await cell(page, 1).press('Enter');
    await page.waitForSelector('[aria-pressed]');
    await page.keyboard.press('Escape');
    await shows(page, '#message', 'Let go');
    await cell(page, 1).press('Enter');
    await page.keyboard.press('ArrowDown');
    await page.waitForSelector(moved);
  });

  test.each(['analyse?moves=sq&lines=sqDr', 'replay?moves=sqDr&step=1'])(
    'in %s the arrow keys cross the board from a cell, and U and R step',
    async (path) => {
      const page = await open(`/pegs/${path}`);
      await cell(page, 17).focus();
      for (const key of ['Right', 'Right', 'Down', 'Left'])
        await page.keyboard.press(`Arrow${key}`);
      expect([await focused(page), await page.textContent('#status')]).toEqual([
        '25',
        '31 Pegs Left',
      ]);
      await page.keyboard.press('r');
      await shows(page, '#status', '30 Pegs Left');
      await page.keyboard.press('u');
      await shows(page, '#status', '31 Pegs Left');
    },
  );

  test('a double click on a row plays one move, even if the rows change in between', async () => {
    const page = await open('/pegs/analyse?board=triangle&empty=1', LAPTOP);
    await page.hover('[data-move]');
    await page.mouse.down();
    await page.mouse.up();
    await shows(page, '#status', '13 Pegs Left');
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await settled(page);
    expect(await pegsOn(page)).toHaveLength(13);
  });

  test.each([
    [`analyse?moves=${LONG_GAME}`, '#rows li:last-child button'],
    [`analyse?moves=${LONG_GAME}`, '#moves li:first-child a'],
    [`replay?moves=${LONG_GAME}`, '#moves li:last-child a:last-child'],
  ])('on a phone, %s keeps the board in view after a tap on %s', async (path, control) => {
    const page = await open(`/pegs/${path}`, PHONE);
    const before = await page.textContent('#status');
    await page.tap(control);
    await page.waitForSelector(`#status:not(:text-is("${before}"))`, { state: 'attached' });
    const { y, height } = await page.locator('#board').boundingBox();
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect([y >= 0, y + height <= 640, await overflow(page)]).toEqual([true, true, 0]);
  });

  test('on a phone, the message that a line was not saved is not left under the board', async () => {
    const address = 'grid=9,9,9,9,9,9,9,9,9';
    const page = await open('/robots.txt', PHONE);
    for (const line of 'ab bc de ef gh hi ad be cf dg'.split(' '))
      await page.request.post(`/tiles/analyse?${address}`, { form: { line } });
    await page.goto(`/tiles/analyse?${address}`);
    await page.tap('[data-move="6-9"]');
    await shows(page, '#message', 'This line is not saved');
    const [board, message] = await Promise.all(
      ['#board', '.refused'].map((selector) => page.locator(selector).boundingBox()),
    );
    expect(message.y).toBeGreaterThan(board.y + board.height);
  });

  test.each([true, false])(
    'a tried line is there back in the game (script: %s)',
    async (script) => {
      const page = await open('/pegs/analyse?board=triangle&empty=1', {
        javaScriptEnabled: script,
      });
      await page.click('[data-move="6-1"]');
      await shows(page, '#status', '13 Pegs Left');
      await page.click('text=Back to my game');
      await openFold(page);
      await shows(page, '#variations', 'Other lines (1)');
      expect(await pegsOn(page)).toHaveLength(14);
    },
  );
});
