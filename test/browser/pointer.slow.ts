import {
  openFold,
  button,
  cell,
  centreOf,
  clickCells,
  describeInChromium,
  holdBack,
  MOVING,
  pegsOn,
  PHONE,
  settled,
  shows,
  typeMoves,
  useBrowser,
} from '../support/browser';
import { eventually } from '../support/server';

async function dragByMouse(page, from, to, whileHeld = async () => {}) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await whileHeld();
  await page.mouse.up();
}

async function dragByTouch(page, from, to, whileHeld = async () => {}) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', from);
  for (const share of [0.25, 0.5, 0.75, 1]) {
    await touch('touchMove', {
      x: from.x + share * (to.x - from.x),
      y: from.y + share * (to.y - from.y),
    });
  }
  await whileHeld();
  await touch('touchEnd');
}

const pieceIsAt = (page, number, { x, y }) =>
  eventually(async () => {
    const box = await cell(page, number).locator('i').boundingBox();
    return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) < 2;
  });

/** Collects each animation as it starts, as `name cell`. */
async function watchMotion(page) {
  await page.evaluate(() => {
    window.started = [];
    addEventListener('animationstart', ({ animationName, target }) =>
      window.started.push(`${animationName} ${target.closest('[data-cell]')?.dataset.cell}`),
    );
  });
  return () => page.evaluate(() => window.started);
}

describeInChromium('pointer and motion', () => {
  const open = useBrowser();

  describe.each([
    ['mouse', dragByMouse, {}],
    ['touch', dragByTouch, PHONE],
  ])('by %s', (_, drag, options) => {
    test('a sum is typed straight after its move, and after a wrong answer with no reply', async () => {
      const page = await open('/tiles?config=1&sums=ask', options);
      await page.waitForSelector('body.instant');
      for (const number of [7, 4]) await cell(page, number)[options.hasTouch ? 'tap' : 'click']();
      expect(await page.getAttribute('#board > svg', 'data-played')).toBe('7-4');
      await holdBack(page, (request) => request.method() === 'POST');
      await page.keyboard.type('5\n');
      await shows(page, '#message', 'It is not 5');
      await page.keyboard.type('63\n');
      await shows(page, '#status', '8 Tiles Left');

      await clickCells(page, 1, 2);
      await page.press('[name=answer]', 'Escape');
      await page.waitForSelector('#question', { state: 'detached' });
    });

    test('a peg follows the pointer to its hole, and a drop elsewhere puts it back', async () => {
      const page = await open('/', options);
      const home = await centreOf(page, 19);
      const hole = await centreOf(page, 17);
      await drag(page, home, { x: home.x, y: 50 });
      await settled(page);
      await pieceIsAt(page, 19, home);
      expect(await pegsOn(page)).toHaveLength(32);

      await drag(page, home, hole, async () => {
        await pieceIsAt(page, 19, hole);
        await page.waitForSelector('[data-cell="17"][data-target]');
      });
      await shows(page, '#message', 'Jumped 19-17');
      await button(page, 'undo').click();
      await shows(page, '#message', 'Took back');
      await pieceIsAt(page, 19, home);
    });

    test('a wobbly press is still one click', async () => {
      const page = await open('/tiles?config=example', options);
      await clickCells(page, 1);
      const at = await centreOf(page, 2);
      await drag(page, at, { x: at.x + 12, y: at.y });
      await settled(page);
      expect(await page.textContent('#message')).toBe('3 Right: 6 + 3 = 9.');
    });

    test('a short swipe moves a tile', async () => {
      const page = await open('/tiles?config=example', options);
      const from = await centreOf(page, 8);
      await drag(page, from, { x: from.x + 5, y: from.y - 50 });
      await shows(page, '#message', '5 Up');
      expect(await cell(page, 5).getAttribute('data-value')).toBe('35');
    });
  });

  test.each([
    ['/', 15, 14, 17],
    ['/tiles', 5, 4, 6],
  ])('on %s two fingers zoom, and move nothing', async (path, first, second, end) => {
    const page = await open(path, PHONE);
    const [a, b, to] = await Promise.all([first, second, end].map((n) => centreOf(page, n)));
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { ...a, id: 0 });
    await touch('touchStart', { ...a, id: 0 }, { ...b, id: 1 });
    for (let step = 1; step <= 8; step++) {
      const x = a.x + ((to.x - a.x) * step) / 8;
      await touch('touchMove', { x, y: a.y, id: 0 }, { x: b.x - step, y: b.y, id: 1 });
    }
    await touch('touchEnd');
    await page.waitForFunction(() => visualViewport.scale > 1.03);
    await settled(page);
    expect(await page.locator('#moves li').count()).toBe(0);
  });

  test('a short swipe never moves another tile that was left selected', async () => {
    const page = await open('/tiles?config=3', PHONE);
    const seven = await centreOf(page, 1);
    const two = await centreOf(page, 2);
    await dragByTouch(page, seven, { x: seven.x - 40, y: seven.y });
    await shows(page, '#message', 'no tile there');
    await dragByTouch(page, two, { x: two.x + 20, y: two.y });
    await shows(page, '#message', '2 Right');
  });

  test('a drag from an empty hole is refused as a click is', async () => {
    const page = await open('/');
    await dragByMouse(page, await centreOf(page, 17), await centreOf(page, 19));
    await shows(page, '#message', 'The starting location must contain a peg.');
  });

  test('a tap on the board leaves the move box, so that a phone’s keyboard closes', async () => {
    const page = await open('/', PHONE);
    await openFold(page);
    await page.focus('#move');
    await cell(page, 19).tap();
    await page.waitForSelector('[data-cell="19"][aria-pressed]:focus');
  });

  test('taking back a multiple jump retraces it', async () => {
    const page = await open('/pegs?pegs=1,12,13,18,24', MOVING);
    await typeMoves(page, '13-11-25-23');
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (stops, time) {
        window.stops = stops.map(({ transform }) => transform.match(/-?\d+/g).map(Math.sign));
        return animate.call(this, stops, time);
      };
    });
    await button(page, 'undo').click();
    await settled(page);
    expect(String(await page.evaluate(() => window.stops))).toBe('-1,1,-1,1,-1,0,0,0');
  });

  test('Escape calls a drag off', async () => {
    const page = await open('/');
    await dragByMouse(page, await centreOf(page, 19), await centreOf(page, 17), () =>
      page.keyboard.press('Escape'),
    );
    await settled(page);
    expect([await page.textContent('#message'), (await pegsOn(page)).length]).toEqual([
      expect.stringContaining('Let go'),
      32,
    ]);
  });

  test('tap and tap works, and the page scrolls from outside the board', async () => {
    const page = await open('/', PHONE);
    for (const number of [19, 17]) await cell(page, number).tap();
    await shows(page, '#message', 'Jumped 19-17');
    await dragByTouch(page, { x: 180, y: 490 }, { x: 180, y: 290 });
    await page.waitForFunction(() => scrollY > 50);
    expect(await pegsOn(page)).toHaveLength(31);
  });

  test('a press shows before the server answers', async () => {
    const page = await open('/');
    await holdBack(page, () => true);
    await clickCells(page, 19, 17);
    await page.waitForSelector('#board[data-unsaved] [data-cell="17"][data-state=peg]');
  });

  test('the bottom of a marble on a triangular board is its own', async () => {
    const page = await open('/pegs?board=triangle');
    const { x, y, width, height } = await cell(page, 5).locator('i').boundingBox();
    await page.mouse.click(x + 0.55 * width, y + 0.98 * height);
    expect(await cell(page, 5).getAttribute('aria-pressed')).toBe('true');
  });

  test('scrolling a wide board selects no peg', async () => {
    const page = await open(
      `/pegs?shape=${Array(3).fill('o'.repeat(18)).join('-')}&empty=1`,
      PHONE,
    );
    const from = await centreOf(page, 26);
    await dragByTouch(page, from, { x: from.x - 40, y: from.y });
    expect(await page.locator('[aria-pressed]').count()).toBe(0);
  });

  test.each([
    [
      '/pegs?pegs=18,19',
      [19, 17],
      ['travel 17', 'leave 18', 'celebrate 17'],
      ['travel 19', 'appear 18'],
    ],
    ['/tiles', [1, 2], ['travel 2', 'leave 2'], ['travel 1', 'appear 2']],
  ])(
    'on %s a move travels, and take back runs the other way',
    async (path, clicks, forth, back) => {
      const page = await open(path, MOVING);
      const started = await watchMotion(page);
      const hasStarted = (names) =>
        eventually(
          async () =>
            (await started()).filter((name) => names.includes(name)).length === names.length,
        );
      await clickCells(page, ...clicks);
      await hasStarted(forth);
      await button(page, 'undo').click();
      await hasStarted(back);
      expect(await started()).toEqual(expect.arrayContaining([...forth, ...back]));
    },
  );

  test('reduced motion turns it all off', async () => {
    const page = await open('/pegs?pegs=18,19', { reducedMotion: 'reduce' });
    const started = await watchMotion(page);
    await typeMoves(page, '19-17');
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    expect(await started()).toEqual([]);
  });
});
