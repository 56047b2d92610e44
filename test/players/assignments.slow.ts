import Papa from 'papaparse';
import { formatNumbered } from '../../src/engine/core/line';
import { LESSONS } from '../../src/engine/lessons/lessons';
import { LISTINGS } from '../../src/engine/library/packs/packs';
import { playUrl } from '../../src/views/links';
import { World } from '../simulation/world';
import { cardsOf, enter, FIRST, gridAt, makeGroup, SECOND, submit, win } from '../support/groups';
import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';
import { DAY, describeRedis, serve, startRedis, stopAll } from './support';

afterEach(stopAll);

/** In this grid, 3 Right is 6 + 3 and 1 Up is 3 × 1. */
const SUMS = '/tiles?config=example&sums=ask';
const valuesOf = ({ $ }, name) =>
  $(`[${name}]`)
    .toArray()
    .map(({ attribs }) => attribs[name]);
const tasksOn = ({ $ }) =>
  $('[data-task]')
    .toArray()
    .map(({ attribs }) => attribs.href);
const statusOf = async (visitor, path) => (await visitor.send('get', path)).status;
const csvAt = async (visitor, path) =>
  Papa.parse((await visitor.send('get', path)).text.trim()).data;

/** A class of Ben and Ada, whose pupils use the second of `servers`. */
async function makeClass(servers) {
  const group = await makeGroup(servers[0], 'class');
  const { owner, page } = group;
  await submit(owner, 'add', { names: 'Ben\nAda' });
  const cards = await cardsOf(group);
  const [ada, ben] = await Promise.all(
    [cards.Ada, cards.Ben].map((card) => enter(new Visitor(servers[1]), card)),
  );
  const set = (puzzles, fields = {}) => owner.post(page, { action: 'assign', puzzles, ...fields });
  return { ...group, cards, ada, ben, set };
}

async function answer(pupil, slide, ...answers) {
  await (await pupil.visit(SUMS)).type(slide);
  for (const each of answers) await pupil.post(SUMS, { answer: each });
}

async function twoOnRedis() {
  const { env } = await startRedis();
  return [await serve(env), await serve(env)];
}

for (const [name, describeIt, start] of [
  ['SQLite', describe, async () => Array(2).fill(await serve())],
  ['two servers on Redis', describeRedis, twoOnRedis],
]) {
  describeIt(`assignments in ${name}`, () => {
    test('come newest first, go to their pupils, and are archived with their results', async () => {
      const { owner, page, ada, ben, set } = await makeClass(await start());
      await set(FIRST[0], { title: '<b>Week 1</b>' });
      const pupil = owner.$('label:contains(Ben) [name=pupil]').attr('value');
      const extra = { title: 'Extra', due: '2031-04-01', pupil };
      await Promise.all([set(SECOND[0], extra), set(SECOND[0], extra)]);
      expect(valuesOf(owner, 'data-assignment')).toEqual(['Extra', '<b>Week 1</b>']);
      expect(owner.$('.assignment').text()).toMatch(/Set .* · Due 1 Apr 2031/);
      expect(valuesOf(owner, 'data-report')).toEqual(['Ben', 'Ada']);
      expect(await gridAt(owner, page)).toEqual({ Ben: ['new'] });
      const [cross, first] = tasksOn(await ben.visit(page));
      expect([cross, ben.$('.main').attr('href')]).toEqual([expect.stringMatching('cross'), cross]);
      expect(tasksOn(await ada.visit(page))).toEqual([first]);
      expect(await statusOf(ada, `${page}?assignment=2`)).toBe(404);
      expect((await win(ben, SECOND)).$('#onward').attr('href')).toBe(first);

      await win(ada, FIRST);
      const week = (await owner.follow('[data-assignment*=Week]')).path;
      for (const action of ['archive', 'unarchive', 'edit-assignment', 'delete-assignment'])
        expect((await ada.send('post', week, { action })).status).toBe(403);
      await submit(owner, 'archive');
      await win(ben, FIRST);
      expect(tasksOn(await ada.visit(page))).toEqual([]);
      expect(Object.entries(await gridAt(owner, week))).toEqual([
        ['Ada', [3]],
        ['Ben', ['new']],
      ]);
      await submit(owner, 'edit-assignment', { 'new-title': 'Autumn' });
      await submit(owner, 'unarchive');
      expect(valuesOf(owner, 'data-assignment')).toEqual(['Extra', 'Autumn']);
      expect(await gridAt(owner, week)).toEqual({ Ada: [3], Ben: [3] });

      const { $ } = await submit(owner, 'archive');
      for (let times = 0; times < 2; times++)
        await submit(Object.assign(owner, { $ }), 'delete-assignment');
      expect(valuesOf(owner, 'data-assignment')).toEqual(['Extra']);
      const records = await owner.server.store.list(`group:${page.split('/').pop()}`, '');
      expect([...records.keys()].filter((each) => /:1(:|$)/.test(each))).toEqual([]);
    });

    test('report each wrong sum, what is missed most, and who is stuck', async () => {
      const { owner, page, ada, ben, set } = await makeClass(await start());
      await set(SUMS, { title: 'Sums' });
      await answer(ada, '3 right', 8, 'nine', 10, 18);
      await answer(ben, '1 up', 4, 3);
      await owner.visit(page);
      expect(valuesOf(owner, 'data-stuck')).toEqual(['Ada']);
      const missed = ['Adding3Ada', 'Multiplying1Ben', '6 + 3 = 93Ada', '3 × 1 = 31Ben'];
      expect(owner.texts('[data-missed]')).toEqual(missed);
      await owner.follow('[data-report=Ada]');
      expect(owner.texts('[data-wrong-sum]')).toEqual(
        [8, 10, 18].map((given) => `6 + 3 = 9 answered ${given}`),
      );
      const report = owner.path.replace(/&as=.*/, '');
      expect([await statusOf(ada, report), await statusOf(ben, report)]).toEqual([200, 403]);
      expect(await statusOf(ada, `${page}/summary`)).toBe(403);

      await set(FIRST[0]);
      expect(owner.texts('[data-stuck]')).toEqual(['Ada Sums · Puzzle 1 · Wrong answers: 3']);
      await win(ada, FIRST);
      await (await owner.visit(page)).follow('[data-summary]');
      expect([owner.texts('[data-missed]'), owner.texts('[data-stuck]')]).toEqual([missed, []]);

      const year = await csvAt(owner, `${page}/year.csv`);
      const lines = year.slice(1, 5).map((row) => [row[0], row[7], row.at(-1)]);
      expect(lines).toEqual([
        ['Ada', '3', ''],
        ['Ben', '', ''],
        ['Ada', '0', '6 + 3 ≠ 8 | 6 + 3 ≠ 10 | 6 + 3 ≠ 18'],
        ['Ben', '0', '3 × 1 ≠ 4'],
      ]);
      expect(JSON.stringify(await csvAt(ben, `${page}/year.csv`))).not.toMatch(/\bAda\b/);
    });

    test('answer a refresh with 304 until something that it shows has changed', async () => {
      const { owner, page, ada, set } = await makeClass(await start());
      let version = (await set(FIRST[0])).attr('data-version');
      async function refresh() {
        const headers = { 'HX-Request': 'true', 'If-None-Match': version };
        const reply = await owner.send('get', page, undefined, headers);
        version = reply.headers.etag;
        return reply.status;
      }
      await win(ada, SECOND);
      expect(await refresh()).toBe(304);
      for (const change of [
        () => win(ada, FIRST),
        () => owner.post(page, { action: 'add', names: 'Cy' }),
        () => set(SECOND[0]),
      ]) {
        await change();
        expect([await refresh(), await refresh()]).toEqual([200, 304]);
      }
    });

    test('at each pupil’s own level can be set twice in a day, but once by one form', async () => {
      const { owner, page } = await makeClass(await start());
      const { $ } = await owner.visit(page);
      const set = () => submit(owner, 'assign', { work: '/tiles/next', title: 'Own' });
      await set();
      owner.$ = $;
      expect((await set()).$('[data-assignment=Own]')).toHaveLength(1);
      expect((await set()).$('[data-assignment=Own]')).toHaveLength(2);
    });

    test('at each pupil’s own level are the puzzles that the preview showed', async () => {
      const { owner, page, ada, ben } = await makeClass(await start());
      await win(ada, SECOND);
      const next = (await ada.visit('/pegs/next')).path;
      await submit(await owner.visit(page), 'preview', { work: '/pegs/next' });
      const shown = owner
        .$('.own-tasks:contains(Ada) a')
        .toArray()
        .map(({ attribs }) => attribs.href);
      await submit(owner, 'assign');
      const hers = tasksOn(await ada.visit(page));
      const his = tasksOn(await ben.visit(page));
      expect([hers, hers[0], new Set(hers).size, his.length]).toEqual([shown, next, 10, 10]);
      expect(hers).not.toEqual(his);
      await (await ada.visit(hers[0])).followHints();
      const waiting = Array(9).fill('new');
      expect(await gridAt(owner, page)).toEqual({ Ada: [1, ...waiting], Ben: ['new', ...waiting] });
      expect((await csvAt(owner, `${page}/results.csv`)).at(-1).at(-1)).toBe('Ben');
      expect(valuesOf(await owner.follow('[data-report=Ada]'), 'data-game')).toEqual(['pegs']);
    });
  });
}

describe('a class', () => {
  const server = useServer();
  const both = [server, server];
  afterEach(() => delete server.now);

  test('gets each wrong sum that was made offline, once', async () => {
    const world = new World(server, '2027-03-10T12:00Z');
    const { owner, page, cards, set } = await makeClass(both);
    await set(SUMS);
    const tablet = world.addDevice();
    await enter(tablet.visitor, cards.Ada);
    const tab = await tablet.open(SUMS);
    tablet.isOnline = false;
    await tab.press('move', '3 right');
    for (const given of ['7', '7', '9']) await tab.press('answer', given, '1-2');
    const presses = tablet.openScript().store.presses();
    tablet.isOnline = true;
    await world.settle();
    await tablet.fetch(presses[0].url, {
      presses: JSON.stringify(presses.map(({ press }) => ({ ...press, age: 0 }))),
    });
    await (await owner.visit(page)).follow('[data-report=Ada]');
    expect(owner.texts('[data-wrong-sum]')).toEqual(Array(2).fill('6 + 3 = 9 answered 7'));
  });

  test('is set every step of a lesson, and the worksheet that the preview showed', async () => {
    const { owner, page, set } = await makeClass(both);
    for (const { steps } of LESSONS) {
      await set('', { work: playUrl(steps[0].puzzle) });
      expect(tasksOn(owner)).toEqual(steps.map(({ puzzle }) => playUrl(puzzle)));
    }
    const pictures = () => owner.texts('.tasks svg');
    const sheets = [];
    for (let times = 0; times < 2; times++) {
      await submit(await owner.visit(page), 'preview', { work: '/tiles/sheet?level=easy&count=3' });
      sheets.push(pictures());
      await submit(owner, 'assign');
      expect(pictures()).toEqual(sheets[times]);
    }
    expect(sheets[0]).toHaveLength(3);
    expect(sheets[0]).not.toEqual(sheets[1]);
    await owner.visit('/tiles/sheet?level=easy&count=2&seed=a&then=set');
    expect([owner.$('h2').text(), pictures().length]).toEqual(['Tile worksheet · Easy', 2]);
  });

  test('says what is wrong with a form, and keeps what was typed', async () => {
    const { owner, page, set } = await makeClass(both);
    for (const [fields, cause] of [
      [{ due: '31/3/27' }, '“31/3/27” is not a date'],
      [{ title: 'x'.repeat(101) }, '100 characters'],
      [{ pupil: 'gone' }, 'nobody'],
    ]) {
      expect((await set(FIRST[0], fields)).message).toContain(cause);
      expect([owner.$('#puzzles').text(), valuesOf(owner, 'data-assignment')]).toEqual([
        FIRST[0],
        [],
      ]);
    }
    await submit(owner, 'preview', { puzzles: '/help' });
    expect([owner.reply.status, owner.$('#puzzles').text()]).toEqual([400, '/help']);
    expect(await statusOf(owner, `${page}/results.csv?separator=x`)).toBe(400);
    expect((await owner.send('get', `${page}/results.csv?separator=tab`)).text).toMatch(
      /^\uFEFFName\tStars\r\n/,
    );
  });

  test('archives its oldest work that is not yet due, to keep 200 puzzles open', async () => {
    const { owner, page, ada, set } = await makeClass(both);
    const grids = (first) =>
      Array.from({ length: 90 }, (_, at) => `/tiles?grid=${first},${at + 1},3,4,5,6,7,8,9`);
    await set(grids(1).join('\n'), { title: 'Project', due: '2099-01-01' });
    await set(grids(2).join('\n'), { title: 'Old' });
    await set(grids(3).join('\n'), { title: 'New' });
    expect(owner.message).toContain('archived');
    expect(owner.texts('li:contains(Archived) [data-assignment]')).toEqual(['Old']);
    expect((await ada.visit(page)).texts('.assignment h2')).toEqual(['New', 'Project']);
    expect(tasksOn(ada)).toHaveLength(180);
  });

  test('names the pupil in their replay, for those who may see them, and leads back', async () => {
    const { owner, page, ada, ben, set } = await makeClass(both);
    await set(SECOND[0]);
    await win(ada, SECOND);
    await (await (await owner.visit(page)).follow('[data-member=Ada] td a')).follow('#next');
    expect(owner.$('#heading').text()).toContain('Ada');
    expect((await ben.visit(owner.path)).reply.text).not.toMatch(/\bAda\b/);
    expect((await owner.follow('[data-author] a')).$('h1').text()).toBe('Ada');
  });

  test('shows a pupil’s level from their first rated puzzle to today', async () => {
    server.now = Date.parse('2027-03-10T12:00Z');
    const { owner, page, ada, cards } = await makeClass(both);
    await (await ada.visit(SECOND[0])).followHints();
    server.now += 2 * DAY;
    const { puzzle, line } = LISTINGS.find((each) => each.grade > 3 && each.pack.game === 'pegs');
    await win(await enter(ada, cards.Ada), [playUrl(puzzle), formatNumbered(line)]);
    await (await owner.visit(page)).follow('[data-report=Ada]');
    expect(owner.texts('[data-game=pegs] li')).toEqual([
      '10 Mar 2027  1',
      '11 Mar 2027  1',
      expect.stringMatching(/^12 Mar 2027 {2}[2-9]$/),
    ]);
  });

  test('has a projector view that hides each result until it is revealed', async () => {
    const { owner, page, ada, set } = await makeClass(both);
    await set('/tiles?config=example');
    const code = (await owner.visit(`${page}/code`)).$('[data-code]').text();
    await (await owner.visit(page)).follow('[data-projector]');
    function press(selector) {
      const button = owner.$(selector);
      const form = button.closest('form');
      const field = `${button.attr('name')}=${button.attr('value')}`;
      return owner.visit(`${form.attr('action')}?${form.serialize()}&${field}`);
    }
    await press('[data-cell="1"]');
    await press('[data-cell="2"]');
    expect(owner.texts('[data-sum], [data-code]')).toEqual(['6 + 3 = ?', code]);
    expect(owner.reply.text).not.toMatch(/= 9|\bAda\b/);
    await press('[data-reveal]');
    expect([owner.texts('[data-sum]'), owner.$('[data-value]').length]).toEqual([['6 + 3 = 9'], 8]);
    expect(await statusOf(ada, `${page}/projector`)).toBe(403);
  });

  test('of the largest size gets its whole table, with the player’s tag in each link', async () => {
    const { owner, page } = await makeGroup(server, 'class');
    const lines = (length, line) => Array.from({ length }, (_, at) => line(at + 1)).join('\n');
    await owner.post(page, { action: 'add', names: lines(200, (at) => `Pupil${at}`) });
    const puzzles = lines(30, (at) => `/tiles?grid=${at},2,3,4,5,6,7,8,9`);
    await owner.post(page, { action: 'assign', puzzles });
    expect(owner.reply.headers['transfer-encoding']).toBe('chunked');
    expect(owner.$('td[data-stars]')).toHaveLength(6000);
    expect(owner.$('[data-report][href*="&as="]')).toHaveLength(200);
  });
});
