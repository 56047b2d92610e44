import {
  button,
  clickCells,
  describeInChromium,
  pegsOn,
  settled,
  shows,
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
  ])('when the server is %s, the page says so and play goes on after', async (_, answer) => {
    const page = await open('/', { troubled: true });
    await clickCells(page, 19);
    await settled(page);
    await page.route('**/*', answer);
    await clickCells(page, 17, 30, 18);
    await shows(page, '#message', 'was not confirmed');
    await settled(page);
    expect(await pegsOn(page)).toHaveLength(32);

    await page.unroute('**/*');
    await clickCells(page, 17);
    await shows(page, '#status', '31 Pegs Left');
  });

  test('the server’s own refusal is shown, and the board stays', async () => {
    const page = await open('/', { troubled: true });
    await page.fill('#move', 'x'.repeat(17_000));
    await page.press('#move', 'Enter');
    await shows(page, '#message', '16 KB');
    expect([(await pegsOn(page)).length, (await page.inputValue('#move')).length]).toEqual([
      32, 17_000,
    ]);
  });

  test('a verdict that cannot be fetched is unknown, and no move is doubted', async () => {
    const page = await open('/pegs?empty=4', { troubled: true });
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
