import { randomBytes } from 'node:crypto';
import { openDevice } from '../../src/players/devices/open';
import { tagsOf } from '../../src/players/devices/tags';
import { Players } from '../../src/players/players';
import {
  CROSS,
  DAY,
  exported,
  link,
  linkOf,
  onBothStores,
  play,
  playing,
  recordsOf,
  serve,
  statusAt,
  stopAll,
  upload,
} from '../players/support';
import { enter, FIRST, makeClass, pathOf, submit, win } from '../support/groups';
import { Visitor } from '../support/visitor';

const add = (device, name) => device.post('/you', { action: 'add-player', name });
const tagOf = async (device) => (await device.visit('/you')).attr('data-player');
const move = (device, as) => device.send('post', '/pegs', { cell: 5, as });
const refusalOf = ({ status, headers }) => [
  status,
  headers['hx-other-player'],
  headers['hx-signed-out'],
];

describe.each(['', '/games'])('under the base path "%s"', (base) => {
  afterAll(stopAll);

  /** The pages under /you/ and /groups/ID/ that anyone may open, because they are shared. */
  const SHARED = /\/(join|card)$/;

  test('every posted form, and every link to a personal page, carries the tag', async () => {
    const server = await serve({ BASE_PATH: base });
    const teacher = await new Visitor(server).visit(`${base}/you`);
    await teacher.post(`${base}/you`, { action: 'add-player', name: 'Ann' });
    const other = await new Visitor(server).post(`${base}/you`, { action: 'link' });
    const join = pathOf(other.$('[data-link]').attr('href'));
    await submit(await teacher.visit(`${base}/groups`), 'class', { name: 'Year 4' });
    await submit(teacher, 'add', { names: 'Ada' });
    await submit(teacher, 'assign', { puzzles: FIRST[0] });
    const card = {
      path: pathOf((await teacher.follow('[data-cards]')).$('[data-card]').attr('href')),
    };
    await win(await enter(new Visitor(server), card), [base + FIRST[0], FIRST[1]]);
    await teacher.post(`${base}/you`, { action: 'link' });
    await (
      await new Visitor(server).visit(pathOf(teacher.$('[data-link]').attr('href')))
    ).act('join');
    const tag = teacher.attr('data-player');

    const games = [
      '/',
      '/tiles',
      '/pegs/edit',
      '/tiles/edit',
      '/pegs/analyse',
      '/pegs/replay?moves=',
    ];
    const paths = new Set([...[...games, '/you'].map((path) => base + path), join]);
    const personal = new Set();
    const untagged = [];
    for (const path of paths) {
      const { $, reply } = await teacher.visit(path);
      expect([path, reply.status]).toEqual([path, 200]);
      for (const form of $('form[method=post]')) {
        const tags = $(form)
          .find('[name=as]')
          .toArray()
          .map(({ attribs }) => attribs.value);
        if (tags.join() !== tag) untagged.push(`${path}: form to ${form.attribs.action}`);
      }
      for (const { attribs } of $('a[href], [data-refresh], [enctype]')) {
        const url = new URL(attribs.href ?? attribs['data-refresh'] ?? attribs.action, server.url);
        const { pathname, search, searchParams } = url;
        if (!/\/(you|groups)\b/.test(pathname)) continue;
        paths.add(pathname + search);
        const isPersonal =
          !attribs.href || (/\/(you|groups\/[^/]+)\//.test(pathname) && !SHARED.test(pathname));
        if (isPersonal) personal.add(pathname.split('/').at(-1));
        if (searchParams.get('as') !== (isPersonal ? tag : null)) untagged.push(`${path}: ${url}`);
      }
    }
    expect(untagged).toEqual([]);
    const pages = 'export erase remove sign-out results.csv cards code member replay delete';
    expect([...personal]).toEqual(expect.arrayContaining(pages.split(' ')));
  });
});

onBothStores((world) => {
  test('her Export does not download his file, and the page offers a way on', async () => {
    const tablet = await (await add(await playing(world.server), 'Ann')).visit('/you');
    const links = ['[data-export]', '[href*=erase]', '[href*=remove]'].map((selector) =>
      tablet.$(selector).attr('href'),
    );
    const uploadPath = tablet.$('[enctype]').attr('action');
    const file = await exported(await playing(world.server, CROSS[0], '10-12'));
    expect((await tablet.send('get', links[0])).headers['content-disposition']).toBeDefined();
    await play(await add(tablet, 'Ben'), '/', '5-17');
    for (const path of links) {
      const { reply } = await tablet.visit(path);
      expect([reply.status, reply.headers['content-disposition']]).toEqual([409, undefined]);
    }
    expect((await upload(tablet, file, uploadPath)).reply.status).toBe(409);
    expect(tablet.texts('h1, #playing')).toEqual(['Ben', 'The player has changed']);
    expect(tablet.texts('main a')).toEqual(['Back to my game', 'Change player']);
    expect((await tablet.follow('main a.main')).status).toBe('31 Pegs Left');
  });

  test('any page may change the player, and a mistake there is named', async () => {
    const tablet = await playing(world.server);
    const as = await tagOf(tablet);
    await add(tablet, 'Ann');
    const form = { action: 'add-player', as };
    expect((await tablet.post('/you', { ...form, name: 'Ann' })).reply.status).toBe(400);
    expect((await tablet.post('/you', { ...form, name: 'Ben' })).texts('#playing')).toEqual([
      'Ben',
    ]);
  });

  test('a refusal says how long ago the player was changed, and whether they were erased', async () => {
    const { cards } = await makeClass(world.server);
    const tablet = await playing(world.server);
    const changes = [
      [() => add(tablet, 'Ann')],
      [() => tablet.press('player', tablet.$('[name=player]').attr('value'))],
      [() => enter(tablet, cards.Ada)],
      [() => tablet.act('next-pupil')],
      [() => tablet.post('/you/erase', { action: 'erase' }), 'true'],
      [async () => (await tablet.visit('/you/remove')).act('remove-player'), 'true'],
    ];
    world.clock.now = Date.now();
    for (const [change, isErased] of changes) {
      const tag = await tagOf(tablet);
      await change();
      world.clock.now += 5000;
      await tablet.post('/tiles', { cell: 1 });
      expect(refusalOf(await move(tablet, tag))).toEqual([409, '5000', isErased]);
    }
    const pupil = await tagOf(await enter(tablet, cards.Ben));
    world.clock.now += DAY;
    expect(refusalOf(await move(tablet, pupil))).toEqual([409, 'unknown', undefined]);
    await tablet.post('/tiles', { cell: 1 });
    expect(refusalOf(await move(tablet, pupil))).toEqual([409, 'unknown', undefined]);
  });

  test('a page from before Leave reaches the copy, until its player is here again', async () => {
    const phone = await playing(world.server);
    const tablet = await playing(world.other);
    const own = await tagOf(tablet);
    const shared = await tagOf(await link(phone, tablet));
    const copy = await tagOf(await tablet.act('leave'));
    const session = { id: tablet.sessionId, kind: 'lost' };
    const device = await openDevice(
      new Players(world.server.store, Date.now, console).read(),
      session,
    );
    expect(tagsOf(device)).toEqual([copy, own, shared, 'newcomer']);
    await tablet.post(CROSS[0], { move: '10-12', as: shared });
    expect([await statusAt(tablet, CROSS[0]), await statusAt(phone, CROSS[0])]).toEqual([
      '5 Pegs Left',
      '6 Pegs Left',
    ]);
    await (await add(tablet, 'Ann')).post(await linkOf(phone), { action: 'merge' });
    await tablet.press('player', copy);
    expect((await move(tablet, shared)).status).toBe(409);
  });

  describe('the cookie first-move', () => {
    const tabsOf = (cookie = `first-move=${randomBytes(16).toString('hex')}`) =>
      [world.server, world.other].map((server) => Object.assign(new Visitor(server), { cookie }));
    const firstMove = (tab, path, move) => tab.send('post', path, { move, as: 'newcomer' });

    test('brings two first moves that are sent at once to one player, and is then cleared', async () => {
      const [a, b] = tabsOf();
      await Promise.all([firstMove(a, '/pegs', '19-17'), firstMove(b, CROSS[0], '10-12')]);
      expect([a.cookie, a.cookie.includes('first-move')]).toEqual([b.cookie, false]);
      expect([await statusAt(b, '/'), await statusAt(a, CROSS[0])]).toEqual([
        '31 Pegs Left',
        '5 Pegs Left',
      ]);
      expect(JSON.parse((await recordsOf(a)).get('profile')).games).toBe(2);
    });

    test('gives the session to a resend that changes nothing', async () => {
      const [lost, resent] = tabsOf();
      await firstMove(lost, '/pegs', '19-17');
      await resent.send('get', '/tiles/new');
      expect(resent.cookie).toBe(lost.cookie);
    });

    test('opens no more than the session cookie would', async () => {
      const [first, late] = tabsOf();
      await firstMove(first, '/pegs', '19-17');
      const phone = await link(first, new Visitor(world.server));
      await phone.post('/you', { action: 'sign-out' });
      expect(refusalOf(await firstMove(late, '/pegs', '30-18'))).toEqual([409, 'unknown', 'true']);
      expect([await statusAt(late, '/'), await statusAt(phone, '/')]).toEqual([
        '32 Pegs Left',
        '31 Pegs Left',
      ]);
    });

    test('is ignored beside a session cookie, or if it is not 32 hex digits', async () => {
      const player = await playing(world.server);
      const { cookie } = player;
      player.cookie += `; ${tabsOf()[0].cookie}`;
      expect([(await play(player, '/', '30-18')).status, player.cookie]).toEqual([
        '30 Pegs Left',
        cookie,
      ]);
      const [a, b] = tabsOf('first-move=1');
      await Promise.all([a, b].map((tab) => firstMove(tab, '/pegs', '19-17')));
      expect(a.sessionId).not.toBe(b.sessionId);
    });
  });
});
