import { MAX_VARIATIONS } from '../../src/engine/play/variations';
import { exported } from '../players/support';
import { useServer } from '../support/server';
import { drag, submit, tryRows } from '../support/study';
import { Visitor } from '../support/visitor';

const server = useServer();
const open = (path, options = {}) => new Visitor(server, options).visit(path);

const TRIANGLE = '/pegs?board=triangle&empty=1';
const ANALYSIS = '/pegs/analyse?board=triangle&empty=1';
/** In this puzzle 10-2 loses, and 5-17 18-16 wins. */
const SMALL = '/pegs?pegs=5,10,18';
const LOST_REPLAY = '/pegs/replay?pegs=5,10,18&moves=jb';
const PRACTICE = '/pegs/practice?pegs=5,10,18&moves=jb';

const backendOf = async (player) => JSON.parse(await exported(player)).games[0];
const backToGame = (player) => player.follow('a:contains("Back to my game")');

/** A player who has lost the small puzzle, and stands at its start again. */
async function retrying(options = {}) {
  return (await (await open(SMALL, options)).type('10-2')).act('undo');
}

async function winsWithHelp(player) {
  await (await player.visit(SMALL)).type('5-17 18-16');
  expect(player.outcome).toBe('won');
  return /with help/i.test(player.$('#result').text());
}

describe.each([false, true])('lines tried in analysis (htmx: %s)', (htmx) => {
  const playing = async (moves) => (await open(TRIANGLE, { htmx })).type(moves);

  test('are kept with the game, whose own line, cursor and counts stay as they were', async () => {
    const player = await (await playing('4-1 6-4')).act('undo');
    const before = await backendOf(player);
    await tryRows(await player.visit(ANALYSIS), '6-1');
    await backToGame(await drag(player, 4, 6));
    expect(player.texts('[name=variation]')).toEqual(['From move 1: 6-1, 4-6']);
    expect(player.texts('#moves li')).toEqual(['4-1', '6-4']);
    const after = await backendOf(player);
    const counts = ({ current, earlier, effort }) => [
      current.cursor,
      earlier,
      effort.tries,
      effort.takeBacks,
    ];
    expect(counts(after)).toEqual(counts(before));
    await player.visit(ANALYSIS);
    expect(player.texts('#lines a')).toEqual(['From move 1: 6-1, 4-6']);
  });

  test('can be deleted, which goes back to where the line began', async () => {
    const player = await playing('4-1 6-4');
    await tryRows(await player.visit(`${ANALYSIS}&moves=da`), '9-2', '1-4');
    expect(player.texts('#lines a')).toEqual(['My game · From move 2: 6-4']);
    await submit(player, '[name=delete]');
    expect([player.status, player.$('#lines :is(a, button)').length]).toEqual(['13 Pegs Left', 0]);
    expect((await backToGame(player)).$('[name=variation]')).toHaveLength(0);
  });

  test('leave the game’s own line on the board when the only one is deleted', async () => {
    const player = await (await playing('4-1 6-4')).act('analyse');
    await tryRows(player, '1-6');
    await submit(player, '[name=delete]');
    expect(player.status).toBe('12 Pegs Left');
  });

  test('can be made the main line, and the old one becomes a variation', async () => {
    const player = await playing('4-1 6-4');
    await submit(await tryRows(await player.visit(ANALYSIS), '6-1'), '[name=promote]');
    expect([player.texts('#moves li'), player.texts('[name=variation]')]).toEqual([
      ['6-1'],
      ['From move 1: 4-1, 6-4'],
    ]);
    expect((await backendOf(player)).earlier).toEqual([]);
  });
});

test('analysis shows the variations that were played, and leaves them out of its address', async () => {
  const player = await (await (await open(TRIANGLE)).type('4-1')).act('undo');
  await (await player.type('6-1')).visit(ANALYSIS);
  expect(player.texts('#lines a')).toEqual(['From move 1: 4-1']);
  expect(player.$('#address').val()).toMatch(/lines=fa$/);
});

test('a full game says so, and loses no variation to a line that is tried or made the main one', async () => {
  const grid = 'grid=9,9,9,9,9,9,9,9,9';
  const player = await open(`/tiles?${grid}`);
  const moves = '1-2 2-3 4-5 5-6 7-8 8-9 1-4 2-5 3-6 4-7 5-8'.split(' ');
  expect(moves).toHaveLength(MAX_VARIATIONS + 1);
  for (const move of moves) await (await player.click(...move.split('-'))).act('undo');
  const { variations } = (await backendOf(player)).current;
  await tryRows(await player.visit(`/tiles/analyse?${grid}`), '6-9');
  expect(player.message).toContain('This line is not saved');
  expect((await submit(player, '[name=promote]')).message).toContain('This line is not saved');
  expect((await backendOf(player)).current).toMatchObject({ moves: '5-8', variations });

  await submit(await player.follow('#lines li:last-child a'), '[name=delete]');
  await submit(player, '[name=promote]');
  expect((await backendOf(player)).current).toMatchObject({
    moves: '6-9',
    variations: ['5-8', ...variations.slice(0, -1)],
  });
});

test('a tried line goes last among the variations, where later play drops it first', async () => {
  const player = await (await (await open(TRIANGLE)).type('4-1 6-4')).act('undo');
  await (await player.type('9-2')).visit(ANALYSIS);
  await tryRows(player, '6-1');
  expect((await backendOf(player)).current.variations).toEqual(['4-1 6-4', '6-1']);
});

test('a row that is posted twice plays one move', async () => {
  const player = await (await open(TRIANGLE, { htmx: true })).type('4-1');
  const { value } = (await player.visit(ANALYSIS)).$('[data-move="6-1"]').attr();
  await tryRows(player, '6-1');
  await player.post(player.$('#rows').attr('action'), { line: value });
  expect(player.status).toBe('13 Pegs Left');
});

test('where cookies are refused, the address keeps the lines', async () => {
  const player = await open(ANALYSIS);
  player.keepCookies = () => {};
  await (await tryRows(player, '4-1')).follow('#first');
  expect((await tryRows(player, '6-1')).texts('#lines a')).toEqual(['From move 1: 4-1']);
});

describe.each([false, true])('gestures (htmx: %s)', (htmx) => {
  const grid = 'grid=4,3,2,8,4,9,7,2,1';
  const PAGES = [
    [`/tiles/replay?${grid}&moves=ef`, 'Analysis'],
    [`/tiles/analyse?${grid}`, 'Analysis'],
    [`/tiles/practice?${grid}&moves=ef`, 'Practice'],
  ];
  const hasMoved = (page, name) =>
    name === 'Practice' ? page.attr('data-better') === '1-4' : page.values[3] === 2;

  test.each(PAGES)('%s takes a direction button, a swipe and Escape', async (path, name) => {
    const page = await (await open(path, { htmx })).click(1);
    expect([page.selected, page.$('#arrows .valid').length]).toEqual([1, 2]);
    expect((await submit(page, '[value=deselect]')).selected).toBeUndefined();
    await submit(await page.click(1), '#arrows [value=down]');
    expect([hasMoved(page, name), page.$('#heading').text().includes(name)]).toEqual([true, true]);
    await submit(await page.visit(path), '#arrows [value=down]', { from: 1 });
    expect(hasMoved(page, name)).toBe(true);
  });

  test('a replay says why a move is refused, and tries a legal one in analysis', async () => {
    const page = await drag(await open(LOST_REPLAY, { htmx }), 18, 16);
    expect([page.$('.refused').length, page.$('#take').length, page.cookie]).toEqual([1, 1, '']);
    await drag(page, 5, 17);
    expect([page.pegs, page.texts('#lines a')]).toEqual([[17, 18], ['From move 1: 10-2']]);
  });

  test('a peg that can jump again stays selected, but another can be picked as in play', async () => {
    const page = await drag(await open('/pegs/analyse?pegs=5,10,18', { htmx }), 5, 17);
    expect(page.selected).toBe(17);
    expect((await page.click(17)).selected).toBe(17);
    expect((await page.click(17)).selected).toBeUndefined();
  });
});

test('a replay of a puzzle that asks its sums gives none of them away', async () => {
  const page = await (await open('/tiles/replay?grid=4,3,2,8,4,9,7,2,1&sums=ask')).click(1);
  expect(page.$('#board, #arrows').text()).not.toMatch(/=\s*7/);
  expect(page.$('[data-target]')).toHaveLength(2);
});

describe('help', () => {
  const hasBetterMove = (page) => [page.$('#review b').length, page.$('[data-better]').length];

  test('a replay keeps the better move from a player who has yet to win, until they press for it', async () => {
    const player = await (await retrying()).visit(LOST_REPLAY);
    expect([hasBetterMove(player), player.attr('data-mistake')]).toEqual([[0, 0], '1']);
    expect(hasBetterMove(await submit(player, '[name=answer]'))).toEqual([1, 1]);
    expect(hasBetterMove(await player.follow('#next'))).toEqual([1, 0]);
    expect(player.$('#address').val()).not.toContain('answer');
  });

  test('practice, and a piece selected on a replay, warn that a move counts', async () => {
    const player = await retrying();
    expect((await player.visit(PRACTICE)).$('#note').text()).toContain('counts as help');
    expect((await player.visit(LOST_REPLAY)).$('#note')).toHaveLength(0);
    expect((await player.click(5)).$('#note').text()).toContain('counts as help');
  });

  test('the better move is shown at once to a stranger and to a winner', async () => {
    const winner = await (await open(SMALL)).type('5-17 18-16');
    for (const page of [await open(LOST_REPLAY), await winner.visit(LOST_REPLAY)])
      expect(hasBetterMove(page)).toEqual([1, 1]);
  });

  const WAYS = [
    ['Show me', LOST_REPLAY, (page) => submit(page, '[name=answer]')],
    ['a replay’s Why?', LOST_REPLAY, (page) => submit(page, '#why')],
    ['a replay’s Analyse', LOST_REPLAY, (page) => submit(page, '#analyse')],
    ['Why? in analysis', '/pegs/analyse?pegs=5,10,18&moves=jb', (page) => submit(page, '.link')],
    ['Analyse on a why page', '/pegs/why?pegs=5,10,18', (page) => submit(page, '#analyse')],
    ['practice’s answer', PRACTICE, (page) => submit(page, '[name=answer]')],
    ['a verdict in practice', PRACTICE, (page) => drag(page, 10, 2)],
  ];
  const MOVES = [
    ['a move on a replay', LOST_REPLAY, (page) => drag(page, 5, 17)],
    ['a move in analysis', '/pegs/analyse?pegs=5,10,18', (page) => drag(page, 5, 17)],
    ['a row in analysis', '/pegs/analyse?pegs=5,10,18', (page) => tryRows(page, '5-17')],
  ];

  test.each([...WAYS, ...MOVES])('%s counts', async (_, path, press) => {
    const player = await press(await (await retrying()).visit(path));
    expect([player.reply.status, await winsWithHelp(player)]).toEqual([200, true]);
  });

  test.each(WAYS)('%s gives a stranger no session', async (_, path, press) => {
    const stranger = await press(await open(path));
    expect([stranger.reply.status, stranger.cookie]).toEqual([200, '']);
  });

  test('stepping through a replay and selecting its pieces do not count, and no GET writes', async () => {
    const player = await retrying();
    const before = await backendOf(player);
    await (await (await player.visit(LOST_REPLAY)).click(5)).follow('#next');
    for (const path of [`${PRACTICE}&selected=5&cell=17`, '/pegs/analyse?pegs=5,10,18&lines=eq'])
      await player.visit(path);
    expect([await backendOf(player), await winsWithHelp(player)]).toEqual([before, false]);
  });

  test('a win stays unaided when it is analysed afterwards', async () => {
    const player = await (await open(SMALL)).type('5-17 18-16');
    await submit(await player.visit(LOST_REPLAY), '#analyse');
    await backToGame(await tryRows(player, '10-2'));
    expect([player.outcome, /with help/i.test(player.$('#result').text())]).toEqual(['won', false]);
  });

  test.each([...WAYS, ...MOVES])(
    '%s, on one child’s page, costs another nothing',
    async (_, path, press) => {
      const tablet = await (await retrying()).visit(path);
      const annsPage = tablet.$;
      await tablet.post('/you', { action: 'add-player', name: 'Ben' });
      tablet.$ = annsPage;
      expect((await press(tablet)).reply.status).toBe(409);
      expect(await winsWithHelp(tablet)).toBe(false);
    },
  );
});

test.each([LOST_REPLAY, `${PRACTICE}&answer=show`, '/pegs/analyse?pegs=5,10,18&lines=eq'])(
  'every form and htmx link of %s names its player',
  async (path) => {
    const page = await (await retrying()).visit(path);
    const tag = page.attr('data-player');
    const forms = page.$('main form');
    expect(forms.length).toBeGreaterThan(1);
    expect(forms.has(`[name=as][value=${tag}]`)).toHaveLength(forms.length);
    expect(page.$(`[hx-get]:not([hx-get$="&as=${tag}"])`)).toHaveLength(0);
  },
);

describe('“Play on from here” in practice', () => {
  test.each([
    ['found', (page) => drag(page, 5, 17)],
    ['shown', (page) => submit(page, '[name=answer]')],
  ])('keeps the move that was %s, and says that it puts a game away', async (_, solve) => {
    const player = await solve(await (await retrying()).visit(PRACTICE));
    expect(player.$('#replaces').text()).toContain('replaces your own game');
    await submit(player, '[name=help]');
    expect([player.texts('#moves li'), player.pegs]).toEqual([['5-17'], [17, 18]]);
    expect((await player.act('resume')).texts('#moves li')).toEqual(['10-2']);
  });

  test('says nothing of the kind to a visitor without a game', async () => {
    const page = await drag(await open(PRACTICE), 5, 17);
    expect([page.$('[name=help]').length, page.$('#replaces').length]).toEqual([1, 0]);
  });
});
