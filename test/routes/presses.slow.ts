import { DEAD_END } from '../support/fixtures';
import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();
const originOf = (player) => player.$('[name=origin]').val();
const CROSS = '10-12 24-10 9-11 12-10 5-17';

describe.each([false, true])('with htmx: %s', (htmx) => {
  const open = (path = '/') => new Visitor(server, { htmx }).visit(path);
  const tabOf = (player, path) =>
    Object.assign(new Visitor(server, { htmx }), { cookie: player.cookie }).visit(path);

  test.each(['undo', 'coach', 'resume'])('%s that is sent twice acts once', async (action) => {
    const player = await (await (await open()).type('5-17')).act('new');
    await player.type('19-17 30-18 27-25');
    const form = { action, origin: originOf(player) };
    const look = () => [player.pegs, player.message, player.attr('aria-checked')];
    await player.post('/pegs', form);
    const once = look();
    await player.post('/pegs', form);
    expect(look()).toEqual(once);
  });

  test('a press on an overtaken page changes nothing, and says why', async () => {
    const first = await (await open('/tiles?config=4')).click(1);
    const second = await (await tabOf(first, '/tiles?config=4')).click(9);
    await first.press('direction', 'up');
    expect([first.values, first.selected]).toEqual([second.values, 9]);
    expect(first.message).toContain('another tab');
    expect((await second.press('direction', 'up')).status).toBe('8 Tiles Left');
  });

  test('quick clicks from one page all count, and so does a form with no origin', async () => {
    const player = await open();
    const origin = originOf(player);
    for (const cell of [19, 17, 30, 18]) await player.post('/pegs', { cell, origin });
    expect(player.status).toBe('30 Pegs Left');
    expect((await player.post('/pegs', { action: 'undo' })).status).toBe('31 Pegs Left');
  });

  test('a double click on Rescue or on a direction keeps its message', async () => {
    const player = await (await (await open()).type(DEAD_END)).act('rescue');
    const { message } = player;
    expect((await player.post('/pegs', { action: 'rescue' })).message).toBe(message);

    await (await player.visit('/tiles?config=example')).click(1);
    await (await player.press('direction', 'right')).press('direction', 'right');
    expect(player.message).toBe('3 Right: 6 + 3 = 9.');
    server.now = Date.parse('2027-03-10T12:01Z');
    expect((await player.press('direction', 'right')).message).toContain('Nothing is selected');
    server.now = undefined;
  });

  test('a page whose game is no longer in the store is told so', async () => {
    const origin = originOf(await (await open()).type('19-17'));
    const player = await (await open()).post('/pegs', { move: '30-18', origin });
    expect(player.message).toContain('no longer on the server');
  });

  test('doing what a hint shows plays the hinted move, whatever was selected before', async () => {
    const player = await (await (await open('/tiles?grid=684193257')).click(4)).act('hint');
    const [from, to] = player.attr('data-hint').split('-');
    const [name] = /\d \w+/.exec(player.message);
    expect(player.selected).toBeUndefined();
    await player.click(from, to);
    expect(player.texts('#moves li')).toEqual([expect.stringContaining(name)]);
  });

  test.each([
    ['/pegs?pegs=1,3', [{ from: 1, cell: 2 }, { from: 2, cell: 1 }, { cell: 1 }, { move: '1-3' }]],
    ['/tiles?grid=111111111', [{ from: 6, direction: 'up' }, { direction: 'left' }, { move: 'x' }]],
  ])('the ending of %s is told after any press', async (path, forms) => {
    const player = await open(path);
    if (!player.pegs.length) await player.click(5, 6, 2, 3, 3, 6, 1, 4, 4, 7, 7, 8, 8, 9, 9, 6);
    const { message, outcome } = player;
    expect(outcome).toBe('lost');
    for (const form of forms) {
      const expected = 'move' in form ? expect.stringContaining('This game is over') : message;
      expect((await player.post(path, form)).message).toEqual(expected);
    }
  });

  test.each([(p) => p.click(19, 17), (p) => p.act('new')])('refused text is let go', async (go) => {
    const player = await (await open()).type('19-18');
    expect(player.attr('aria-invalid')).toBe('true');
    await go(player);
    expect([player.attr('aria-invalid'), player.$('#move').val()]).toEqual([undefined, '']);
  });

  test('a coach that another tab turned on is help only once it is shown', async () => {
    const player = await (await open('/pegs?figure=cross')).type('10-12');
    await (await tabOf(player, '/tiles')).act('coach');
    await player.post('/pegs?figure=cross', { move: CROSS.slice(6), origin: originOf(player) });
    expect(player.$('#result').text()).toMatch(/in 5 turns(?!.*With help)/);
    await (await player.act('new')).type(CROSS);
    expect(player.$('#result').text()).toContain('With help');
  });
});

test('taking over a finished replay earns nothing', async () => {
  const winner = await (await new Visitor(server).visit('/pegs/daily')).followHints();
  const player = await new Visitor(server).visit(
    winner.$('a:contains(Link to these moves)').attr('href'),
  );
  await (await (await player.takeOver()).act('undo')).act('redo');
  expect([player.outcome, player.$('#result').length]).toEqual(['won', 0]);
  expect(winner.$('main').text()).toContain('Streak: 1 day');
  expect(player.$('main').text()).toContain('Streak: 0 days');
});

test('the navigation leads to the game last played, and the plain addresses do not', async () => {
  const player = await (await new Visitor(server).visit('/tiles?config=2')).click(1, 2);
  await (await player.act('quit')).follow('header nav a:contains(Tiles)');
  expect([player.path, player.status]).toEqual(['/tiles?config=2', '8 Tiles Left']);
  expect((await player.visit('/tiles')).status).toBe('9 Tiles Left');
});

describe('with solver threads that die', () => {
  const broken = useServer({}, { worker: 'process.exit(1)' });

  test('a hint that found nothing says why, and is no help', async () => {
    const player = await (await new Visitor(broken).visit('/pegs?pegs=12,13,18,24')).act('hint');
    expect(player.message).toContain('broke down');
    expect((await player.type('13-11-25-23')).$('#result').text()).toContain('★★★');
  });
});

test('a daily that was won ahead begins anew when travel brings its day, and can be brought back', async () => {
  const player = await (await new Visitor(server).visit('/pegs?daily=2027-03-11')).followHints();
  player.cookie += '; tz=Pacific/Kiritimati';
  expect((await player.visit('/pegs/daily')).message).toContain('Win it again');
  expect((await player.act('resume')).outcome).toBe('won');
  await (await player.act('new')).followHints();
  expect([player.outcome, player.$('#daily b').text()]).toEqual(['won', 'Streak: 1 day']);
});

test('after a refused swipe, a tap on a marked target moves', async () => {
  const player = await new Visitor(server).post('/tiles?config=3', { from: 1, direction: 'left' });
  expect(player.cells('[data-target]')).toContain(2);
  expect((await player.click(2)).status).toBe('8 Tiles Left');
});

test('a tap back on a tile after a refusal moves nothing', async () => {
  const player = await (await new Visitor(server).visit('/tiles?config=example')).click(5, 4, 5);
  expect(player.status).toBe('9 Tiles Left');
});

test('Quit shows no coach, so one that another tab turned on is no help', async () => {
  const player = await (await new Visitor(server).visit('/pegs?figure=cross')).type('10-12');
  const toggle = () => player.send('post', '/tiles', { action: 'coach' });
  await toggle();
  await player.act('quit');
  await toggle();
  await (await player.follow('main a.main')).type(CROSS.slice(6));
  expect(player.$('#result').text()).toMatch(/in 5 turns(?!.*With help)/);
});
