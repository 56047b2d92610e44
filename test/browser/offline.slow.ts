import { startProxy } from '../../scripts/browsers/proxy';
import { serve } from '../players/support';
import {
  button,
  clickCells,
  describeInChromium,
  pegsOn,
  settled,
  shows,
  typeMoves,
  useBrowser,
} from '../support/browser';
import { eventually, resources } from '../support/server';

describeInChromium('with a poor connection', () => {
  const open = useBrowser();
  let proxy;
  afterEach(() => proxy.close());

  const keptOn = (page) =>
    page.evaluate(async () => {
      const pages = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      );
      return [...Object.keys(localStorage), ...pages.flat().map(({ url }) => url)].join();
    });

  /** Opens a page through the proxy, and waits until the device has cached the site. */
  async function visit(path) {
    const page = await open('/robots.txt', { troubled: true, serviceWorkers: 'allow' });
    proxy = await startProxy(new URL(page.url()).origin);
    await page.goto(proxy.url + path);
    await eventually(async () => (await keptOn(page)).includes('note list'));
    return page;
  }
  const savedText = async (page, path) => (await page.request.get(proxy.target + path)).text();

  test('a game plays to its end through a reload, and is saved once the connection is back', async () => {
    const page = await visit('/pegs?figure=cross');
    await typeMoves(page, '10-12');
    proxy.loses = 'everything';
    await clickCells(page, 24, 10);
    await shows(page, '#message', 'Not saved yet');
    await button(page, 'hint').click();
    await shows(page, '#message', 'need a connection');
    await page.reload();
    await shows(page, '#status', '4 Pegs Left');
    await clickCells(page, 9, 11, 12, 10, 5, 17);
    await page.waitForSelector('#board.won[data-unsaved]');
    await page.click('#onward');
    await page.waitForSelector('[data-outcome=playing]');

    proxy.loses = 'nothing';
    await eventually(async () =>
      (await savedText(page, '/pegs?figure=cross')).includes('data-outcome="won"'),
    );
  });

  test('any other address lists what can be played, and all of that opens', async () => {
    const page = await visit('/tiles');
    proxy.loses = 'everything';
    await page.goto(`${proxy.url}/puzzles`);
    const links = await page.$$eval('a[data-offline]', (all) => all.map(({ href }) => href));
    expect(links.length).toBeGreaterThan(4);
    for (const url of [...links, proxy.url]) {
      await page.goto(url);
      await page.locator('[data-cell]:not([data-state=empty])').first().click();
      await page.waitForSelector('[aria-pressed]');
    }
  });

  test('while replies are slow or lost, the board never steps back and no press acts twice', async () => {
    const page = await visit('/');
    await page.evaluate(() => {
      const counts = (window.counts = [32]);
      new MutationObserver(() => {
        const count = document.querySelectorAll('[data-state=peg]').length;
        if (count !== counts.at(-1)) counts.push(count);
      }).observe(document.body, { subtree: true, attributes: true });
    });
    await typeMoves(page, '19-17');
    Object.assign(proxy, { delayMs: 400, loses: 'replies' });
    await clickCells(page, 30, 18, 27, 25);
    await button(page, 'undo').click();
    await shows(page, '#message', 'Not saved yet');
    proxy.loses = 'nothing';

    await clickCells(page, 27, 25);
    await settled(page);
    expect(await page.evaluate(() => window.counts)).toEqual([32, 31, 30, 29, 30, 29]);
    await page.reload();
    expect(await pegsOn(page)).toHaveLength(29);
  });

  test('a new release replaces the cache, and keeps a waiting move', async () => {
    const page = await visit('/');
    proxy.loses = 'everything';
    await clickCells(page, 19, 17);
    const [former] = await page.evaluate(() => caches.keys());
    const next = await serve({}, {}, { 'style.css': `${resources.files['style.css']}b{}` });
    Object.assign(proxy, { target: next.url, loses: 'nothing' });
    await eventually(async () => {
      const names = await page.evaluate(() => caches.keys()).catch(() => []);
      return names.length === 1 && names[0] !== former;
    });
    await settled(page);
    expect(await savedText(page, '/')).toContain('31 Pegs Left');
    await next.stop();
  });

  test('a change of players waits for the moves that are not saved yet', async () => {
    const page = await visit('/');
    await typeMoves(page, '19-17');
    let isFailing = true;
    await page.route(/\/pegs\?/, (route) =>
      isFailing && route.request().method() === 'POST' ? route.abort() : route.continue(),
    );
    await clickCells(page, 30, 18);
    await page.goto(`${proxy.url}/you`);
    await page.fill('form:has([value=add-player]) [name=name]', 'Bea');
    await button(page, 'add-player').click();
    await page.waitForSelector('.pressed');
    isFailing = false;

    await page.click('button[name=player]');
    await shows(page, 'button[name=player]', 'Bea');
    expect(await savedText(page, '/')).toContain('30 Pegs Left');
  });

  test('a lesson stops telling of a fault as soon as its move is taken back', async () => {
    const page = await visit('/pegs?board=english&pegs=10,11,15,16,28&lesson=strand-1');
    await clickCells(page, 16, 14);
    await page.waitForSelector('[data-fault]');
    proxy.loses = 'everything';
    await button(page, 'undo').click();
    await page.waitForSelector('[data-fault]', { state: 'detached' });
    await shows(page, '#lesson', 'no neighbour');
  });

  test('moves wait for their player while another has the device', async () => {
    const page = await visit('/');
    await typeMoves(page, '19-17');
    proxy.loses = 'everything';
    await clickCells(page, 30, 18);
    await page.request.post(`${proxy.target}/you`, {
      form: { action: 'add-player', name: 'Other' },
    });
    proxy.loses = 'nothing';
    await settled(page);
    expect(await savedText(page, '/')).toContain('32 Pegs Left');
    await page.goto(`${proxy.url}/you`);
    await page.click('button[name=player]');
    await eventually(async () => (await savedText(page, '/')).includes('30 Pegs Left'));
  });

  test('erasing clears the device', async () => {
    const page = await visit('/tiles?grid=987654321');
    await clickCells(page, 1, 2);
    await settled(page);
    expect(await keptOn(page)).toContain('9,8,7,6');
    await page.goto(`${proxy.url}/you/erase`);
    await button(page, 'erase').click();
    await eventually(
      async () => !(await keptOn(page).catch(() => '987')).match(/9,8,7,6|987654321/),
    );
  });
});
