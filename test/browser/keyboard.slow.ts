import {
  openFold,
  button,
  cell,
  describeInChromium,
  focused,
  holdBack,
  pegsOn,
  settled,
  shows,
  slowDown,
  typeMoves,
  useBrowser,
} from '../support/browser';

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

describeInChromium('keyboard and screen readers', () => {
  const open = useBrowser();

  test('a held arrow key in a replay queues no steps behind a slow reply', async () => {
    const page = await open('/pegs/replay?moves=sqDrAy');
    const release = await holdBack(page, () => true);
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('ArrowRight');
    await page.keyboard.up('ArrowRight');
    release();
    await shows(page, '#status', '31 Pegs Left');
    // A step back would wait behind any queued steps, and so would not reach the start.
    await page.keyboard.press('ArrowLeft');
    await shows(page, '#status', '32 Pegs Left');
  });

  test('the board is one tab stop; arrows, Enter, Space and Escape work it', async () => {
    const page = await open('/');
    await press(page, 'Tab', 'Enter');
    expect(await focused(page)).toBe('17');
    await press(page, 'ArrowRight', 'ArrowRight', 'Enter', 'Escape');
    await shows(page, '#message', 'Let go');
    await press(page, 'Space', 'ArrowLeft', 'ArrowLeft', 'Enter');
    await shows(page, '#message', 'Jumped 19-17');
    expect(await cell(page, 17).evaluate((own) => getComputedStyle(own).outlineStyle)).toBe(
      'solid',
    );
    // A newcomer's main button comes between the board and Take Back.
    await press(page, 'Tab', 'Tab');
    expect(await focused(page)).toBe('undo');
    // Back over that button, the board, the par and the link to Solve my board.
    await press(page, ...Array(5).fill('Shift+Tab'));
    expect(await page.evaluate(() => document.activeElement.textContent)).toBe('Help');
  });

  test.each([
    ['board=wiegleb', 45],
    ['board=triangle', 15],
    ['shape=ooo...o-.-....ooo', 7],
  ])('arrows reach every hole of %s', async (query, holes) => {
    const page = await open(`/pegs?${query}`);
    const reached = await page.evaluate(() => {
      const found = new Set([document.querySelector('[data-cell]')]);
      for (const from of found) {
        for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown']) {
          from.focus();
          from.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
          found.add(document.activeElement);
        }
      }
      return found.size;
    });
    expect(reached).toBe(holes);
  });

  test('arrows move the selected tile, even before its selection is answered', async () => {
    const page = await open('/tiles?config=example');
    await slowDown(page);
    await cell(page, 1).focus();
    await press(page, 'Enter', 'ArrowRight', 'ArrowDown', 'ArrowDown', 'Enter', 'ArrowUp');
    await settled(page);
    expect(await page.locator('#moves li').allTextContents()).toEqual([
      '3 Right 6 + 3 = 9',
      '2 Up 1 × 2 = 2',
    ]);
  });

  test('shortcuts work wherever the focus is, but never in a text box', async () => {
    const page = await open('/');
    await typeMoves(page, '19-17');
    await press(page, 'u', 'h', 'Control+z');
    await settled(page);
    expect(await page.textContent('#message')).toBe('Jumped 19-17.');
    await page.focus('header a');
    for (const [key, words] of [
      ['u', 'Took back'],
      ['r', 'again'],
      ['Control+z', 'Took back'],
      ['Control+y', 'again'],
      ['h', 'Hint'],
    ]) {
      await press(page, key);
      await shows(page, '#message', words);
    }
  });

  test('the focus goes to the board when its control is disabled or removed', async () => {
    const page = await open('/');
    await typeMoves(page, '19-17');
    await button(page, 'undo').press('Enter');
    await settled(page);
    expect(await focused(page)).toBe('17');
    await button(page, 'new').click();
    await button(page, 'resume').press('Enter');
    await settled(page);
    expect(await focused(page)).toBe('17');
  });

  test('Left and Right step through a replay, and its end keeps a focus', async () => {
    const page = await open('/pegs/replay?moves=sqDr');
    await page.focus('#next');
    await press(page, 'ArrowRight', 'ArrowRight');
    await shows(page, '#message', 'Jump 2 of 2');
    expect(await focused(page)).toBe('next');
    await press(page, 'ArrowLeft');
    await shows(page, '#message', 'Jump 1 of 2');
  });

  test('without JavaScript, the skip link and each reload lead to the board', async () => {
    const page = await open('/', { javaScriptEnabled: false });
    await press(page, 'Tab', 'Enter', 'Tab', 'Enter');
    await shows(page, '#message', 'Peg 1 is selected');
    await page.waitForLoadState();
    await press(page, 'Tab');
    expect([await focused(page), (await pegsOn(page)).length]).toEqual(['1', 32]);
  });

  test('cells say their place, content and state, and the legal moves are a list', async () => {
    const page = await open('/');
    await button(page, 'coach').click();
    await cell(page, 19).click();
    await page.getByRole('button', { name: 'Hole 19, peg', pressed: true }).waitFor();
    await page.getByRole('button', { name: 'Hole 17, empty, target, wins' }).waitFor();
    await openFold(page);
    await cell(page, 19).click();
    await settled(page);
    const legal = page.locator('#legal').getByRole('listitem');
    expect(await legal.allTextContents()).toEqual(['5-17', '15-17', '19-17', '29-17']);
  });

  test('each message and count is announced once, and a repeated refusal again', async () => {
    const page = await open('/pegs?pegs=18,19');
    await page.evaluate(() => {
      window.heard = [];
      for (const region of document.querySelectorAll('[role=status]')) {
        const changes = { childList: true, characterData: true, subtree: true };
        new MutationObserver(() => window.heard.push(region.textContent)).observe(region, changes);
      }
    });
    for (const number of [17, 17, 19, 17]) await cell(page, number).click();
    await settled(page);
    expect(await page.evaluate(() => window.heard)).toEqual([
      'The starting location must contain a peg.',
      'The starting location must contain a peg.',
      'Peg 19 is selected. It can jump to 17.',
      '1 Peg Left: Perfect!',
      'Congratulations, you solved it!',
    ]);
  });
});
