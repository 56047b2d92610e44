import {
  enter,
  FIRST,
  gridAt,
  join,
  makeClass,
  makeGroup,
  SECOND,
  submit,
  win,
} from '../support/groups';
import { Visitor } from '../support/visitor';
import { cutAtEachWrite, DAY, describeRedis, link, serve, startRedis, stopAll } from './support';

afterEach(stopAll);
const statusOf = async (visitor, path) => (await visitor.send('get', path)).status;
const recordsAt = (server, page) => server.store.list(`group:${page.split('/').pop()}`, '');

async function twoOnRedis() {
  const { env } = await startRedis();
  return [await serve(env), await serve(env)];
}

for (const [name, describeIt, start] of [
  ['SQLite', describe, async () => Array(2).fill(await serve())],
  ['two servers on Redis', describeRedis, twoOnRedis],
]) {
  describeIt(`groups in ${name}`, () => {
    test('a class that signs in and plays at once loses nothing', async () => {
      const servers = await start();
      const names = Array.from({ length: 12 }, (_, at) => `Pupil ${at}`);
      const { owner, page, cards } = await makeClass(servers[0], names.join('\n'));
      await Promise.all(
        names.flatMap((pupil) =>
          [FIRST, SECOND].map(async (puzzle, at) =>
            win(await enter(new Visitor(servers[at]), cards[pupil]), puzzle),
          ),
        ),
      );
      const won = [3, expect.any(Number)];
      expect(await gridAt(owner, page)).toEqual(
        Object.fromEntries(names.map((each) => [each, won])),
      );
    });

    test('groups follow linked devices, and two members become one', async () => {
      const [one, two] = await start();
      const { owner, page } = await makeClass(one);
      const friends = await makeGroup(two, 'friends', { 'own-name': 'Phone' });
      await submit(friends.owner, 'assign', { puzzles: `${FIRST[0]}\n${SECOND[0]}` });
      await win(await join(owner, friends, 'Laptop'), FIRST);
      await link(friends.owner, owner);
      for (const device of [owner, friends.owner]) {
        expect(Object.keys(await gridAt(device, page))).toEqual(['Ada', 'Ben']);
        expect(await gridAt(device, friends.page)).toEqual({ Phone: [3, 'new'] });
      }
      await (await owner.visit('/you')).act('leave');
      expect([await statusOf(owner, page), await statusOf(friends.owner, page)]).toEqual([
        404, 200,
      ]);
    });

    test('removing and deleting erase only the players that the class made', async () => {
      const [one, two] = await start();
      const group = await makeClass(one, 'Ada\nBen\nCy');
      const { owner, page, cards, invite } = group;
      const [ada, ben, cy] = await Promise.all(
        Object.values(cards).map(async (card) => win(await enter(new Visitor(two), card), FIRST)),
      );
      const di = await win(await join(new Visitor(two), group, 'Di'), FIRST);
      const { $ } = await (await owner.follow('[data-report=Ada]')).follow('[data-manage]');
      for (let times = 0; times < 2; times++) await submit(Object.assign(owner, { $ }), 'remove');
      await submit(
        await (await owner.follow('[data-report=Cy]')).follow('[data-manage]'),
        'remove',
      );
      expect(owner.path).toBe(page);
      await submit(owner, 'erase-removed');
      expect(Object.keys(await gridAt(owner, page))).toEqual(['Ben', 'Di']);
      expect((await recordsAt(one, page)).size).toBe(8);

      await submit(await owner.visit(`${page}/delete`), 'delete');
      expect((await recordsAt(one, page)).size).toBe(0);
      const outcomes = [];
      for (const each of [ada, ben, cy, di]) outcomes.push((await each.visit(FIRST[0])).outcome);
      expect(outcomes).toEqual(['playing', 'playing', 'playing', 'won']);
      for (const path of [page, invite, cards.Ben.path]) expect(await statusOf(di, path)).toBe(404);
    });

    test('erasing a player deletes their groups, and their name in others', async () => {
      const [one, two] = await start();
      const { owner, page } = await makeClass(one);
      const friends = await makeGroup(two, 'friends');
      await join(owner, friends, 'Ms Ng');
      await (await owner.visit('/you/erase')).act('erase');
      expect((await recordsAt(one, page)).size).toBe(0);
      expect(Object.keys(await gridAt(friends.owner, friends.page))).toEqual(['Host']);
    });
  });
}

test('a card signs in for half a day, and a group lasts 400 days from its last result', async () => {
  const clock = { now: Date.now() };
  const server = await serve({}, clock);
  const { page, cards } = await makeClass(server);
  const ada = await enter(new Visitor(server), cards.Ada);
  async function sizeAfter(days) {
    clock.now += days * DAY;
    await server.store.sweep(Infinity);
    return (await recordsAt(server, page)).size;
  }
  expect([await sizeAfter(0.6), await statusOf(ada, page)]).toEqual([3, 404]);
  await sizeAfter(300);
  await win(await enter(ada, cards.Ada), FIRST);
  expect([await sizeAfter(399), await sizeAfter(2)]).toEqual([6, 0]);
});

test('a move and its result in the group are one write, wherever it is cut off', async () => {
  const server = await serve();
  const { owner, page, cards } = await makeClass(server);
  const ada = await enter(new Visitor(server), cards.Ada);
  const move = () => ada.send('post', FIRST[0], { move: FIRST[1] });
  const cuts = await cutAtEachWrite(server, move, async (isCut) => {
    const seen = [(await ada.visit(FIRST[0])).outcome, (await gridAt(owner, page)).Ada[0]];
    expect(seen).toEqual(isCut ? ['playing', 'new'] : ['won', 3]);
  });
  expect(cuts).toBeGreaterThan(5);
});
