import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { backUp } from '../../src/players/stores/sqlite/backup';
import { openDatabase } from '../../src/players/stores/sqlite/database';
import { enter, FIRST, makeClass, submit, win } from '../support/groups';
import { folder } from '../support/server';
import { Visitor } from '../support/visitor';
import { linkOf, playing, serve, statusAt, stopAll } from './support';

afterEach(stopAll);

const filesIn = (dir) => readdirSync(dir).filter((name) => statSync(join(dir, name)).isFile());
const filesWith = (dir, text) =>
  filesIn(dir).filter((name) => readFileSync(join(dir, name)).includes(text));

test('a deleted pupil, class or player is in no file of the running server', async () => {
  const server = await serve();
  const names = Array.from({ length: 30 }, (_, n) => `Zebedee${n}x`);
  const { owner, page, cards } = await makeClass(server, names.join('\n'));
  for (const name of names.slice(0, 10))
    await win(await enter(new Visitor(server), cards[name]), FIRST);
  for (const name of names.slice(5, 15)) {
    expect(filesWith(server.dir, name)).not.toEqual([]);
    await (await owner.visit(page)).follow(`[data-report=${name}]`);
    await submit(await owner.follow('[data-manage]'), 'remove');
    await submit(owner, 'erase-removed');
    expect([name, filesWith(server.dir, name)]).toEqual([name, []]);
  }
  await owner.post(page, { action: 'delete' });
  expect(filesWith(server.dir, 'Zebedee')).toEqual([]);

  await owner.post('/you', { action: 'add-player', name: 'Quentin' });
  await owner.post('/you/erase', { action: 'erase' });
  expect(filesWith(server.dir, 'Quentin')).toEqual([]);
});

test('a file and WAL that were written without secure_delete lose their deleted text', async () => {
  const first = await serve();
  const player = await playing(first);
  await first.stop();
  const db = openDatabase(join(first.dir, 'games.sqlite'));
  const deleteRow = `INSERT INTO records VALUES ('a', 'b', '${'Zebedee'.repeat(2000)}');
    DELETE FROM records WHERE owner = 'a';`;
  db.exec(`PRAGMA secure_delete = OFF; PRAGMA user_version = 0;
    ${deleteRow} PRAGMA wal_checkpoint(TRUNCATE); ${deleteRow}`);
  const killed = folder();
  const backups = folder();
  cpSync(first.dir, killed, { recursive: true });
  db.close();
  expect(filesWith(killed, 'Zebedee')).toEqual(['games.sqlite', 'games.sqlite-wal']);

  await backUp(killed, join(backups, 'games.sqlite'));
  player.server = await serve({ DATA_DIR: killed });
  expect([filesWith(killed, 'Zebedee'), filesWith(backups, 'Zebedee')]).toEqual([[], []]);
  expect(await statusAt(player, '/')).toBe('31 Pegs Left');
});

test('no key of a card, an invitation or a link goes into Referer or the log', async () => {
  const server = await serve();
  const { owner, invite, cards } = await makeClass(server);
  const link = await linkOf(owner);
  const paths = [invite, cards.Ada.path, link, owner.path];
  const policyAt = async (path) => (await owner.send('get', path)).headers['referrer-policy'];
  for (const path of paths) expect([path, await policyAt(path)]).toEqual([path, 'strict-origin']);
  expect(await policyAt('/pegs')).toBe('same-origin');

  jest.spyOn(server.store, 'read').mockRejectedValue(new Error('cut off'));
  for (const path of paths) {
    expect((await owner.send('get', path, undefined, { Referer: path })).status).toBe(500);
    const [, key] = /(?:key|code)=([^&]+)/.exec(path);
    expect(JSON.stringify(server.logs)).not.toContain(key);
  }
});
