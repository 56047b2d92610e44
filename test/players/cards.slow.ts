import {
  cardsOf,
  enter,
  FIRST,
  gridAt,
  join,
  makeClass,
  makeGroup,
  pathOf,
  SECOND,
  submit,
  submitForm,
  win,
} from '../support/groups';
import { Visitor } from '../support/visitor';
import { cutAtEachWrite, DAY, describeRedis, link, serve, startRedis, stopAll } from './support';

const statusOf = async (visitor, path) => (await visitor.send('get', path)).status;
const namesAt = async (visitor, page) => Object.keys(await gridAt(visitor, page)).sort();
const idOf = (page) => page.split('/').pop();

async function teacherCardOf(teacher, page) {
  return { path: pathOf((await teacher.visit(page)).$('a[data-teacher-card]').attr('href')) };
}

async function secondClass(owner, name = 'Year 5') {
  return (await submit(await owner.visit('/groups'), 'class', { name })).path;
}

async function memberPage({ owner, page }, name) {
  const box = (await owner.visit(`${page}/move`)).$(`label:contains(${name}) input`);
  return owner.visit(`${page}/member?member=${box.attr('name').slice('pupil-'.length)}`);
}

for (const [store, describeIt, envOf] of [
  ['SQLite', describe, async () => undefined],
  ['two servers on Redis', describeRedis, async () => (await startRedis()).env],
]) {
  describeIt(`a class in ${store}`, () => {
    const clock = { now: Date.now() };
    let one, two;
    const device = () => new Visitor(two);
    beforeAll(async () => {
      const env = await envOf();
      one = await serve(env, clock);
      two = env ? await serve(env, clock) : one;
    });
    afterAll(stopAll);

    test('opens on any device by its teacher’s card, scanned or typed, and no other class does', async () => {
      const { owner, page } = await makeClass(one);
      const other = await secondClass(owner);
      const card = await teacherCardOf(owner, page);
      expect(card.path).toMatch(/^\/groups\/[\w-]+\/card\?key=\w{20}$/);
      const laptop = await device().visit(card.path);
      expect([laptop.cookie, /\bAda\b/.test(laptop.reply.text)]).toEqual(['', false]);
      await submit(laptop, 'enter');
      expect([await namesAt(laptop, page), await statusOf(laptop, other)]).toEqual([
        ['Ada', 'Ben'],
        404,
      ]);

      expect((await owner.visit(page)).$('.said a[href*=teachers]')).toHaveLength(0);
      expect((await owner.visit(other)).$('.said a[href*=teachers]')).toHaveLength(1);
      const code = (await owner.visit(`${page}/teachers`)).$('.passes b').text().toLowerCase();
      const typist = await submit(await device().visit(`/groups/join?code=${code}`), 'enter');
      expect(typist.path).toBe(page);

      await (await laptop.visit('/you/erase')).act('erase');
      await submit(await typist.visit(`${page}/teachers`), 'close-class');
      const statuses = [laptop, typist, owner].map((each) => statusOf(each, page));
      expect(await Promise.all(statuses)).toEqual([404, 404, 200]);
    });

    test('from before teachers’ cards gets one at its teacher’s next visit', async () => {
      const { owner, page } = await makeClass(one);
      const bucket = `group:${idOf(page)}`;
      const old = { ...JSON.parse(await one.store.read(bucket, 'group')), teacherCards: undefined };
      const records = new Map([['group', JSON.stringify(old)]]);
      await one.store.exclusive([bucket], (write) => write([{ bucket, clear: false, records }]));
      const card = await teacherCardOf(owner, page);
      expect(await teacherCardOf(owner, page)).toEqual(card);
      expect(await namesAt(await enter(device(), card), page)).toEqual(['Ada', 'Ben']);
    });

    test('closes for everyone else when a teacher’s card is replaced, once', async () => {
      const { owner, page } = await makeClass(one);
      const old = await teacherCardOf(owner, page);
      const finder = await enter(device(), old);
      const phone = await link(await win(device(), FIRST), owner);
      const { $ } = await phone.visit(`${page}/teachers`);
      await submit(phone, 'replace-teacher-card');
      const card = await teacherCardOf(phone, page);
      await submit(Object.assign(phone, { $ }), 'replace-teacher-card');
      expect(await teacherCardOf(phone, page)).toEqual(card);
      expect([await statusOf(finder, page), await statusOf(finder, old.path)]).toEqual([404, 404]);
      expect((await enter(finder, card)).path).toBe(page);
    });

    test('can be shared with a colleague, who cannot take it away', async () => {
      const { owner, page } = await makeClass(one);
      const own = await teacherCardOf(owner, page);
      await owner.visit(`${page}/teachers`);
      for (let times = 0; times < 2; times++)
        await submit(owner, 'add-colleague', { name: '<b>Mr Li' });
      expect(owner.texts('.passes p bdi:not([dir])')).toEqual(['<b>Mr Li']);
      const card = { path: pathOf(owner.$('.passes li > a').last().attr('href')) };
      const colleague = await enter(device(), card);
      await submit(colleague, 'add', { names: 'Cy' });
      expect(await teacherCardOf(colleague, page)).toEqual(card);
      const ownKey = own.path.split('=')[1];
      expect((await colleague.visit(`${page}/teachers`)).reply.text).not.toContain(ownKey);
      await colleague.post(`${page}/teachers`, { action: 'replace-teacher-card', card: ownKey });
      expect((await colleague.send('post', page, { action: 'delete' })).status).toBe(403);
      expect(await teacherCardOf(owner, page)).toEqual(own);
      await submit(await owner.visit(`${page}/teachers`), 'add-colleague', { name: '<b>Mr Li' });
      await submit(owner, 'withdraw-card');
      expect([await statusOf(colleague, page), await statusOf(colleague, card.path)]).toEqual([
        404, 404,
      ]);
      expect(await namesAt(owner, page)).toEqual(['Ada', 'Ben', 'Cy']);
    });

    test.each([
      ['Next pupil', async (tablet, page) => submit(await tablet.visit(page), 'next-pupil')],
      ['the card’s time ending', () => (clock.now += DAY)],
      ['a card that is still open', () => {}],
    ])('is out of a child’s reach on the teacher’s browser after %s', async (_, handOn) => {
      const { owner, page, cards } = await makeClass(one);
      const other = await secondClass(await win(owner, SECOND));
      const card = await teacherCardOf(owner, page);
      const player = owner.attr('data-player');
      await owner.visit(cards.Ada.path);
      expect(owner.$('.said a[href*=teachers]')).toHaveLength(2);
      await handOn(await submit(owner, 'enter'), page);
      expect((await owner.send('post', '/you', { player })).status).toBe(409);
      for (const path of [`${page}/cards`, `${page}/teachers`, other])
        expect([403, 404]).toContain(await statusOf(owner, path));

      await enter(owner, card);
      expect([owner.attr('data-player'), await statusOf(owner, other)]).toEqual([player, 200]);
      expect((await owner.visit(SECOND[0])).outcome).toBe('won');
      expect((await owner.visit('/you')).$('[name=player]')).toHaveLength(0);
    });

    test('gives each child who joins by name on one tablet a row of their own', async () => {
      const group = await makeClass(one, 'Ada');
      const { owner, page, cards } = group;
      const tablet = await win(await join(device(), group, 'Cy'), FIRST);
      await win(await join(await join(tablet, group, 'Di'), group, 'Di'), SECOND);
      await join(await enter(tablet, cards.Ada), group, 'Ed');
      const grid = {
        Ada: ['new', 'new'],
        Cy: [3, 'new'],
        Di: ['new', expect.any(Number)],
        Ed: ['new', 'new'],
      };
      expect(await gridAt(owner, page)).toEqual(grid);
      expect(await gridAt(await join(tablet, group, 'cy'), page)).toEqual({ Cy: [3, 'new'] });

      await submit(await tablet.visit(`${page}/member`), 'remove');
      await (await (await join(tablet, group, 'Di')).visit('/you/erase')).act('erase');
      expect([await statusOf(tablet, page), await gridAt(owner, page)]).toEqual([404, grid]);
      await join(owner, group, 'Flo');
      expect([await namesAt(owner, page), await statusOf(owner, `${page}/cards`)]).toEqual([
        ['Flo'],
        403,
      ]);
    });

    test('keeps a child who joins by name apart from another class’s child on the tablet', async () => {
      const oak = await makeClass(one);
      const elm = await makeClass(one);
      const ash = await makeClass(one);
      const tablet = await win(await join(device(), oak, 'Cy'), FIRST);
      expect(await gridAt(await join(tablet, ash, 'Cy'), ash.page)).toEqual({ Cy: [3, 'new'] });
      await win(await join(tablet, elm, 'Di'), SECOND);
      expect(await gridAt(tablet, elm.page)).toEqual({ Di: ['new', expect.any(Number)] });
      expect(await statusOf(tablet, oak.page)).toBe(404);
      expect(await gridAt(await join(tablet, oak, 'Cy'), oak.page)).toEqual({ Cy: [3, 'new'] });
    });

    test('asks for the card again when its time ends, and gets the work', async () => {
      const { owner, page, cards } = await makeClass(one);
      const ada = await win(await enter(device(), cards.Ada), [SECOND[0], '10-12 24-10']);
      const as = ada.attr('data-player');
      clock.now += DAY / 2;
      const back = encodeURIComponent(SECOND[0]);
      const open = await ada.send(
        'post',
        SECOND[0],
        { move: '9-11', as },
        { 'HX-Request': 'true' },
      );
      expect(open.headers).toMatchObject({
        'hx-redirect': `/groups/card?back=${back}`,
        'hx-other-player': 'unknown',
      });
      expect((await ada.send('post', FIRST[0], { move: FIRST[1] })).status).toBe(409);
      for (const path of [page, '/', '/tiles/daily', SECOND[0]]) {
        await ada.visit(path);
        expect([ada.$('#secret').length, /\bAda\b|Year 4/.test(ada.reply.text)]).toEqual([
          1,
          false,
        ]);
      }
      expect((await submit(ada, 'enter', { secret: 'wrong' })).reply.status).toBe(403);
      await (await submit(ada, 'enter', { secret: cards.Ada.secret })).type('9-11 12-10 5-17');
      expect((await gridAt(owner, page)).Ada).toEqual(['new', expect.any(Number)]);

      clock.now += DAY;
      await submit(await ada.visit(SECOND[0]), 'enter', { secret: cards.Ben.secret });
      expect([ada.path, await namesAt(ada, page)]).toEqual([page, ['Ben']]);
      clock.now += DAY;
      await submit(await ada.visit('/groups/card?back=//example.org'), 'without-card');
      expect([ada.path, ada.outcome]).toEqual(['/', 'playing']);
    });

    test('lets only its teacher remove a pupil, and undo that for 30 days', async () => {
      const group = await makeClass(one);
      const { owner, page, cards } = group;
      const ada = await win(await enter(device(), cards.Ada), FIRST);
      expect((await ada.send('post', page, { action: 'remove' })).status).toBe(403);
      expect(await statusOf(ada, `${page}/member`)).toBe(403);

      const { $ } = await submit(await memberPage(group, 'Ada'), 'remove');
      expect(owner.message).toBe('Ada was removed.');
      expect([await statusOf(ada, page), await statusOf(ada, cards.Ada.path)]).toEqual([404, 404]);
      for (let times = 0; times < 2; times++) await submit(Object.assign(owner, { $ }), 'restore');
      expect(await gridAt(owner, page)).toEqual({ Ada: [3, 'new'], Ben: ['new', 'new'] });
      expect((await (await enter(ada, cards.Ada)).visit(FIRST[0])).outcome).toBe('won');

      await submit(await memberPage(group, 'Ada'), 'remove');
      clock.now += 29 * DAY;
      expect((await owner.visit(page)).can('restore')).toBe(true);
      clock.now += DAY;
      expect((await owner.visit(page)).can('restore')).toBe(false);
      const kept = await one.store.list(`group:${idOf(page)}`, '');
      expect([...kept].join()).not.toMatch(/\bAda\b|row:|moves:/);
    });

    test('can open its invitation again, and says what a new one does to the cards', async () => {
      const { owner, page, invite } = await makeClass(one);
      const typed = `/groups/join?code=${(await owner.visit(`${page}/code`)).$('[data-code]').text()}`;
      expect(owner.$('#local-address').text()).toContain('127.0.0.1');
      await submit(await owner.visit(page), 'end-invitation');
      const { reply, $ } = await device().visit(typed);
      expect([reply.status, $('#code').val()]).toEqual([404, typed.split('=')[1]]);
      await submit(owner, 'reopen');
      expect((await device().visit(typed)).path).toBe(invite);
      await submit(await submit(owner, 'end-invitation'), 'invite');
      expect([owner.message, await statusOf(device(), typed)]).toEqual([
        expect.stringContaining('printed cards'),
        404,
      ]);
      const elsewhere = await owner.send('get', `${page}/cards`, undefined, {
        Host: 'school.example',
      });
      expect([elsewhere.status, elsewhere.text.includes('local-address')]).toEqual([200, false]);
    });

    test('has an unclear list checked, counts what it adds, and undoes that', async () => {
      const group = await makeClass(one, 'Ada');
      const { owner, page } = group;
      await submit(owner, 'add', { names: 'Spring list\n\nNia\tRed\n<i>Teo\tBlue\nInes\tGreen' });
      expect(owner.texts('.ticks :checked + span b')).toEqual([
        'Nia Red',
        '<i>Teo Blue',
        'Ines Green',
      ]);
      await submitForm(owner, 'show-names', { 'part-2': '', 'row-3': undefined });
      expect(owner.texts('.ticks :checked + span b')).toEqual(['Nia', '<i>Teo']);
      await submitForm(owner, 'confirm', { 'row-1': undefined, 'row-2': undefined });
      expect([owner.reply.status, owner.can('confirm')]).toEqual([400, true]);
      const { $ } = await submitForm(owner, 'confirm', { 'row-1': 'on', 'row-2': 'on' });
      expect(owner.message).toBe('Pupils added: 2.');
      expect(await namesAt(owner, page)).toEqual(['<i>Teo', 'Ada', 'Nia']);
      for (let times = 0; times < 2; times++) await submit(Object.assign(owner, { $ }), 'undo-add');
      expect([await namesAt(owner, page), owner.can('restore')]).toEqual([['Ada'], false]);

      for (const [old, name] of [
        ['Ada', 'Addie'],
        ['Addie', 'Adeline'],
      ])
        await submit(await memberPage(group, old), 'rename-member', { name });
      await submit(owner, 'add', { names: 'Ada\nBen' });
      expect(owner.message).toMatch(/^Pupils added: 1\. .*not added again/);
      expect(await namesAt(owner, page)).toEqual(['Adeline', 'Ben']);
    });

    test('moves its pupils with their cards and games, which outlast it', async () => {
      const { owner, page, cards } = await makeClass(one);
      const ada = await win(await enter(device(), cards.Ada), FIRST);
      const next = await secondClass(owner);
      await submit(owner, 'assign', { puzzles: FIRST[0] });
      const stranger = await makeGroup(two, 'class');
      const { $ } = await owner.visit(`${page}/move`);
      const moveTo = (to) => submitForm(Object.assign(owner, { $ }), 'move', { to: idOf(to) });
      expect((await moveTo(stranger.page)).reply.status).toBe(403);
      for (let times = 0; times < 2; times++) expect((await moveTo(next)).path).toBe(next);
      expect(await gridAt(owner, next)).toEqual({ Ada: [3], Ben: ['new'] });
      expect(await gridAt(owner, page)).toEqual({ Ada: [3, 'new'], Ben: ['new', 'new'] });
      expect([await statusOf(ada, page), await statusOf(ada, next)]).toEqual([404, 200]);

      await submit(await owner.visit(`${page}/delete`), 'delete');
      expect((await enter(device(), cards.Ben)).path).toBe(next);
      expect((await (await enter(device(), cards.Ada)).visit(FIRST[0])).outcome).toBe('won');
      expect((await cardsOf({ owner, page: next })).Ada.secret).toBe(cards.Ada.secret);
      await submit(await memberPage({ owner, page: next }, 'Ada'), 'replace-card');
      expect(await statusOf(device(), cards.Ada.path)).toBe(404);
    });

    test('sets no new work for pupils who have left, and does not call them stuck', async () => {
      const group = await makeClass(one);
      const { owner, page, cards } = group;
      const ada = await enter(device(), cards.Ada);
      for (let tries = 0; tries < 3; tries++)
        await (await win(ada, [SECOND[0], '10-12'])).act('new');
      await submit(await (await join(device(), group, 'Cy')).visit(`${page}/member`), 'remove');
      expect((await owner.visit(page)).$('[data-stuck]')).toHaveLength(1);
      await (await memberPage(group, 'Ada')).follow('a[href*=move]');
      await submitForm(owner, 'move', { to: 'none' });
      expect([owner.$('[data-stuck]').length, owner.texts('[name=pupil] + bdi')]).toEqual([
        0,
        ['Ben'],
      ]);

      await submit(owner, 'assign', { puzzles: '/pegs', title: 'Later' });
      expect(await namesAt(owner, page)).toEqual(['Ben']);
      expect(await namesAt(owner, `${page}?assignment=1`)).toEqual(['Ada', 'Ben', 'Cy']);
      expect((await owner.follow('[data-report=Ada]')).$('main').text()).not.toContain('Later');
      expect((await owner.send('get', `${page}/year.csv`)).text.match(/^\w+,Later/gm)).toEqual([
        'Ben,Later',
      ]);
    });

    test('counts what a pupil played while they were removed', async () => {
      const group = await makeClass(one);
      const { owner, page } = group;
      const cy = await join(device(), group, 'Cy');
      await submit(await memberPage(group, 'Cy'), 'remove');
      await win(cy, FIRST);
      await submit(owner, 'restore');
      expect((await gridAt(owner, page)).Cy).toEqual([3, 'new']);
    });

    test('offers all of its results, and a move, before it is deleted', async () => {
      const group = await makeGroup(one, 'class');
      const { owner, page } = group;
      await join(device(), group, 'Cy');
      for (const title of ['Old', 'New'])
        await submit(owner, 'assign', { puzzles: '/pegs', title });
      expect(owner.$('a[href*=move]')).toHaveLength(1);
      const { $ } = await owner.visit(`${page}/delete`);
      const { text } = await owner.send('get', $('[data-csv]').attr('href'));
      expect([text.match(/^Cy,\w+/gm), $('a[href*=move]').length]).toEqual([
        ['Cy,New', 'Cy,Old'],
        1,
      ]);
    });

    test('lets a pupil leave who has never used their card', async () => {
      const { owner, page, cards } = await makeClass(one, 'Ada');
      await submitForm(await owner.visit(`${page}/move`), 'move', { to: 'none' });
      const home = await enter(device(), cards.Ada);
      expect([home.path, home.$('[name=own-name]').val()]).toEqual(['/you', 'Ada']);
    });

    test('gives its teacher a new player on the tablet of a pupil who joined by name', async () => {
      const group = await makeClass(one);
      const { owner, page } = group;
      const tablet = await join(device(), group, 'Cy');
      await enter(tablet, await teacherCardOf(owner, page));
      expect(await namesAt(tablet, page)).toEqual(['Ada', 'Ben', 'Cy']);
      expect(await namesAt(await join(tablet, group, 'Cy'), page)).toEqual(['Cy']);
    });

    test('lets a pupil leave with their player', async () => {
      const group = await makeClass(one);
      const { owner, page, cards } = group;
      await win(await enter(device(), cards.Ada), FIRST);
      await (await memberPage(group, 'Ada')).follow('a[href*=move]');
      await submitForm(owner, 'move', { to: 'none', keep: undefined });
      expect(await namesAt(owner, page)).toEqual(['Ben']);
      await submit(await owner.visit(`${page}/delete`), 'delete');
      const home = await enter(device(), cards.Ada);
      clock.now += 2 * DAY;
      expect((await home.visit(FIRST[0])).outcome).toBe('won');
      expect((await home.post('/you', { action: 'link' })).$('[data-link]')).toHaveLength(1);
    });

    test('is not made by Enter in a friend’s name box, nor opened for its name', async () => {
      const { owner, page } = await makeClass(one);
      await submit(await owner.visit('/groups'), 'class', { name: 'Year 4' });
      expect([owner.reply.status, owner.$(`a[href="${page}"]`).length]).toEqual([400, 1]);
      const empty = await secondClass(owner);
      expect([await secondClass(owner), owner.message]).toEqual([
        empty,
        expect.stringContaining('already'),
      ]);
      const first = (await owner.visit('/groups'))
        .$('form[method=post] button')
        .first()
        .attr('name');
      await owner.post('/groups', { [first]: '', name: 'Pals', 'own-name': 'Ola' });
      expect([owner.texts('[data-member] bdi'), owner.can('add')]).toEqual([['Ola'], false]);
    });
  });
}

test('moving pupils is one write, wherever it is cut off', async () => {
  const server = await serve();
  const { owner, page, cards } = await makeClass(server);
  const ada = await win(await enter(new Visitor(server), cards.Ada), FIRST);
  const next = await secondClass(owner);
  const { $ } = await owner.visit(`${page}/move`);
  const move = async () =>
    (await submitForm(Object.assign(owner, { $ }), 'move', { to: idOf(next) })).reply;
  const cuts = await cutAtEachWrite(server, move, async (isCut) => {
    const opened = (await enter(new Visitor(server), cards.Ada)).path;
    const seen = [await namesAt(owner, next), await statusOf(ada, next), opened];
    expect(seen).toEqual(isCut ? [[], 404, page] : [['Ada', 'Ben'], 200, next]);
  });
  expect(cuts).toBeGreaterThan(5);
  await stopAll();
});
