import {
  openFold,
  button,
  clickCells,
  describeInChromium,
  holdBack,
  pegsOn,
  settled,
  shows,
  typeMoves,
  useBrowser,
} from '../support/browser';

describeInChromium('trouble', () => {
  const open = useBrowser();

  test.each([
    ['unreachable', (route) => route.abort()],
    [
      'failing',
      (route) =>
        route.fulfill({ status: 502, contentType: 'text/html', body: '<h1>Bad Gateway</h1>' }),
    ],
    [
      'behind a login',
      (route) => route.fulfill({ contentType: 'text/html', body: '<h1>Log in</h1>' }),
    ],
    ['too slow', () => 'never answered'],
  ])('when the server is %s, the page says so and play goes on after', async (state, answer) => {
    const page = await open('/', { troubled: true });
    await page.clock.install();
    await page.route('**/*', answer);
    await clickCells(page, 19, 17, 30, 18);
    if (state === 'too slow') await page.clock.fastForward(3000);
    await shows(page, '#message', 'Not saved yet');
    expect(await pegsOn(page)).toHaveLength(30);

    await page.unroute('**/*');
    await page.clock.fastForward(8000);
    await settled(page);
    await page.reload();
    await shows(page, '#status', '30 Pegs Left');
  });

  test('until the script for instant play has come, a press waits for its reply, and acts once', async () => {
    const page = await open('/help', { troubled: true });
    await page.route('**/instant*', (route) => route.abort());
    await page.goto('/');
    await typeMoves(page, '19-17 30-18 27-25');
    let lost = 0;
    await page.route('**/pegs?*', async (route) => {
      if (lost++ >= 1) return route.continue();
      await route.fetch();
      await route.abort();
    });
    await button(page, 'undo').click();
    await shows(page, '#message', 'was not confirmed');
    await button(page, 'undo').click();
    await shows(page, '#message', 'Took back 27-25');
    expect(await pegsOn(page)).toHaveLength(30);
  });

  test('an overtaken tab shows the true game, and catches up when it comes into view', async () => {
    const page = await open('/');
    await typeMoves(page, '19-17');
    const elsewhere = (move) => page.request.post('/pegs', { form: { move } });
    await elsewhere('30-18');
    const release = await holdBack(page, () => true);
    await clickCells(page, 27, 25, 16, 18);
    release();
    await settled(page);
    expect(await page.textContent('#message')).toContain('another tab');
    expect(await pegsOn(page)).toHaveLength(30);

    await elsewhere('27-25');
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await shows(page, '#status', '29 Pegs Left');
    await clickCells(page, 13, 27);
    await shows(page, '#status', '28 Pegs Left');
  });

  test('a reload that crosses the confirmation of a press shows that press', async () => {
    const page = await open('/', { troubled: true });
    await typeMoves(page, '19-17');
    const outdated = await (await page.request.get('/')).text();
    await typeMoves(page, '30-18');
    await page.route('**/*', (route) => {
      if (route.request().isNavigationRequest())
        return route.fulfill({ contentType: 'text/html', body: outdated });
      return route.request().url().includes('/static/') ? route.continue() : route.abort();
    });
    await page.reload();
    await shows(page, '#status', '30 Pegs Left');
  });

  test('a hint that has to wait says so, and then comes', async () => {
    const page = await open('/');
    const release = await holdBack(page, () => true);
    await page.clock.install();
    await button(page, 'hint').click();
    await page.clock.fastForward(1500);
    await shows(page, '#message', 'waiting its turn');
    release();
    await page.waitForSelector('[data-hint]');
  });

  test('the script tells the server its time zone', async () => {
    const page = await open('/pegs/daily', { timezoneId: 'Pacific/Kiritimati' });
    await page.waitForSelector('[data-daily="2027-03-11"]');
    expect(await page.evaluate(() => document.cookie)).toContain('tz=Pacific/Kiritimati');
  });

  test('the server’s own refusal is shown, and the board stays', async () => {
    const page = await open('/', { troubled: true });
    await openFold(page);
    await page.fill('#move', 'x'.repeat(17_000));
    await page.press('#move', 'Enter');
    await shows(page, '#message', '16 KB');
    expect([(await pegsOn(page)).length, (await page.inputValue('#move')).length]).toEqual([
      32, 17_000,
    ]);
  });

  test('a verdict that cannot be fetched is unknown, and no move is doubted', async () => {
    const page = await open('/pegs?pegs=4,5,9,20', { troubled: true });
    await page.route('**/verdict*', (route) => route.abort());
    await button(page, 'coach').click();
    await page.waitForSelector('[data-verdict=unknown]');
    expect(await page.textContent('#message')).toBe('The coach is on.');
  });

  test('with cookies off, the page says that it needs one', async () => {
    const page = await open('/help');
    await page.addInitScript(() =>
      Object.defineProperty(navigator, 'cookieEnabled', { value: false }),
    );
    await page.goto('/');
    await clickCells(page, 19);
    await settled(page);
    expect(await page.textContent('#message')).toContain('needs a cookie');
  });
});
