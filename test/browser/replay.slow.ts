import { describeInChromium, LAPTOP, useBrowser } from '../support/browser';

describeInChromium('a replay that plays by itself', () => {
  const open = useBrowser();
  const status = (page) => page.textContent('#status');
  const reaches = (page, pegs) => page.waitForSelector(`#status:has-text("${pegs} Pegs")`);

  test.each(['replay', 'embed'])('%s can be paused, and then plays to its end', async (name) => {
    const page = await open('/robots.txt');
    await page.clock.install();
    await page.goto(`/pegs/${name}?moves=sqDrAy&pace=60`);
    await page.click('#auto');
    await page.waitForSelector('#auto[data-playing]');
    await page.click('#auto');
    await page.waitForSelector('#auto:not([data-playing])');
    await page.clock.fastForward(120_000);
    await page.click('#autoplay .choices a:has-text("2")');
    await page.waitForSelector('#autoplay [aria-current]');
    expect(await status(page)).toBe('31 Pegs Left');

    await page.click('#auto');
    await reaches(page, 29);
    expect(await page.locator('#auto[data-playing]').count()).toBe(0);
  });

  test('an embed’s code keeps the language, and its buttons work in a sandbox', async () => {
    const page = await open('/pegs/replay?moves=sqDr&lang=de', { troubled: true });
    const code = await page.inputValue('#embed-code');
    const body = code.replace('<iframe', '<iframe sandbox="allow-scripts"');
    await page.route('**/host', (route) => route.fulfill({ contentType: 'text/html', body }));
    await page.goto('/host');
    const frame = page.frameLocator('iframe');
    await frame.locator('#next').click();
    await frame.locator('html[lang=de] #status:has-text("31")').waitFor();
  });

  test('its pictures download, and its preview names its own address', async () => {
    const page = await open('/pegs/replay?moves=sqDr');
    expect(await page.getAttribute('[property="og:url"]', 'content')).toMatch(
      /replay\?.*moves=sqDr$/,
    );
    await page.click('#exports summary');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.click('a[href*="picture.svg"]'),
    ]);
    expect(download.suggestedFilename()).toBe('picture.svg');
    await page.goto('/tiles/daily');
    expect(await page.getAttribute('[property="og:url"]', 'content')).toMatch(
      /tiles\?daily=2027-03-10$/,
    );
  });

  test.each(['replay', 'embed'])('%s plays without JavaScript', async (name) => {
    const options = { ...LAPTOP, javaScriptEnabled: false };
    const page = await open(`/pegs/${name}?moves=sqDr&pace=1&auto=1`, options);
    await reaches(page, 30);
    expect(await page.textContent('#auto')).toBe('Autoplay');
  });

  test('an embedded replay leaves nothing on the device', async () => {
    const page = await open('/pegs/embed?moves=sqDr&pace=1&auto=1&lang=en');
    await reaches(page, 30);
    const kept = await page.evaluate(async () => [
      document.cookie,
      ...Object.keys({ ...localStorage, ...sessionStorage }),
      ...(await navigator.serviceWorker.getRegistrations()),
    ]);
    expect(kept).toEqual(['']);
  });

  test('paper shows the diagrams in place of the board', async () => {
    const page = await open('/pegs/replay?moves=sqDr');
    const shown = () => Promise.all(['#board', '#diagrams'].map((id) => page.isVisible(id)));
    expect(await shown()).toEqual([true, false]);
    await page.emulateMedia({ media: 'print' });
    expect(await shown()).toEqual([false, true]);
  });
});
