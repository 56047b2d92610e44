import { once } from 'node:events';
import { createServer } from 'node:http';
import { startProxy } from '../../scripts/browsers/proxy';
import { serve } from '../players/support';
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
import { BERGHOLT, jumpsOf } from '../support/fixtures';
import { cardsOf, gridAt, makeGroup, submit } from '../support/groups';
import { eventually, resources } from '../support/server';
import { Visitor } from '../support/visitor';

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
    await eventually(async () => (await keptOn(page)).includes('/offline/clock'));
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

  test('Next for you opens the following puzzle after a win or a skip, and the win is rated later', async () => {
    const page = await visit('/tiles');
    proxy.loses = 'everything';
    const opened = async () => {
      await page.waitForSelector('body.instant #board[data-grade]');
      return page.url();
    };
    await page.goto(`${proxy.url}/tiles/next`);
    const first = await opened();
    await clickCells(page, 4, 5);
    await page.click('#onward');
    await page.waitForSelector('[data-outcome=playing]');
    const second = await opened();
    await page.click('[name=skip][value=skip]');
    await page.waitForURL(({ href }) => href !== second && href.includes('/tiles?'));
    expect(new Set([first, second, await opened()]).size).toBe(3);

    proxy.loses = 'nothing';
    await eventually(async () =>
      (await savedText(page, '/you/export')).includes('"outcome":"won"'),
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
    const release = await holdBack(page, (request) => request.postData()?.includes('presses'));
    await clickCells(page, 30, 18);
    await page.goto(`${proxy.url}/you`);
    await page.fill('form:has([value=add-player]) [name=name]', 'Bea');
    await button(page, 'add-player').click();
    await page.waitForSelector('.pressed');
    release();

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
    await shows(page, '#message', 'wait here until you are back');
    expect(await savedText(page, '/')).toContain('32 Pegs Left');
    await page.goto(`${proxy.url}/you`);
    await page.click('button[name=player]');
    await eventually(async () => (await savedText(page, '/')).includes('30 Pegs Left'));
  });

  test('instant play starts amid quick taps on a slow link, and a cut link then stops nothing', async () => {
    const page = await open('/robots.txt', { troubled: true });
    proxy = Object.assign(await startProxy(new URL(page.url()).origin), { delayMs: 400 });
    await page.goto(proxy.url, { waitUntil: 'domcontentloaded' });
    const taps = jumpsOf(BERGHOLT).flatMap(({ from, to }) => [from, to]);
    let tapped = 0;
    while (!(await page.locator('body.instant').count())) await clickCells(page, taps[tapped++]);
    proxy.loses = 'everything';
    const total = tapped + (tapped % 2) + 4;
    await clickCells(page, ...taps.slice(tapped, total));
    await shows(page, '#status', `${32 - total / 2} Pegs Left`);
    Object.assign(proxy, { delayMs: 0, loses: 'nothing' });
    await settled(page);
    const { games } = JSON.parse(await savedText(page, '/you/export'));
    expect([tapped > 1, games[0].current.cursor, games[0].earlier]).toEqual([true, total / 2, []]);
  });

  test('a reload never shows the old position, and earlier tries update', async () => {
    const page = await visit('/');
    proxy.loses = 'everything';
    await clickCells(page, 19, 17);
    await button(page, 'new').click();
    await openFold(page);
    await shows(page, '#tries', '31 Pegs Left');
    await clickCells(page, 5, 17, 8, 10);
    await page.addInitScript(() => {
      window.painted = new Set();
      const look = () => {
        const status = document.querySelector('#status');
        if (status?.checkVisibility({ visibilityProperty: true }))
          window.painted.add(status.textContent);
        requestAnimationFrame(look);
      };
      look();
    });
    await page.reload();
    await page.waitForFunction(() => window.painted.size);
    expect(await page.evaluate(() => [...window.painted])).toEqual(['30 Pegs Left']);
  });

  test('a daily that was won offline shows on the first page that opens afterwards', async () => {
    const page = await visit('/tiles/daily');
    const helper = await (
      await new Visitor({ url: proxy.target }).visit('/tiles/daily')
    ).followHints();
    proxy.loses = 'everything';
    await openFold(page);
    await page.fill('#move', helper.$('#written').text());
    await page.press('#move', 'Enter');
    await shows(page, '#daily', 'Streak: 1 day');
    await page.goto('about:blank');
    proxy.loses = 'nothing';
    await page.goto(`${proxy.url}/today`);
    await page.locator('.shelf').waitFor();
    expect(await page.innerText('.shelf')).toContain('Streak: 1 day');
  });

  test('today’s daily is that of the chosen time zone', async () => {
    const page = await visit('/');
    await page.request.post(`${proxy.target}/you`, {
      form: { action: 'settings', tz: 'Pacific/Kiritimati' },
    });
    await page.reload();
    await eventually(async () => !(await keptOn(page)).includes('daily=2027-03-10'));
    proxy.loses = 'everything';
    await page.goto(`${proxy.url}/pegs/daily`);
    await page.waitForSelector('[data-daily="2027-03-11"]');
  });

  test('all settings from another device reach an open game', async () => {
    const page = await visit('/');
    await typeMoves(page, '19-17');
    const form = { action: 'settings', theme: 'dark', labels: 'coordinates' };
    await page.request.post(`${proxy.target}/you`, { form });
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await page.waitForSelector('html[data-theme=dark][data-labels=coordinates]');
    await openFold(page);
    await shows(page, '#moves', 'f4-d4');
  });

  test('a pupil goes on through the class’s tasks, and their moves outlast Next pupil', async () => {
    const page = await visit('/');
    const group = await makeGroup({ url: proxy.target }, 'class');
    await submit(group.owner, 'add', { names: 'Ada' });
    await submit(group.owner, 'assign', { puzzles: '/pegs?pegs=15,16\n/pegs?pegs=19,20' });
    const enter = async () => {
      await page.goto(proxy.url + (await cardsOf(group)).Ada.path);
      await button(page, 'enter').click();
    };
    await enter();
    await eventually(async () => /pegs=19,20.*clock/.test(await keptOn(page).catch(() => '')));
    await page.locator('a[data-task]').first().click();
    await page.waitForSelector('body.instant');
    await page.route(/\/pegs\?/, (route) =>
      route.request().method() === 'POST' ? route.abort() : route.continue(),
    );
    proxy.loses = 'everything';
    await clickCells(page, 15, 17);
    await page.click('#onward');
    await page.waitForSelector('body.instant [data-outcome=playing]');
    await clickCells(page, 20, 18);
    expect(await page.getAttribute('#onward', 'href')).toBe(group.page);
    proxy.loses = 'nothing';
    await page.click('#onward');
    await button(page, 'next-pupil').click();
    await page.waitForSelector('[value=next-pupil]', { state: 'detached' });
    await page.unrouteAll();
    await enter();
    await eventually(async () => `${(await gridAt(group.owner, group.page)).Ada}` === '3,3');
  });

  test('a former player’s open game stays hers, and takes no move', async () => {
    const page = await visit('/');
    await typeMoves(page, '19-17');
    await page.request.post(`${proxy.target}/you`, { form: { action: 'add-player', name: 'Ben' } });
    const refused = page.waitForResponse((reply) => reply.status() === 409);
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await refused;
    await eventually(async () => !(await keptOn(page)).includes(' game '));
    await clickCells(page, 30, 18);
    await shows(page, '#message', 'nothing changed');
    expect([(await pegsOn(page)).length, await keptOn(page)]).toEqual([
      31,
      expect.not.stringContaining(' press '),
    ]);
  });

  test('the next day, the list of puzzles begins with that day’s dailies', async () => {
    const page = await visit('/');
    proxy.loses = 'everything';
    await page.clock.setFixedTime(Date.now() + 86_400_000);
    await page.goto(`${proxy.url}/today`);
    await page.waitForSelector('[href$="daily=2027-03-10"]', { state: 'detached' });
    expect(await page.getAttribute('a[data-offline]', 'href')).toBe('/pegs?daily=2027-03-11');
  });

  test('a button that needs a connection says so until it is back', async () => {
    const page = await visit('/');
    proxy.loses = 'everything';
    await openFold(page);
    await button(page, 'quit').click();
    await shows(page, '#message', 'That needs a connection');
    await page.waitForEvent('requestfailed');
    proxy.loses = 'nothing';
    await shows(page, '#message', 'Jump a peg');
  });

  test('a proxy’s 503 gives way to the cached game', async () => {
    const page = await visit('/');
    const down = createServer((_, reply) => reply.writeHead(503).end('<h1>Unavailable</h1>'));
    await once(down.listen(0, '127.0.0.1'), 'listening');
    proxy.target = `http://127.0.0.1:${down.address().port}`;
    await page.reload().finally(() => down.close().closeAllConnections());
    await shows(page, '#status', '32 Pegs Left');
  });

  const addPlayer = (page) =>
    page.locator('form:has([value=add-player]) [name=name]').evaluate((box) => {
      box.value = 'Bea';
      box.form.querySelector('[value=add-player]').click();
    });

  test('changing players with no connection says that there is none', async () => {
    const page = await visit('/you');
    await page.reload();
    proxy.loses = 'everything';
    await addPlayer(page);
    await shows(page, 'h1', 'No connection');
  });

  test('a proxy’s 503 to a form gives way to that page too, even before any game is cached', async () => {
    const page = await open('/robots.txt', { troubled: true, serviceWorkers: 'allow' });
    proxy = await startProxy(new URL(page.url()).origin);
    await page.route(/daily=/, (route) => route.abort());
    await page.goto(`${proxy.url}/you`);
    await eventually(async () => /\/offline(,|$)/.test(await keptOn(page)));
    expect(await keptOn(page)).not.toContain('daily=');
    const down = createServer((_, reply) => reply.writeHead(503).end('<h1>Unavailable</h1>'));
    await once(down.listen(0, '127.0.0.1'), 'listening');
    proxy.target = `http://127.0.0.1:${down.address().port}`;
    await addPlayer(page);
    await shows(page, 'h1', 'No connection').finally(() => down.close().closeAllConnections());
  });

  test('an app on the home screen shares the export under the player’s name', async () => {
    const page = await visit('/you');
    await page.request.post(`${proxy.target}/you`, {
      form: { action: 'rename', 'own-name': '李' },
    });
    await page.addInitScript(() => {
      window.matchMedia = () => ({ matches: true, addEventListener() {} });
      navigator.canShare = () => true;
      navigator.share = async ({ files }) => void (document.title = files[0].name);
    });
    await page.reload();
    await page.click('a[data-export]');
    await eventually(async () => (await page.title()).startsWith('pegs-and-tiles-李-'));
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
