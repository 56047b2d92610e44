import { readFileSync } from 'node:fs';
import { load } from 'cheerio/slim';
import fc from 'fast-check';
import { positionOf } from '../../src/engine/play/play';
import { MAX_PAGES } from '../../src/engine/play/ledger';
import { LANGUAGE_CODES } from '../../src/views/language/languages';
import { World } from '../simulation/world';
import { SEEDED } from '../support/fixtures';
import { pathOf, submit } from '../support/groups';
import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();
const DAY = 86_400_000;
const CROSS = ['/pegs?figure=cross', '10-12 24-10 9-11 12-10 5-17'];
let world;
let device;
beforeEach(() => {
  world = new World(server, '2027-03-10T12:00Z');
  device = world.addDevice();
});

/** Opens a page, and then cuts its device off. */
async function openOffline(path) {
  const tab = await device.open(path);
  device.isOnline = false;
  return tab;
}

/** The same player's other device, which plays without a script. */
async function elsewhere(path) {
  await device.visitor.post('/you', { action: 'link' });
  const link = pathOf(device.visitor.$('[data-link]').attr('href'));
  return (await submit(await new Visitor(server).visit(link), 'join')).visit(path);
}

const exported = async () => JSON.parse((await device.fetch('/you/export')).text);
const waiting = () => device.openScript().store.presses();
const post = (presses) =>
  device.fetch(presses[0].url, {
    presses: JSON.stringify(presses.map(({ press }) => ({ ...press, age: 0 }))),
  });

/** The moves on the saved board, and those of each earlier try. */
async function savedLines(path = '/pegs') {
  const page = await device.visitor.visit(path);
  return [page.$('#written').text(), page.texts('#tries small[dir]')];
}

test('what a page predicts is what the server answers, however its presses are sent and repeated', async () => {
  const paths = [
    '/pegs?figure=cross',
    '/pegs?board=triangle&pegs=1,2,3,5,9&finish=13',
    '/pegs?shape=ooo-ooo-ooo&lattice=diagonal&empty=1',
    '/tiles?config=example',
    '/tiles?grid=111111111&target=3',
  ];
  const parts = [
    '#board',
    '#status',
    '#message',
    '#moves',
    '#legal',
    '#controls .row',
    '#arrows',
    '#tries b',
  ];
  // The move that lost is marked only once the server has searched for it.
  const varying =
    / <small id="note">.*?<\/small>| id="n\w+"|<input.*?>| class="mistake".*?title=".*?"/g;
  const shownIn = ($) => parts.map((part) => $(part).html()?.replace(varying, ''));
  const seen = { moves: 0, refusals: 0, endings: 0 };
  const steps = fc.array(fc.tuple(fc.nat(13), fc.nat(999)), { minLength: 12, maxLength: 30 });

  async function check(path, language, choices, cut) {
    device = world.addDevice();
    const tab = await openOffline(`${path}&lang=${language}`);
    for (const [kind, choice] of choices) {
      const { play } = tab;
      const legal = play.puzzle.rules.moves(positionOf(play));
      const { from, to } = legal[choice % legal.length] ?? { from: 1, to: 2 };
      if (kind < 8) await tab.press('cell', to, from);
      else if (kind < 11) await tab.press('cell', 1 + (choice % play.puzzle.start.length));
      else if (kind < 13) await tab.press('action', ['undo', 'redo', 'undo', 'new'][choice % 4]);
      else await tab.press('move', choice % 2 ? 'banana' : `${from}-${to}`);
      seen.moves += +tab.play.screen.moved;
      seen.refusals += +tab.play.screen.refused;
      tab.html();
    }
    // Selecting and refusals stay on the page, so the last press is one that is saved.
    await tab.press('action', 'undo');
    await tab.press('action', 'redo');
    const presses = waiting();
    if (!presses.length || tab.play.screen.refused) return;
    for (const batch of [presses.slice(0, cut), presses, presses.slice(0, cut)]) await post(batch);
    const page = await device.visitor.visit(path);
    expect(shownIn(load(tab.html()))).toEqual(shownIn(page.$));
    seen.endings += +(page.outcome !== 'playing');
    tab.close();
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
    const other = await (await elsewhere('/')).type('19-17');
    const tab = await openOffline('/pegs?empty=17');
    await other.type('30-18');
    return tab;
  }

  test('stays on the board, and the outdated page’s moves become an earlier try', async () => {
    const tab = await (await diverge()).move('6-18');
    await world.settle();
    expect(tab.notices).toEqual(['conflict.ownKept']);
    expect(await savedLines()).toEqual(['19-17, 30-18', ['19-17, 6-18']]);
  });

  test('becomes an earlier try if the offline moves were made later', async () => {
    const tab = await diverge();
    await world.wait(1000);
    await tab.move('6-18 13-11');
    await world.wait(60_000);
    await world.settle();
    expect(tab.notices).toEqual(['conflict.otherKept']);
    expect(await savedLines()).toEqual(['19-17, 6-18, 13-11', ['19-17, 30-18']]);
  });

  test.each([
    ['action', 'undo'],
    ['move', '30-18'],
  ])('gains no try from %s=%s', async (name, value) => {
    await (await diverge()).press(name, value);
    await world.settle();
    expect(await savedLines()).toEqual(['19-17, 30-18', []]);
  });

  test('keeps an offline line when both devices end on New Game', async () => {
    const other = await (await elsewhere('/')).type('19-17');
    const tab = await (await openOffline('/pegs?empty=17')).move('6-18');
    await tab.press('action', 'new');
    await (await other.type('30-18')).act('new');
    await world.settle();
    const [board, tries] = await savedLines();
    expect([board, tries.sort()]).toEqual(['', ['19-17, 30-18', '19-17, 6-18']]);
  });

  test('is in no conflict if the other device only took a move back', async () => {
    const other = await (await elsewhere('/')).type('19-17 30-18');
    const tab = await (await openOffline('/pegs?empty=17')).move('27-25');
    await other.act('undo');
    await world.settle();
    expect([tab.notices, await savedLines()]).toEqual([[], ['19-17, 30-18, 27-25', []]]);
  });

  test.each([
    ['selects', ['cell', 9], '5-17, 24-10, 15-17, 18-16'],
    ['moves', ['cell', 24, 32], '5-17, 24-10, 15-17, 18-16, 20-18, 32-24'],
  ])('is in no conflict with a tap that %s just after Rescue', async (what, press, line) => {
    const other = await (
      await (await elsewhere('/')).type('5-17 24-10 15-17 18-16 20-18')
    ).act('coach');
    const tab = await device.open('/pegs?empty=17');
    await other.post('/pegs', { goto: 4 });
    await tab.press(...press);
    await world.settle();
    expect([tab.notices, await savedLines()]).toEqual([[], [line, []]]);
  });
});

describe('an unaided offline win', () => {
  test.each([
    ['Analyse is opened before it is sent', (other) => other.act('analyse')],
    ['another device took a move back', (other) => other.act('undo')],
    ['another device played on', (other) => other.type('24-10 9-11')],
    ['another device played otherwise', (other) => other.type('24-10 10-8')],
    ['another device turned the coach on', (other) => other.act('coach')],
  ])('keeps the result that it showed when %s', async (_, meddle) => {
    const other = await (await elsewhere(CROSS[0])).type('10-12');
    const tab = await (await openOffline(CROSS[0])).move(CROSS[1].slice(6));
    const shown = load(tab.html())('#result').text();
    await world.wait(1000);
    await meddle(other);
    await world.settle();
    expect([shown, load(tab.html())('#result').text()]).toEqual([
      expect.stringMatching(/^★★(?!.*With help)/),
      shown,
    ]);
    const firstWin = { tries: 1, takeBacks: 0, sawHelp: false };
    expect((await exported()).results).toMatchObject([
      { helped: false, tookBack: false, firstWin },
    ]);
  });

  test('is helped if the help came first, although the page had not heard of it', async () => {
    const other = await (await elsewhere(CROSS[0])).type('10-12');
    const tab = await openOffline(CROSS[0]);
    await other.act('hint');
    await world.wait(1000);
    await tab.move(CROSS[1].slice(6));
    await world.settle();
    expect((await exported()).results).toMatchObject([{ helped: true }]);
  });
});

test.each([12, MAX_PAGES + 1])(
  'a batch that comes again after %i other pages adds no try',
  async (pages) => {
    await device.visitor.post('/pegs', { action: 'deselect' });
    const tab = await (await openOffline('/pegs?empty=17')).move('19-17 30-18');
    await tab.press('action', 'undo');
    await tab.move('6-18');
    const batch = waiting();
    await world.settle();
    await tab.move('13-11');
    await world.settle();
    for (let page = 0; page < pages; page++) {
      const [{ press }] = batch;
      const field = { name: 'action', value: 'deselect' };
      await post([{ ...batch[0], press: { ...press, page: `other${page}`, field } }]);
    }
    const [before] = (await exported()).games;
    await post(batch);
    const [{ current, earlier, effort }] = (await exported()).games;
    expect([current.moves, earlier, effort]).toEqual(['19-17 6-18 13-11', [], before.effort]);
  },
);

test('both first games of a newcomer are saved when two tabs send at once', async () => {
  const tabs = [await device.open(CROSS[0]), await device.open('/pegs?empty=17')];
  await tabs[0].move('10-12');
  await tabs[1].move('19-17');
  await world.deliver();
  await world.deliver();
  await world.settle();
  expect((await exported()).games).toHaveLength(2);
});

test('a game that is won offline in a tab from before Leave is saved', async () => {
  await elsewhere('/');
  const tab = await device.open(CROSS[0]);
  await device.changePlayer((visitor) => visitor.post('/you', { action: 'leave' }));
  device.isOnline = false;
  await tab.move(CROSS[1]);
  await world.settle();
  expect((await exported()).results).toMatchObject([{ won: true }]);
});

describe('when the device changes players', () => {
  const addBen = (visitor) => visitor.post('/you', { action: 'add-player', name: 'Ben' });
  const back = async (visitor) =>
    (await visitor.visit('/you')).press('player', visitor.$('[name=player]').attr('value'));

  test.each([
    ['knows', () => device.changePlayer(addBen)],
    ['has not heard', () => addBen(device.visitor)],
  ])(
    'a later move on the former player’s page is dropped, if the device %s of it',
    async (_, change) => {
      const tab = await (await device.open('/pegs?empty=17')).move('19-17');
      await world.settle();
      await change();
      await world.wait(1000);
      await tab.move('30-18');
      await world.drain();
      expect([waiting(), tab.play.current.cursor]).toEqual([[], 1]);
      await device.changePlayer(back);
      await world.settle();
      expect(await savedLines()).toEqual(['19-17', []]);
    },
  );

  test('held moves stay when the next player is signed out', async () => {
    await device.visitor.post('/pegs', { move: '19-17' });
    await (await openOffline('/pegs?empty=17')).move('30-18');
    await addBen(device.visitor);
    await (await elsewhere('/you')).post('/you', { action: 'sign-out' });
    await world.settle();
    expect(waiting()).toHaveLength(1);
  });

  test('an earlier move is held, delays no form, and is saved when its player is back', async () => {
    const tab = await (await device.open('/pegs?empty=17')).move('19-17');
    await world.settle();
    await tab.move('30-18');
    await world.deliver(undefined, 'lost');
    await addBen(device.visitor);
    await world.wait(20_000);
    await world.settle();
    expect([tab.script.outbox.unsent(), await savedLines()]).toEqual([[], ['', []]]);
    expect(load(tab.html())('#note').text()).toContain('wait here until you are back');
    await device.changePlayer(back);
    await world.settle();
    expect(await savedLines()).toEqual(['19-17, 30-18', []]);
  });
});

test.each([1, 2])(
  'presses of version %i that wait on a device are shown and saved',
  async (version) => {
    const sample = JSON.parse(readFileSync(`test/samples/waiting-presses-${version}.json`, 'utf8'));
    server.now = sample.time;
    for (const [key, text] of Object.entries(sample.localStorage)) device.stored.set(key, text);
    const tab = await device.open('/pegs?empty=17');
    expect(load(tab.html())('#written').text()).toBe('19-17, 6-18');
    await world.settle();
    const { games, results } = await exported();
    expect(games.map(({ current: { moves, variations } }) => [moves, variations])).toEqual(
      expect.arrayContaining([
        ['19-17 6-18', ['19-17 30-18']],
        [CROSS[1], undefined],
      ]),
    );
    expect([results, waiting()]).toMatchObject([
      [{ won: true, helped: false, tookBack: false }],
      [],
    ]);
  },
);

test('moves outlast a change of language, typed ones included', async () => {
  const tab = await openOffline('/tiles?config=1&lang=de');
  await tab.press('move', '1 rechts');
  await device.fetch('/help?lang=fr');
  await world.settle();
  expect([tab.play.current.cursor, await savedLines('/tiles?config=1')]).toEqual([
    1,
    ['a1-b1', []],
  ]);
});

test('a tab whose presses another has sent finds out that the connection is back', async () => {
  const tab = await (await openOffline('/pegs?empty=17')).move('19-17');
  device.isOnline = true;
  await device.open(CROSS[0]);
  await world.drain();
  await world.wait(8000);
  await world.drain();
  expect([waiting(), tab.script.outbox.isOffline]).toEqual([[], false]);
});

test('a damaged item in storage stops no game', async () => {
  device.stored.set('pegs-and-tiles press junk', '{');
  await (await device.open('/pegs?empty=17')).move('19-17');
  await world.settle();
  expect(await savedLines()).toEqual(['19-17', []]);
});

describe('a cached page', () => {
  test('of today’s daily, from yesterday’s cache, counts a win and shows its streak at once', async () => {
    const path = '/tiles?daily=2027-03-11';
    const helper = await (await new Visitor(server).visit(path)).followHints();
    expect((await openOffline(path)).html()).toContain('will not count');
    await world.wait(DAY);
    const tab = await device.open(path);
    expect(tab.html()).not.toContain('will not count');
    await tab.press('move', helper.$('#written').text());
    const shown = load(tab.html())('#daily').text();
    await world.settle();
    expect(shown).toMatch(/★★★.*Streak: 1 day/s);
    expect((await device.visitor.visit(path)).$('#daily').text()).toBe(shown);
  });

  test('follows the settings that were chosen since, the time zone included', async () => {
    await device.visitor.post('/pegs', { action: 'coach' });
    await device.open(CROSS[0]);
    await (await device.open('/pegs?empty=17')).press('action', 'coach');
    await world.settle();
    await device.changePlayer((visitor) =>
      visitor.post('/you', { action: 'settings', tz: 'Pacific/Kiritimati', labels: 'coordinates' }),
    );
    device.isOnline = false;
    const tab = await (await device.open(CROSS[0])).move(CROSS[1]);
    expect(tab.game.viewer.today).toBe('2027-03-11');
    expect(load(tab.html())('#result, #written').text()).toMatch(/^★★(?!.*With help).*d3-f3/);
  });

  test('of a lesson keeps its arrows', async () => {
    const tab = await openOffline('/pegs?pegs=1,2,3,4,5,6,12&finish=12&lesson=six-1');
    const arrows = [];
    for (let move = 0; move < 3; move++) {
      arrows.push(load(tab.html())('[data-guide]').attr('data-guide'));
      await tab.move(arrows.at(-1));
    }
    expect([new Set(arrows).size, tab.play.current.cursor]).toEqual([3, 3]);
  });
});

test.each([
  [1.5, true],
  [2.5, false],
])('a daily that was won on its day and arrives %s days later counts: %s', async (days, counts) => {
  const helper = await (await new Visitor(server).visit('/tiles/daily')).followHints();
  await world.wait(0.45 * DAY);
  await (await openOffline('/tiles/daily')).press('move', helper.$('#written').text());
  await world.wait(days * DAY);
  await world.settle();
  expect((await exported()).streaks.tiles).toEqual(counts ? [[server.today, server.today]] : []);
});

test.each([
  [{ moves: 'ab' }],
  [{ moves: 'sq', cursor: 2 }],
  [{ field: { name: 'action', value: 'hint' } }],
  [{ number: -1 }],
])('a press with %j is refused, and changes nothing', async (fault) => {
  await (await openOffline('/pegs?empty=17')).move('19-17 30-18');
  const [first, second] = waiting();
  expect((await post([first, { press: { ...second.press, ...fault } }])).status).toBe(400);
  expect(await savedLines()).toEqual(['', []]);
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
  expect(links).toHaveLength(1 + 4 + 8 + 3);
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
  const [, recent, , pack, lessons] = player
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
  expect(player.$('#onward')).toHaveLength(0);
  const moves = (await player.followHints()).$('#written').text();
  const tab = await openOffline('/pegs/daily');
  await tab.press('move', moves);
  expect(load(tab.html())('#onward').attr('href')).toBe('/tiles?daily=2027-03-10');
});

test('a game that was only opened does not choose the pack that is cached', async () => {
  const player = await (
    await new Visitor(server).visit('/puzzles/first-steps')
  ).follow('a[data-puzzle]');
  const recent = player.$('#stage').attr('action').slice(1);
  await player.visit(
    `/offline?${new URLSearchParams({ recent, open: 'pegs?board=english&empty=17' })}`,
  );
  expect(player.texts('.choices:last-of-type a')).toEqual(
    Array(3).fill(expect.stringContaining('First steps')),
  );
});
