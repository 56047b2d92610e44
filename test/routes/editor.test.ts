import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();

const ROW = '/pegs/edit?shape=ooooo';
const GRID = '3,6,4,1,7,9,2,5,8';
const goalOf = (player) => player.cells('[data-goal]');
const shapeOf = (player) => player.attr('data-shape');
const finishesOf = (player) => player.texts('button[name=finish]').map(Number);

describe.each([
  ['plain forms', false],
  ['htmx', true],
])('the peg editor with %s', (_, htmx) => {
  const open = (path) => new Visitor(server, { htmx }).visit(path);
  const post = (player, form) => player.post(player.$('#stage').attr('action'), form);

  test('fills, clears and undoes, step by step', async () => {
    const player = await open('/pegs/edit?board=french');
    expect([player.pegs, player.can('undo'), player.can('play')]).toEqual([[], false, false]);
    await player.click(3);
    expect((await player.act('fill')).status).toBe('37 Pegs');
    await player.act('clear');
    expect((await player.act('clear')).pegs).toEqual([]);
    expect((await player.act('undo')).pegs).toHaveLength(37);
    expect((await player.act('undo')).pegs).toEqual([3]);
    expect([(await player.act('undo')).pegs, player.can('undo')]).toEqual([[], false]);
    expect((await post(player, { action: 'play' })).message).toBe('Place a peg first.');
  });

  test('draws a board from nothing, with pegs and a goal, and plays it', async () => {
    const player = await open('/pegs/edit?shape=');
    await player.press('spot', 40);
    expect((await player.press('tool', 'pegs')).message).toContain('three holes in a line');
    // The drawing stays where it is on the wood, however it grows.
    await player.press('spot', 39);
    await player.press('spot', 38);
    expect(player.$('[data-cell=1]').attr('value')).toBe('38');
    await player.press('tool', 'pegs');
    await player.click(1, 2);
    await player.press('tool', 'goal');
    expect(goalOf(await player.click(3))).toEqual([3]);
    await player.act('play');
    expect(player.path).toBe('/pegs?shape=ooo&lattice=square&empty=3&finish=3');
    expect(player.cookie).toBe('');
    expect((await player.type('1-3')).outcome).toBe('won');
  });

  test('pegs and goal stay on their holes when the shape changes, and come back with undo', async () => {
    const player = await open(`${ROW}&pegs=2,3&finish=4&tool=shape`);
    const spotOf = (hole) => Number(player.$(`[data-cell=${hole}]`).attr('value'));
    await player.press('spot', spotOf(1) - 9);
    expect([shapeOf(player), player.pegs, goalOf(player)]).toEqual(['o-ooooo', [3, 4], [5]]);
    await post(player, { spot: `${spotOf(3)},${spotOf(5)}` });
    expect([shapeOf(player), player.pegs, goalOf(player)]).toEqual(['o-o.o.o', [3], []]);
    await player.act('undo');
    expect([shapeOf(player), player.pegs, goalOf(player)]).toEqual(['o-ooooo', [3, 4], [5]]);
  });

  test('a stroke follows its first cell, and is one step', async () => {
    const player = await open(`${ROW}&pegs=2`);
    expect((await post(player, { cell: '1,2,3' })).pegs).toEqual([1, 2, 3]);
    expect((await post(player, { cell: '3,4,2' })).pegs).toEqual([1]);
    expect((await player.act('undo')).pegs).toEqual([1, 2, 3]);
  });

  test.each([
    ['english', 'across', 4, [4, 6]],
    ['english', 'down', 4, [4, 28]],
    ['english', 'both', 4, [4, 6, 28, 30]],
    ['english', 'both', 17, [17]],
    ['triangle', 'across', 7, [7, 10]],
    ['triangle', 'down', 11, [11]],
  ])('on the %s board, the mirror %s turns %i into %j', async (board, mirror, hole, pegs) => {
    const player = await (await open(`/pegs/edit?board=${board}`)).press('mirror', mirror);
    expect((await player.click(hole)).pegs).toEqual(pegs);
  });

  test('a triangular shape is drawn and mirrored on its own lattice', async () => {
    const player = await open('/pegs/edit?shape=&mirror=across');
    await player.press('lattice', 'triangular');
    await post(player, { spot: '22,30,39,40' });
    expect([shapeOf(player), player.attr('data-lattice')]).toEqual(['o-oo-ooo', 'triangular']);
    expect(shapeOf(await player.press('lattice', 'diagonal'))).toBe('o-oo-ooo');
  });

  test('a shape past the limits is refused, and the drawing is kept', async () => {
    const player = await open(`${ROW}&tool=shape`);
    await player.act('grow');
    await player.act('grow');
    expect((await player.act('fill')).message).toContain('128');
    expect(shapeOf(player)).toBe('ooooo');
  });
});

describe('the peg editor', () => {
  const open = (path) => new Visitor(server).visit(path);

  test('judges a position, solves it, and gives its address', async () => {
    const player = await (await open('/pegs/edit')).follow('.choices a[href$=triangle]');
    expect((await player.click(1, 15)).attr('data-verdict')).toBe('lost');
    await player.click(15, 2);
    expect([player.pegs, player.attr('data-verdict')]).toEqual([[1, 2], 'winnable']);
    expect(player.$('#address').val()).toBe(`${server.url}/pegs?board=triangle&pegs=1,2`);
    expect([player.$('form #address').length, player.cookie]).toEqual([0, '']);
    expect((await (await player.act('solution')).follow('a[rel=next]')).pegs).toEqual([4]);
  });

  test('shows where the last peg can finish, and makes one the goal', async () => {
    const player = await open(`${ROW}&pegs=2,3&think=long`);
    expect([finishesOf(player), player.cells('.flagged')]).toEqual([
      [1, 4],
      [1, 4],
    ]);
    await player.press('finish', 1);
    await player.visit(`${player.path}&think=long`);
    expect(goalOf(await player.press('finish', 4))).toEqual([4]);
    expect(finishesOf(await open('/pegs/finishes?empty=17'))).toEqual([2, 14, 17, 20, 32]);
  });

  test.each(['figure=cross&finish=17', 'board=triangle&level=easy&seed=a', 'daily=2026-03-01'])(
    'opens on the puzzle %s',
    async (query) => {
      const game = await open(`/pegs?${query}`);
      const editor = await open(`/pegs/edit?${query}`);
      expect(editor.pegs.length).toBeGreaterThan(2);
      expect([editor.pegs, goalOf(editor)]).toEqual([game.pegs, goalOf(game)]);
    },
  );

  test('Play it opens the position on screen, and keeps the finished game as a try', async () => {
    const player = await (await open('/pegs?pegs=18,19')).type('19-17');
    for (let press = 0; press < 2; press++) {
      await (await player.visit('/pegs/edit?pegs=18,19')).act('play');
      expect([player.pegs, player.outcome]).toEqual([[18, 19], 'playing']);
    }
    expect((await player.act('resume')).pegs).toEqual([17]);
  });

  test.each([
    ['solution', true],
    ['clear', false],
  ])('after %s, a win counts as helped: %s', async (action, helped) => {
    const player = await (await open('/pegs?pegs=12,13,18')).type('13-11');
    await (await player.visit('/pegs/edit?pegs=12,13,18')).act(action);
    await (await player.visit('/pegs/edit?pegs=12,13,18')).act('play');
    await player.type('13-11-25');
    expect([player.outcome, /with help/i.test(player.$('main').text())]).toEqual(['won', helped]);
  });

  test('the largest board keeps an address that can be opened, however long the work', async () => {
    const shape = Array(18).fill('o..'.repeat(7)).join('-');
    const player = await new Visitor(server, { htmx: true }).visit(`/pegs/edit?shape=${shape}`);
    await player.act('fill');
    await player.press('tool', 'goal');
    await player.post(player.$('#stage').attr('action'), { action: 'fill' });
    for (let hole = 1; hole <= 12; hole++) await player.click(hole);
    expect(player.reply.headers['hx-replace-url'].length).toBeLessThan(4000);
    expect(goalOf(await player.act('undo'))[0]).toBe(12);
  });

  test.each([
    ['?tool=saw', undefined, '“saw”'],
    ['?shape=ox', undefined, '“x”'],
    ['?pegs=34', undefined, '“34”'],
    ['', { cell: '1,34' }, '“34”'],
    ['', { spot: '81' }, '“81”'],
    ['', { action: 'burn' }, '“burn”'],
  ])('%s %j is a 400 that names the cause', async (query, form, cause) => {
    const reply = await new Visitor(server).send(form ? 'post' : 'get', `/pegs/edit${query}`, form);
    expect([reply.status, reply.text.includes(cause)]).toEqual([400, true]);
  });

  test('a damaged field or undo is ignored', async () => {
    const player = await open(`${ROW}&pegs=2&field=3,3,8&undo=s9a999x_`);
    await player.act('undo');
    expect([player.pegs, player.message]).toEqual([[2], 'There is nothing to undo.']);
  });
});

describe('the tile editor', () => {
  const boxes = (grid) =>
    Object.fromEntries(grid.split(',').map((value, at) => [`square${at + 1}`, value]));
  const send = (form, htmx = false) => new Visitor(server, { htmx }).post('/tiles/edit', form);
  const typed = (player) =>
    player
      .$('#board input')
      .toArray()
      .map(({ attribs }) => attribs.value);

  test.each([false, true])(
    'says what is missing, and keeps what was typed (htmx: %s)',
    async (htmx) => {
      for (const [grid, lack] of [
        [',,,,7,,,,', 'A grid needs at least two tiles.'],
        ['3,"<,4,1,7,9,2,5,8', '“"<” is not a number from 1 to 99.'],
        [',,,,,,,,', 'A grid needs at least two tiles.'],
        ['0,6,4,1,7,9,2,5,8', '“0” is not a number from 1 to 99.'],
      ]) {
        const player = await send(boxes(grid), htmx);
        expect([typed(player).join(), player.$('#verdict').text().trim()]).toEqual([grid, lack]);
        const refused = await send({ ...boxes(grid), action: 'play' }, htmx);
        expect([typed(refused).join(), refused.message]).toEqual([grid, lack]);
      }
    },
  );

  test('lists the values that a grid can end on, and each is a target that can be won', async () => {
    const player = await new Visitor(server).visit('/tiles/edit?config=example');
    expect([typed(player).join(), player.attr('data-verdict')]).toEqual([GRID, 'winnable']);
    const finals = finishesOf(player);
    expect(finals).toContain(3);
    const chosen = await send({ ...boxes(GRID), target: '1', finish: '3' });
    expect([chosen.$('#target').val(), chosen.attr('data-verdict')]).toEqual(['3', 'winnable']);
    const beyond = await send({ ...boxes(GRID), target: finals.at(-1) + 1 });
    expect([beyond.attr('data-verdict'), finishesOf(beyond)]).toEqual(['lost', finals]);
  });

  test('plays, solves and clears what is in the boxes', async () => {
    const form = { ...boxes(GRID), target: '3' };
    expect((await send({ ...form, action: 'play' })).path).toBe('/tiles?config=example&target=3');
    const solved = await send({ ...form, action: 'solution' });
    expect((await solved.visit(`${solved.path}&step=8`)).values).toEqual([
      0, 0, 0, 0, 3, 0, 0, 0, 0,
    ]);
    expect(typed(await send({ ...form, action: 'clear' }))).toEqual(Array(9).fill(''));
  });
});
