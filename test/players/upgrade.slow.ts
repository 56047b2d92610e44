import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Database } from 'node-sqlite3-wasm';
import { enter, gridAt, submit } from '../support/groups';
import { folder } from '../support/server';
import { Visitor } from '../support/visitor';
import {
  cutAtEachWrite,
  DAY,
  describeRedis,
  exported,
  play,
  recordsOf,
  serve,
  setSession,
  startRedis,
  statusAt,
  stopAll,
} from './support';

const sampleOf = (version) =>
  JSON.parse(readFileSync(`test/samples/version-${version}.json`, 'utf8'));
const clockOf = ({ date }) => ({ now: Date.parse(`${date}T23:59Z`) });

async function fromSqlite(sample) {
  const dir = folder();
  const db = new Database(join(dir, 'games.sqlite'));
  for (const { name, sql, rows } of sample.sqlite.tables) {
    db.exec(sql);
    for (const row of rows) {
      const values = Object.values(row.expires ? { ...row, expires: Date.now() + DAY } : row);
      db.run(`INSERT INTO ${name} VALUES (${values.map(() => '?')})`, values);
    }
  }
  db.close();
  const server = await serve({ DATA_DIR: dir, SESSION_SECRET: sample.secret }, clockOf(sample));
  return Object.assign(new Visitor(server), sample.sqlite);
}

async function fromRedis(sample) {
  const redis = await startRedis();
  for (const [key, value] of Object.entries(sample.redis.keys)) {
    if (typeof value === 'string') await redis.send('SET', key, value);
    else await redis.send('HSET', key, ...Object.entries(value).flat());
  }
  return Object.assign(new Visitor(await serve(redis.env, clockOf(sample))), sample.redis);
}

async function expectPages(player) {
  for (const [path, page] of Object.entries(player.pages)) {
    await player.visit(path);
    expect({
      pegs: player.pegs.join(),
      values: player.values.filter(Boolean).join(),
      selected: `${player.selected ?? ''}`,
      hint: player.attr('data-hint') ?? '',
      outcome: player.outcome,
      message: player.message,
    }).toEqual(page);
  }
}

afterEach(stopAll);

for (const [name, describeIt, open] of [
  ['SQLite', describe, fromSqlite],
  ['Redis', describeRedis, fromRedis],
]) {
  describeIt(`in ${name}`, () => {
    test.each([1, 2, 3, 4])('version %i opens whole under its cookie', async (version) => {
      const sample = sampleOf(version);
      const player = await open(sample);
      const { sessionId, cookie } = player;
      await expectPages(player);
      await player.post('/tiles?config=3', { cell: 1 });
      expect(player.cookie.match(/s%3A[\w-]+/g).at(-1)).toBe(`s%3A${sessionId}`);
      player.cookie = cookie;
      await expectPages(player);

      const { settings, streaks, results, dailies } = JSON.parse(await exported(player));
      const run = [[sample.date, sample.date]];
      expect([settings.coach.value, streaks]).toEqual([true, { pegs: run, tiles: run }]);
      expect(dailies).toMatchObject(
        ['pegs', 'tiles'].map((game) => ({ game, date: sample.date, won: true })),
      );
      expect(results.filter(({ won }) => won)).toHaveLength(version < 4 ? 4 : 5);
      expect(results).toContainEqual(expect.objectContaining({ won: false, left: 26, turns: 6 }));

      expect((await player.visit('/')).$('#move').val()).toBe('1|2%');
      expect((await player.act('redo')).texts('#moves li')).toEqual(['19-17', '30-18', '27-25']);
      expect((await player.act('resume')).status).toContain('26 Pegs Left');
    });

    test('a profile of version 2 becomes version 4 with its next change, and can own a group', async () => {
      const player = await open(sampleOf(2));
      const version = async () => JSON.parse((await recordsOf(player)).get('profile')).version;
      await player.visit('/groups');
      expect(await version()).toBe(2);
      await player.post('/groups', { create: 'class', name: 'Oak' });
      expect([await version(), player.$('h1').text()]).toEqual([4, 'Oak']);
    });

    test.each([3, 4])(
      'a class of version %i has its results, and its card still opens',
      async (version) => {
        const teacher = await open(sampleOf(version));
        const { page, card } = teacher.group;
        expect(await gridAt(teacher, page)).toEqual({ Ada: ['begun'], Ben: ['new'] });
        const pupil = await enter(new Visitor(teacher.server), { path: card });
        expect((await pupil.follow('[data-task]')).status).toBe('5 Pegs Left');
        await teacher.post(page, { action: 'assign', title: 'New', puzzles: '/pegs' });
        expect(teacher.texts('[data-assignment]')).toEqual(['New', 'Work']);
        await teacher.follow('[data-assignment=Work]');
        await teacher.post(teacher.path, { action: 'archive' });
        expect(await gridAt(teacher, teacher.path)).toEqual({ Ada: ['begun'], Ben: ['new'] });
        expect((await teacher.follow('td a')).texts('#moves li')).toHaveLength(1);
      },
    );

    test('a class of version 4 has its archive, wrong sums, removed pupils and other cards', async () => {
      const { server, year } = await open(sampleOf(4));
      const using = (path) => enter(new Visitor(server), { path });
      const colleague = await using(year.colleague);
      expect(colleague.texts('[data-assignment]')).toEqual(['Sums', 'Own']);
      expect([colleague.attr('data-stuck'), colleague.can('reopen')]).toEqual(['Cy', true]);
      expect((await colleague.follow('[data-report=Cy]')).$('[data-wrong-sum]')).toHaveLength(3);
      await submit(await colleague.visit(year.page), 'restore');
      expect((await gridAt(colleague, `${year.page}?assignment=1`)).Dina).toHaveLength(10);
      expect([(await using(year.moved)).path, (await using(year.left)).path]).toEqual([
        year.next,
        '/you',
      ]);
    });

    test('version 4 keeps a guided win, help after it, and the answers to sums', async () => {
      const player = await open(sampleOf(4));
      const { games } = JSON.parse(await exported(player));
      expect(games.find(({ puzzle }) => puzzle.includes('sums'))).toMatchObject({
        wrongAnswers: 1,
        current: { answered: 1 },
      });
      const stars = () => player.$('#result .stars').attr('aria-label');
      await player.visit('/pegs?pegs=15,16&finish=17&lesson=jump-1');
      expect(stars()).toBe('3 stars out of 3');
      await (await player.act('coach')).act('new');
      await player.type('15-17');
      expect(stars()).toBe('1 star out of 3');
    });

    test('two games of version 1 that are now one puzzle are its tries', async () => {
      const player = await open(sampleOf(1));
      expect((await player.visit('/pegs?pegs=9,10,17,24&level=easy')).pegs).toEqual([8, 17, 24]);
      expect((await player.act('resume')).pegs).toEqual([11, 17, 24]);
    });

    test('a session of version 1 that is restored after clicks joins them', async () => {
      const player = await open(sampleOf(1));
      const text = await player.server.store.readSession(player.sessionId);
      await setSession(player, undefined);
      await play(player, '/pegs?figure=plus', '10-2');
      expect(await player.server.store.readSession(player.sessionId)).toBeUndefined();
      await setSession(player, text);
      await player.post('/tiles?config=3', { cell: 1 });
      await expectPages(player);
      expect(await statusAt(player, '/pegs?figure=plus')).toBe('8 Pegs Left');
    });
  });
}

test('an upgrade is one write: cut off at any statement, it leaves version 1 as it was', async () => {
  const player = await fromSqlite(sampleOf(1));
  const { store } = player.server;
  const text = await store.readSession(player.sessionId);
  const click = () => player.send('post', '/tiles?config=3', { cell: 1 });
  const cuts = await cutAtEachWrite(player.server, click, async (isCut) => {
    if (!isCut) return;
    const kept = [await store.readSession(player.sessionId), (await recordsOf(player)).size];
    expect(kept).toEqual([text, 0]);
  });
  expect(cuts).toBeGreaterThan(15);
  await expectPages(player);
});

test('damaged parts of version 1 are set aside, and the rest opens', async () => {
  const player = await fromSqlite(sampleOf(1));
  const session = JSON.parse(await player.server.store.readSession(player.sessionId));
  const illegal = 'pegs?board=english&empty=1|p|aq.1||||||||';
  session.player.games.push(illegal, 17);
  Object.assign(session.player, { scores: { nowhere: '1.2.' }, streaks: [], setAside: ['old'] });
  await setSession(player, JSON.stringify(session));
  await player.post('/tiles?config=3', { cell: 1 });
  await expectPages(player);
  const aside = [...(await recordsOf(player, 'aside:')).values()].map((each) =>
    JSON.parse(JSON.parse(each).text),
  );
  expect(aside).toEqual(expect.arrayContaining([illegal, 17, { nowhere: '1.2.' }, 'old']));
});
