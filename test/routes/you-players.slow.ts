import { closeGuest, openGuest } from '../../src/players/devices/switching';
import { openDevice, saveDevice } from '../../src/players/devices/open';
import { Players } from '../../src/players/players';
import { digest } from '../../src/players/records';
import {
  exported,
  link,
  linkOf,
  onBothStores,
  play,
  playing,
  recordsOf,
  statusAt,
} from '../players/support';
import { Visitor } from '../support/visitor';

const add = (device, name) => device.post('/you', { action: 'add-player', name });
const tagOf = async (device) => (await device.visit('/you')).attr('data-player');
const move = async (device, as) => (await device.send('post', '/pegs', { cell: 5, as })).status;

async function choose(device, name) {
  await device.visit('/you');
  return device.press('player', device.$(`button[name=player]:contains("${name}")`).attr('value'));
}

onBothStores((world) => {
  test('each player has their own games, settings and language', async () => {
    const tablet = await playing(world.server);
    expect(tablet.$('#playing')).toHaveLength(0);
    await add(tablet, ' <b>Ann\u202e\n B ');
    expect((await play(tablet, '/', '5-17 8-10')).texts('#playing')).toEqual(['<b>Ann B']);
    await tablet.post('/you', { action: 'settings', theme: 'dark', lang: 'de', tz: 'Asia/Tokyo' });
    const shown = () =>
      ['lang', 'data-theme']
        .map((name) => tablet.attr(name))
        .concat(tablet.$('#tz [selected]').attr('value'));
    tablet.server = world.other;
    await choose(tablet, 'Ohne');
    expect([shown(), await statusAt(tablet, '/')]).toEqual([['en', 'system', ''], '31 Pegs Left']);
    await choose(tablet, 'Ann');
    expect(shown()).toEqual(['de', 'dark', 'Asia/Tokyo']);
    expect(JSON.parse(await exported(tablet)).games[0].current.moves).toBe('5-17 8-10');
  });

  test('a name that is empty, too long or taken is refused', async () => {
    const tablet = await add(new Visitor(world.server), 'Ann');
    for (const name of [' \u200b', 'x'.repeat(41), 'ANN'])
      expect((await add(tablet, name)).reply.status).toBe(400);
    await tablet.post('/you', { action: 'rename', 'own-name': 'Anna' });
    expect(tablet.texts('.players bdi')).toEqual(['No name', 'Anna']);
  });

  test('a page acts only for its player, from the first visit on', async () => {
    const tablet = new Visitor(world.server);
    const newcomer = await tagOf(tablet);
    expect([await move(tablet, newcomer), await move(tablet, newcomer)]).toEqual([303, 303]);
    const first = await tagOf(tablet);
    await add(tablet, 'Ann');
    expect([await move(tablet, newcomer), await move(tablet, first)]).toEqual([409, 409]);
    expect((await tablet.post('/you/erase', { action: 'erase', as: first })).reply.status).toBe(
      409,
    );
    const fragment = await tablet.send('get', `/pegs?as=${first}`, undefined, {
      'HX-Request': 'true',
    });
    expect([fragment.status, (await tablet.visit('/')).selected]).toEqual([409, undefined]);
    await choose(tablet, 'No name');
    expect(await move(tablet, first)).toBe(303);
  });

  test('a tag lasts through a join, and ends with a sign-out or an erase', async () => {
    const a = await playing(world.server);
    const b = await playing(world.other);
    const before = await tagOf(b);
    await link(a, b);
    expect(await move(b, before)).toBe(303);
    const shared = await tagOf(a);
    await a.post('/you', { action: 'sign-out' });
    const afresh = await tagOf(b);
    expect([await move(a, shared), await move(b, shared), await move(b, afresh)]).toEqual([
      303, 409, 303,
    ]);
    await a.post('/you/erase', { action: 'erase' });
    expect([await move(a, shared), await move(b, afresh)]).toEqual([409, 303]);
  });

  test('linking and erasing concern only the one who is playing', async () => {
    const tablet = await play(await add(await playing(world.server), 'Ann'), '/', '5-17 8-10');
    const phone = await link(tablet, new Visitor(world.other));
    expect([phone.$('[name=player]').length, await statusAt(phone, '/')]).toEqual([
      0,
      '30 Pegs Left',
    ]);
    await phone.post('/you/erase', { action: 'erase' });
    expect((await tablet.visit('/you')).message).toContain('signed out');
    await choose(tablet, 'No name');
    expect([tablet.$('#playing').length, await statusAt(tablet, '/')]).toEqual([0, '31 Pegs Left']);
  });

  test('two players of one device can join, and are then one', async () => {
    const tablet = await playing(world.server);
    const path = await linkOf(tablet);
    await (await add(tablet, 'Ann')).post(path, { action: 'merge' });
    expect([tablet.$('#playing').length, tablet.can('leave')]).toEqual([0, false]);
  });

  test('removing erases a player once, unless another device has them', async () => {
    const tablet = await play(await add(await playing(world.server), 'Ann'), '/', '5-17 8-10');
    const phone = await link(tablet, new Visitor(world.other));
    await add(tablet, 'Ben');
    await choose(tablet, 'No name');
    const as = await tagOf(tablet);
    await (await tablet.follow('a[href*=remove]')).act('remove-player');
    expect([...(await recordsOf(tablet)).keys()]).toEqual(['profile']);
    expect((await tablet.post('/you', { action: 'remove-player', as })).reply.status).toBe(409);
    await (await (await choose(tablet, 'Ann')).follow('a[href*=remove]')).act('remove-player');
    expect([tablet.$('#own-name').attr('value'), await statusAt(phone, '/')]).toEqual([
      'Ben',
      '30 Pegs Left',
    ]);
  });

  test('a guest is open until closed, signed out or out of time, and cannot be taken over', async () => {
    const pupil = await playing(world.server, '/', '5-17 8-10');
    const tablet = await playing(world.server);
    const players = new Players(world.server.store, Date.now, console);
    const session = {
      kind: 'saved',
      id: tablet.sessionId,
      player: { id: digest(tablet.sessionId), generation: 0 },
    };
    const change = (work) =>
      players.transact(async (transaction) => {
        const device = await openDevice(transaction, session);
        await work(device, await transaction.findPlayer({ id: digest(pupil.sessionId) }));
        await saveDevice(device);
      });
    const endings = [
      () => change(closeGuest),
      () => pupil.post('/you', { action: 'sign-out' }),
      () => (world.clock.now = Date.now() + 3_600_000),
    ];
    for (const end of endings) {
      await change((device, guest) => openGuest(device, guest, 3_600_000));
      const tag = await tagOf(tablet);
      expect([await move(tablet, tag), await statusAt(tablet, '/')]).toEqual([303, '30 Pegs Left']);
      expect((await tablet.post('/you', { action: 'link' })).reply.status).toBe(403);
      await end();
      expect([await move(tablet, tag), await statusAt(tablet, '/')]).toEqual([409, '31 Pegs Left']);
      expect((await tablet.visit('/you')).$('[name=player]')).toHaveLength(0);
    }
  });
});
