import { exported, upload } from '../players/support';
import {
  cardsOf,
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
import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();
const device = () => new Visitor(server);
const statusOf = async (visitor, path) => (await visitor.send('get', path)).status;
afterEach(() => delete server.now);

describe('a class', () => {
  test('hands a tablet on, and counts wrong secrets for each pupil', async () => {
    const { owner, page, invite, cards } = await makeClass(server);
    const code = (await owner.visit(`${page}/code`)).$('[data-code]').text().toLowerCase();
    const tablet = await device().visit(`/groups/join?code=${code}`);
    expect(tablet.path).toBe(invite);
    await tablet.follow('.names a:contains(Ben)');
    for (let guess = 0; guess < 10; guess++) await submit(tablet, 'enter', { secret: 'wrong' });
    expect(tablet.reply.status).toBe(403);
    await submit(tablet, 'enter', { secret: cards.Ben.secret });
    expect(tablet.reply.status).toBe(429);

    await (await tablet.visit(invite)).follow('.names a:contains(Ada)');
    await submit(tablet, 'enter', { secret: ` ${cards.Ada.secret.toLowerCase()}` });
    await win(tablet, FIRST);
    await submit(await tablet.visit(page), 'next-pupil');
    expect(tablet.path).toBe(invite);
    expect(await statusOf(tablet, page)).toBe(404);
    expect((await tablet.visit('/you')).texts('bdi')).toEqual([]);
    expect((await (await enter(tablet, cards.Ben)).visit(FIRST[0])).outcome).toBe('playing');
    expect((await (await enter(device(), cards.Ada)).visit(FIRST[0])).outcome).toBe('won');
  });

  test('takes 200 long names, once, and no more', async () => {
    const { owner } = await makeGroup(server, 'class');
    const names = Array.from({ length: 200 }, (_, at) => `Александра Петрова ${at}\t4Б`).join('\n');
    await submit(await submit(owner, 'add', { names }), 'add', { names });
    expect(owner.$('[data-member]')).toHaveLength(200);
    expect(owner.message).toContain('not added again');
    expect((await submit(owner, 'add', { names: 'Ada' })).message).toContain('200 members');
    expect((await submit(owner, 'add', { names: 'A'.repeat(41) })).message).toContain('too long');
  });

  test('is one tap from a pupil’s own page, and so is the next pupil', async () => {
    const { page, invite, cards } = await makeClass(server);
    const tablet = await (await enter(device(), cards.Ada)).visit('/you');
    expect(tablet.texts(`a[href="${page}"]`)).toEqual(['Year 4']);
    await submit(tablet, 'next-pupil');
    expect([tablet.path, await statusOf(tablet, page)]).toEqual([invite, 404]);
  });

  test('ends a lost card on every device, once, and keeps the games', async () => {
    const group = await makeClass(server);
    const { owner, page, cards } = group;
    const finder = await win(await enter(device(), cards.Ada), FIRST);
    const { $ } = await (await owner.follow('[data-report=Ada]')).follow('[data-manage]');
    const first = (await submit(owner, 'replace-card')).attr('data-card');
    const replaced = owner.$('[data-card]').attr('href');
    await submit(Object.assign(owner, { $ }), 'replace-card');
    expect([first, owner.$('[data-card]').attr('href')]).toEqual(['Ada', replaced]);
    expect([await statusOf(finder, page), await statusOf(finder, cards.Ada.path)]).toEqual([
      404, 404,
    ]);
    const ada = await enter(device(), (await cardsOf(group)).Ada);
    expect(await gridAt(ada, page)).toEqual({ Ada: [3, 'new'] });
  });

  test('does not count what is imported, before or after the work is set', async () => {
    const file = await exported(await win(await win(device(), FIRST), SECOND));
    const { owner, page, invite, cards } = await makeClass(server);
    const ada = await enter(device(), cards.Ada);
    const cy = device();
    for (const player of [ada, cy]) await upload(player, file);
    await join(cy, { invite }, 'Cy');
    expect((await ada.visit(FIRST[0])).outcome).toBe('won');
    await (await ada.act('undo')).act('redo');
    expect(await gridAt(owner, page)).toMatchObject({ Ada: ['new', 'new'], Cy: ['new', 'new'] });
    await (await (await ada.visit(FIRST[0])).act('new')).type(FIRST[1]);
    await (await (await ada.visit(SECOND[0])).act('undo')).type('5-17');
    expect((await gridAt(owner, page)).Ada).toEqual([3, 'new']);
  });

  test('leads from the last step of a lesson to the next task', async () => {
    const { owner, cards } = await makeClass(server);
    const step = (await device().visit('/learn'))
      .$('.lessons p')
      .first()
      .find('a')
      .last()
      .attr('href');
    await submit(owner, 'assign', { puzzles: step });
    const ada = await (await (await enter(device(), cards.Ada)).visit(step)).followHints();
    expect(
      ada
        .$('[id=onward]')
        .toArray()
        .map(({ attribs }) => attribs.href),
    ).toEqual([owner.$('[data-task="1"]').attr('href')]);
  });

  test('is set packs, lessons and worksheets, by address or by their button', async () => {
    const { owner, page } = await makeGroup(server, 'class');
    const tasks = () =>
      owner
        .$('[data-task]')
        .toArray()
        .map(({ attribs }) => attribs.href);
    const sheet = '/tiles/sheet?level=easy&count=2&seed=a';
    const printed = (await owner.visit(sheet))
      .$('a.code')
      .toArray()
      .map(({ attribs }) => attribs.href);
    await submit(await owner.follow('[data-set-work]'), 'assign', { sums: 'ask' });
    expect(tasks()).toEqual(printed.map((address) => `${address}&sums=ask`));
    expect(owner.reply.text).not.toMatch(/seed=|answers=/);
    expect((await device().visit(sheet)).$('[data-set-work]')).toHaveLength(0);

    const lesson = (await owner.visit('/learn')).$('[data-lesson]').first();
    const steps = lesson
      .parent()
      .find('.step')
      .toArray()
      .map(({ attribs }) => attribs.href);
    const pack = (await owner.visit('/puzzles')).$('a[href^="/puzzles/"]').last().attr('href');
    const listed = (await owner.visit(pack)).$('[data-puzzle]').length;
    expect(owner.$('[data-set-work]')).toHaveLength(1);
    const puzzles = `https://example.org${lesson.attr('href')}#board\r\n\r\n ${pack}/\n/tiles?level=easy`;
    const { $ } = await owner.visit(page);
    for (let times = 0; times < 2; times++)
      await submit(Object.assign(owner, { $ }), 'assign', { puzzles });
    expect(tasks().slice(0, steps.length)).toEqual(steps);
    expect(tasks()).toHaveLength(steps.length + listed + 1);
    expect(owner.$('[data-assignment]')).toHaveLength(2);

    await submit(owner, 'assign', { puzzles: `${FIRST[0]}\n/help` });
    expect([owner.reply.status, owner.$('#puzzles').text()]).toEqual([400, `${FIRST[0]}\n/help`]);
    expect(owner.message).toContain('line 2');
    await submit(owner, 'unassign');
    expect(tasks()).toHaveLength(steps.length + listed);
  });
});

describe('friends', () => {
  test('see the day and the week, set challenges, and win before they watch', async () => {
    const group = await makeGroup(server, 'friends', { 'own-name': 'Ola' });
    const { owner, page } = group;
    const pia = await (await device().visit('/tiles/daily')).followHints();
    await join(await join(pia, group, 'P'), group, 'Pia');
    expect(await gridAt(owner, '/today')).toEqual({ Pia: ['new', 1], Ola: ['new', 'new'] });
    server.now = Date.parse('2027-03-11T12:00Z');
    await (await pia.visit('/tiles/daily')).followHints();
    await (await owner.visit('/tiles?daily=2027-03-08')).followHints();
    expect((await owner.visit(page)).texts('.total')).toEqual(['2', '2', '0', '0']);

    await submit(await (await win(pia, FIRST)).follow('[data-set-work]'), 'assign');
    expect(await gridAt(owner, page)).toEqual({ Ola: ['new'], Pia: [3] });
    expect(owner.$('[data-task]')).toHaveLength(1);
    expect(owner.$('td a')).toHaveLength(0);
    expect(owner.$('.locked').first().text()).toContain('once you have won');
    const replay = pia
      .$('[data-member=Pia] td a')
      .attr('href')
      .replace(/&as=.*/, '');
    expect(await statusOf(owner, replay)).toBe(403);
    await win(owner, FIRST);
    expect((await owner.visit(replay)).texts('#moves li')).toEqual(['15-17']);

    await submit(await pia.visit(`${page}/member`), 'remove');
    expect([await statusOf(pia, page), (await pia.visit(FIRST[0])).outcome]).toEqual([404, 'won']);
    expect(await gridAt(owner, page)).toEqual({ Ola: [3] });
  });
});
