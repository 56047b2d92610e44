import { eventually } from '../support/server';
import { Visitor } from '../support/visitor';
import {
  exported,
  grid,
  manyGames,
  overwrite,
  link,
  manyResults,
  play,
  playing,
  recordsOf,
  serve,
  stopAll,
  upload,
} from '../players/support';

afterEach(stopAll);

test.each([
  ['an erase', '/you/erase', { action: 'erase' }, false],
  ['a change of player', '/you', { action: 'add-player', name: 'Ada' }, true],
])('%s during an import stops it, and is reported', async (_, path, form, isTagged) => {
  const player = await playing(await serve());
  const tab = Object.assign(new Visitor(player.server), { cookie: player.cookie });
  const action = (await player.visit('/you')).$('form[enctype]').attr('action');
  const importing = upload(player, manyResults(4000), isTagged ? action : '/you');
  await eventually(async () => (await recordsOf(tab, 'result:')).size);
  await tab.post(path, form);
  await importing;
  expect([player.reply.status, player.message]).toEqual([409, expect.stringContaining('stopped')]);
  expect(JSON.parse(await exported(tab)).results).toEqual([]);
});

test('imports and copies count against an address for a day, and play does not', async () => {
  const clock = { now: Date.now() };
  const server = await serve({ STORE_LIMIT: '1' }, clock);
  const file = manyResults(3000);
  const player = await upload(new Visitor(server), file);
  const other = await link(player, new Visitor(server));
  const leave = async () => (await other.post('/you', { action: 'leave' })).reply.status;
  expect(await leave()).toBe(200);
  await link(player, other);
  expect([await leave(), other.message]).toEqual([429, expect.stringContaining('1 MB')]);
  expect((await upload(new Visitor(server), file)).reply.status).toBe(429);
  expect((await upload(player, file)).message).toBe('The file is imported.');
  expect((await play(other, '/', '19-17')).status).toBe('31 Pegs Left');
  clock.now += 86_400_000;
  expect(await leave()).toBe(200);
});

test('pages list no records, and show the newest unfinished games', async () => {
  const server = await serve();
  const player = await upload(new Visitor(server), manyGames(40));
  async function shown() {
    const links = (await player.visit('/puzzles')).$('main a[href^="/tiles?grid"]').toArray();
    const games = Array.from({ length: 40 }, (_, n) => grid(n));
    return links.map(({ attribs }) => games.indexOf(attribs.href)).filter((n) => n >= 0);
  }
  for (let n = 39; n >= 28; n--) await player.send('post', grid(n), { action: 'undo' });
  await player.send('post', grid(3), { from: 4, cell: 5 });
  const list = jest.spyOn(server.store, 'list');
  expect(await shown()).toEqual([3, 27, 26, 25, 24, 23]);
  for (const path of ['/you', '/learn']) await player.visit(path);
  expect(list).not.toHaveBeenCalled();

  const profile = JSON.parse((await recordsOf(player)).get('profile'));
  await overwrite(player, 'profile', JSON.stringify({ ...profile, unfinished: undefined }));
  expect(await shown()).toEqual([3, 27, 26, 25, 24, 23]);
});
