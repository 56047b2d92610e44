import { runInNewContext } from 'node:vm';
import { load } from 'cheerio/slim';
import fc from 'fast-check';
import { browserViewer } from '../../public/script/instant/viewer';
import { positionOf } from '../../src/engine/play/play';
import { originOf } from '../../src/engine/play/queued';
import { LANGUAGE_CODES } from '../../src/views/language/languages';
import { playUrl } from '../../src/views/links';
import { liveHtml } from '../../src/views/play/live';
import { predict, predictPanel, predictPress } from '../../src/views/play/prediction';
import { SEEDED } from '../support/fixtures';
import { resources, useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();
const DAY = 86_400_000;
let pages = 0;

/** A page that predicts as the script does, with the views that were compiled for the browser. */
async function openPage(path, player = new Visitor(server)) {
  const snapshot = JSON.parse((await player.visit(path)).$('#snapshot').attr('value'));
  // The script's first line holds the templates.
  const [templates] = resources.files['instant.js'].split('\n');
  runInNewContext(templates + resources.files[`messages-${snapshot.viewer.language}.js`], {
    self: globalThis,
  });
  const viewer = browserViewer(snapshot.viewer, '');
  const id = `page${++pages}`;
  const page = { player, presses: [], shown: predict(viewer, snapshot, []) };
  return Object.assign(page, {
    press(name, value, from = undefined) {
      const { play, isCoachOn: sawCoach } = page.shown;
      const { selected, autoSelected } = play.screen;
      const field = { name, value: `${value}`, from: from && `${from}` };
      const press = { page: id, number: page.presses.length + 1, field, sawCoach };
      page.presses.push({ ...press, ...originOf(play), selected, autoSelected });
      page.shown = predictPress(viewer, page.shown, page.presses.at(-1));
      return page;
    },
    html() {
      const panels = [predictPanel(viewer, snapshot, page.shown, false)];
      return load(liveHtml(viewer, { play: page.shown.play, stamp: '', panels }));
    },
    async send(presses = page.presses, age = 0) {
      const form = { presses: JSON.stringify(presses.map((each) => ({ age, ...each }))) };
      const headers = { 'HX-Request': 'true', 'HX-Snapshot': 'true' };
      return player.send('post', playUrl(page.shown.play.puzzle), form, headers);
    },
  });
}

test('what a page predicts is what the server answers, however its presses are sent and repeated', async () => {
  const paths = [
    '/pegs?figure=cross',
    '/pegs?board=triangle&pegs=1,2,3,5,9&finish=13',
    '/pegs?shape=ooo-ooo-ooo&lattice=diagonal&empty=1',
    '/tiles?config=example',
    '/tiles?grid=111111111&target=3',
  ];
  const parts = ['#board', '#status', '#message', '#moves', '#legal', '#controls .row', '#arrows'];
  // The move that lost is marked only once the server has searched for it.
  const varying = / id="n\w+"|<input.*?>| class="mistake".*?title=".*?"/g;
  const shownIn = ($) => parts.map((part) => $(part).html()?.replace(varying, ''));
  const seen = { moves: 0, refusals: 0, endings: 0 };
  const steps = fc.array(fc.tuple(fc.nat(13), fc.nat(999)), { minLength: 12, maxLength: 30 });

  async function check(path, language, choices, cut) {
    const page = await openPage(`${path}&lang=${language}`);
    for (const [kind, choice] of choices) {
      const { play } = page.shown;
      const legal = play.puzzle.rules.moves(positionOf(play));
      const { from, to } = legal[choice % legal.length] ?? { from: 1, to: 2 };
      if (kind < 8) page.press('cell', to, from);
      else if (kind < 11) page.press('cell', 1 + (choice % play.puzzle.start.length));
      else if (kind < 13) page.press('action', ['undo', 'redo', 'undo', 'new'][choice % 4]);
      else page.press('move', choice % 2 ? 'banana' : `${from}-${to}`);
      seen.moves += +page.shown.play.screen.moved;
      seen.refusals += +page.shown.play.screen.refused;
    }
    await page.send(page.presses.slice(0, cut));
    await page.send();
    await page.send(page.presses.slice(0, cut));
    expect(shownIn(page.html())).toEqual(shownIn((await page.player.visit(path)).$));
    seen.endings += +(page.player.outcome !== 'playing');
  }

  const inputs = [fc.constantFrom(...paths), fc.constantFrom(...LANGUAGE_CODES), steps];
  await fc.assert(fc.asyncProperty(...inputs, fc.integer({ min: 1, max: 12 }), check), {
    ...SEEDED,
    numRuns: 30,
    endOnFailure: true,
  });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
});

describe('a game that was moved elsewhere meanwhile', () => {
  async function diverge() {
    const page = await openPage(
      '/pegs',
      await (await new Visitor(server).visit('/')).type('19-17'),
    );
    await page.player.type('30-18');
    return page;
  }
  const stateOf = async ({ player }) => {
    await player.visit('/pegs');
    return [player.$('#written').text(), player.texts('#tries small[dir]')];
  };

  test('stays on the board, and the outdated page’s moves become an earlier try', async () => {
    const page = (await diverge()).press('move', '6-18');
    expect((await page.send()).text).toContain('your moves are kept');
    expect(await stateOf(page)).toEqual(['19-17, 30-18', ['19-17, 6-18']]);
  });

  test('becomes an earlier try if the offline moves were made later', async () => {
    const page = (await diverge()).press('move', '6-18').press('move', '13-11');
    server.now = Date.parse(`${server.today}T13:00Z`);
    const reply = await page.send(page.presses, 60_000).finally(() => delete server.now);
    expect(reply.text).toContain('Those moves are kept');
    expect(await stateOf(page)).toEqual(['19-17, 6-18, 13-11', ['19-17, 30-18']]);
  });

  test.each([
    ['action', 'undo'],
    ['move', '30-18'],
  ])('gains no try from %s=%s', async (name, value) => {
    const page = (await diverge()).press(name, value);
    await page.send();
    expect(await stateOf(page)).toEqual(['19-17, 30-18', []]);
  });
});

test.each([
  [1.5, true],
  [2.5, false],
])('a daily that was won on its day and arrives %s days later counts: %s', async (days, counts) => {
  const helper = await (await new Visitor(server).visit('/tiles/daily')).followHints();
  const page = (await openPage('/tiles/daily')).press('move', helper.$('#written').text());
  server.now = Date.parse(`${server.today}T23:00Z`) + days * DAY;
  await page.send(page.presses, days * DAY);
  const { streaks } = JSON.parse((await page.player.send('get', '/you/export')).text);
  delete server.now;
  expect(streaks.tiles).toEqual(counts ? [[server.today, server.today]] : []);
});

test.each([
  [{ moves: 'ab' }],
  [{ moves: 'sq', cursor: 2 }],
  [{ field: { name: 'action', value: 'hint' } }],
  [{ number: -1 }],
])('a press with %j is refused, and changes nothing', async (fault) => {
  const page = (await openPage('/pegs')).press('move', '19-17').press('move', '30-18');
  expect((await page.send([page.presses[0], { ...page.presses[1], ...fault }])).status).toBe(400);
  expect((await page.player.visit('/pegs')).status).toBe('32 Pegs Left');
});

test('a guided lesson that is restarted and won in one batch is helped, and done', async () => {
  const page = await openPage('/pegs?pegs=10,11,15,16,28&lesson=strand-1');
  const helper = await (await new Visitor(server).visit('/pegs?pegs=10,11,15,16,28')).followHints();
  page.press('move', '15-17').press('action', 'new').press('move', helper.$('#written').text());
  await page.send();
  const { results } = JSON.parse((await page.player.send('get', '/you/export')).text);
  expect(results).toMatchObject([{ won: true, helped: true, lessons: ['strand-1'] }]);
});

test('a selection in one tab does not overtake a hint or a drag in another', async () => {
  const tab = await (await new Visitor(server).visit('/')).type('19-17');
  await Object.assign(new Visitor(server), { cookie: tab.cookie }).post('/pegs', { cell: 6 });
  expect((await tab.act('hint')).attr('data-hint')).toBeDefined();
});

test('the offline page lists two days of dailies, the recent games and the next of their pack', async () => {
  const player = await (
    await new Visitor(server).visit('/puzzles/first-steps')
  ).follow('a[data-puzzle]');
  const address = player.$('#stage').attr('action');
  await player.visit(`/offline?${new URLSearchParams({ recent: `${address.slice(1)} junk` })}`);
  const links = player
    .$('a[data-offline]')
    .toArray()
    .map(({ attribs }) => attribs.href);
  expect(links).toHaveLength(1 + 4 + 3);
  expect(links).toEqual(expect.arrayContaining([address, '/tiles?daily=2027-03-11']));
});

test('the offline page lists where a win leads in a lesson and with sums, under distinct names', async () => {
  const player = new Visitor(server);
  const addresses = [];
  for (const path of ['/pegs/daily', '/tiles/daily?sums=ask', '/tiles?config=1&sums=ask']) {
    addresses.push((await player.visit(path)).$('#stage').attr('action').slice(1));
  }
  expect(addresses[1]).toContain('sums=ask');
  addresses.push('pegs?board=english&pegs=15,16&finish=17&lesson=jump-1');
  await player.visit(`/offline?${new URLSearchParams({ recent: addresses.join(' ') })}`);
  const [, recent, pack, lessons] = player
    .$('.choices')
    .toArray()
    .map((group) => player.$(group).find('a').toArray());
  expect(pack.map(({ attribs }) => attribs.href)).toEqual(
    Array(3).fill(expect.stringContaining('sums=ask')),
  );
  expect(lessons[0].attribs.href).toContain('lesson=jump-2');
  const names = [...recent, ...lessons].map((link) => player.$(link).text());
  expect(new Set(names).size).toBe(4 + 3);
});

test('a daily’s page knows before the win that the other daily comes next', async () => {
  const player = await new Visitor(server).visit('/pegs/daily');
  const { panel } = JSON.parse(player.$('#snapshot').attr('value'));
  expect(panel.onward.url).toBe('/tiles?daily=2027-03-10');
  expect(player.$('#onward')).toHaveLength(0);
});
