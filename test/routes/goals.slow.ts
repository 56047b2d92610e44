import { BERGHOLT, DEAD_END, vectors } from '../support/fixtures';
import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();
const open = (path, options) => new Visitor(server, options).visit(path);
const heading = (player) => player.$('#heading').text();

describe('any board', () => {
  const LARGEST = Array(8).fill('o'.repeat(16)).join('-');

  test.each([
    ['shape=o oo/ooo%0D%0Aoooo - OOOOO&lattice=triangular', 'o-oo-ooo-oooo-ooooo', 'triangular'],
    ['shape=.....-..ooo.-.-..ooo', 'ooo-.-ooo', 'square'],
    ['board=triangle&lattice=diagonal', 'o-oo-ooo-oooo-ooooo', 'diagonal'],
  ])('%s is read as people write it', async (query, shape, lattice) => {
    const player = await open(`/pegs?${query}`);
    expect([player.attr('data-shape'), player.attr('data-lattice')]).toEqual([shape, lattice]);
    const style = await player.send('get', player.$('link[href*="board."]').attr('href'));
    const wood = await player.send('get', /url\("(.*?)"\)/.exec(style.text)[1]);
    expect(style.text.match(/--x/g)).toHaveLength(player.$('[data-cell]').length);
    expect(wood.headers['content-type']).toContain('image/svg+xml');
  });

  test.each([
    [`${LARGEST}-o`, '129 holes, but the limit is 128'],
    ['o'.repeat(21), '21 wide and 1 high'],
    ['oo-oo', 'no jump'],
    ['ooxo', '“x”'],
    ['...', 'no holes'],
    ['ooo&board=french', 'only one'],
    ['ooo&lattice=hex', 'no lattice “hex”'],
    ['ooo&finish=4', 'holes 1 to 3'],
  ])('shape=%s is refused', async (query, cause) => {
    const player = await open(`/pegs?shape=${query}`);
    expect([player.reply.status, player.message]).toEqual([400, expect.stringContaining(cause)]);
  });

  test('the last of 128 holes can be played, saved and shared', async () => {
    const player = await (
      await open(`/pegs?shape=${LARGEST}&pegs=112,126,127,1`)
    ).type('126-128-96');
    const friend = await open(player.$('a:contains(Link to these moves)').attr('href'));
    expect([player.pegs, friend.pegs]).toEqual([
      [1, 96],
      [1, 96],
    ]);
  });

  test('hints win drawn puzzles in their fewest turns', async () => {
    const rows = vectors('drawn').filter(({ verdict }) => verdict === 'winnable');
    for (const { shape, lattice, pegs, finish, turns } of rows.slice(0, 12)) {
      const path = `/pegs?shape=${shape}&lattice=${lattice}&pegs=${pegs}&finish=${finish ?? ''}`;
      const player = await (await open(path, { htmx: true })).followHints();
      expect([player.outcome, player.texts('#moves li').length]).toEqual(['won', turns]);
    }
  });
});

describe('a finish', () => {
  test.each(['/', '/pegs?figure=pyramid'])('in the centre is one tap from %s', async (path) => {
    const player = await (await open(path)).follow('a:contains("Finish in the centre")');
    expect(player.cells('[data-goal]')).toEqual([17]);
    expect(heading(player)).toContain('Finish on hole 17');
    expect(player.$('[data-cell=17]').attr('aria-label')).toContain('goal');
  });

  test('that is missed says so, and is not perfect', async () => {
    const player = await (await open('/pegs?finish=17')).type(BERGHOLT.replace(/5-17$/, '10-2'));
    expect([player.outcome, player.status, player.message]).toEqual([
      'lost',
      '1 Peg Left: Goal Missed',
      'The last peg is on hole 2, but the goal was hole 17.',
    ]);
  });

  test('a figure is won the moment it is met, and missed when too few pegs remain', async () => {
    const path = '/pegs?pegs=1,2,4,5,7,8,18,19&finish=1,2,4,5,7,8,17';
    const player = await (await open(path)).type('19-17');
    expect([player.outcome, player.status]).toEqual(['won', '7 Pegs Left: Goal Reached!']);
    await player.act('undo');
    expect((await player.type('19-17 1-3')).message).toContain('Nothing was played');
    expect((await player.type('1-3')).message).toContain('lacks pegs on holes 1, 2 and 17');
    expect(player.outcome).toBe('lost');
  });
});

describe('a target', () => {
  test('is offered for each value that the grid can end on, and all help aims for it', async () => {
    const player = await open('/tiles?config=3');
    expect(player.texts('a[href*="&target="]')).toEqual(['7', '8', '11']);
    await (await player.follow('a[href$="target=11"]')).followHints();
    expect([player.attr('data-target-value'), player.status]).toEqual(['11', 'You Won with 11!']);

    const moves = player.$('#written').text();
    await (await player.visit('/tiles?config=3&target=7')).type(moves);
    expect([player.outcome, player.message]).toEqual([
      'lost',
      expect.stringContaining('ended on 11, but the target was 7'),
    ]);
  });

  test.each(['grid=123457968', 'config=3&target=9'])(
    '%s says that it cannot be won',
    async (query) => {
      const player = await open(`/tiles?${query}`, { htmx: true });
      expect(player.message).toContain('cannot be won');
      expect((await player.act('new')).message).toContain('cannot be won');
    },
  );

  test('tiles of one value are told apart in the list and in refusals', async () => {
    const player = await (await open('/tiles?grid=111111111')).click(9, 8);
    expect(player.message).toContain('1 (bottom right) cannot move left');
    await player.post(player.path, { from: 1, cell: 2 });
    expect(player.texts('#moves li')).toEqual(['1 Right (top left) 1 + 1 = 2']);
  });
});

describe('par', () => {
  test.each([
    ['/', 17],
    ['/pegs?finish=17', 18],
  ])('of %s is %i, and the solution takes as many turns', async (path, turns) => {
    const player = await open(path);
    expect(player.attr('data-par')).toBe(`${turns}`);
    expect((await player.act('solution')).texts('#moves li')).toHaveLength(turns);
  });

  test('at par and without help a win has three stars, and leads on', async () => {
    const player = await (await open('/pegs?finish=17')).type(BERGHOLT);
    expect(player.$('#result').text()).toBe('★★★ Finished in the centre in 18 turns · Par: 18');
    expect((await player.follow('#onward')).outcome).toBe('playing');
  });
});

test('the move list marks the losing jump once the player knows of the loss', async () => {
  const player = await (await open('/')).type(`${DEAD_END.slice(0, -6)}`);
  expect(player.attr('data-mistake')).toBeUndefined();
  expect((await player.type('32-24')).attr('data-mistake')).toBe('6');
  expect((await player.act('undo')).attr('data-mistake')).toBe('6');
});
