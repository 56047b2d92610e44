import { load } from 'cheerio/slim';
import { giveHint, isThinking } from '../../src/engine/coach/hints';
import { newPlay } from '../../src/engine/play/play';
import { DEAD_END, jumpsOf, nameOf, puzzle, vectors } from '../support/fixtures';
import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';
import { inWords } from '../support/words';

const server = useServer();
const open = (path = '/', options = {}) => new Visitor(server, options).visit(path);
const coached = async (path, options) => (await open(path, options)).act('coach');

/** A winnable central position in which 15-17 loses. */
const [FORK] = vectors('central');

describe('the coach', () => {
  test('is off at first, and is one setting across both games', async () => {
    const player = await open();
    expect(player.attr('data-verdict')).toBeUndefined();
    expect((await player.act('coach')).attr('data-verdict')).toBe('winnable');
    await player.visit('/tiles?config=3');
    expect(player.$('[data-verdict=winnable]').text()).toContain('It can end on 7, 8 or 11.');
    await player.act('coach');
    expect((await player.visit('/')).attr('data-verdict')).toBeUndefined();
  });

  test.each(['english', 'french', 'triangle'])('shows what the %s vectors say', async (board) => {
    const player = await coached('/');
    for (const { pegs, best, keep, worsen } of vectors(board)
      .filter((v) => v.pegs.length < 16)
      .slice(0, 12)) {
      await player.visit(`/pegs?board=${board}&pegs=${pegs}`);
      expect(player.attr('data-verdict')).toBe(best === 1 ? 'winnable' : 'lost');
      expect(player.attr('data-best')).toBe(`${best}`);
      const jump = worsen[0] ?? keep[0];
      if (!jump) continue;
      const [from, to] = jump.split('-');
      await player.click(from);
      const advice = keep.includes(jump) ? 'wins' : 'loses';
      expect(player.$(`[data-cell=${to}]`).attr('data-advice')).toBe(
        best === 1 ? advice : undefined,
      );
      expect(keep).toContain((await player.act('hint')).attr('data-hint'));
    }
  });

  test('answers a central click at once, and offers a rescue when it loses', async () => {
    const player = await (await coached('/', { htmx: true })).type(FORK.played);
    expect([player.attr('data-verdict'), player.can('rescue')]).toEqual(['winnable', false]);
    expect((await player.click(15)).attr('data-advice')).toBe('loses');
    await player.click(17);
    expect([player.attr('data-verdict'), player.can('rescue')]).toEqual(['lost', true]);
    expect((await (await player.act('coach')).act('rescue')).pegs).toEqual(FORK.pegs);
  });

  test('follows a fragment with the verdict, which needs no cookie', async () => {
    const player = await coached('/pegs?board=asymmetric&pegs=1,2,6,12', { htmx: true });
    expect(player.attr('data-verdict')).toBe('pending');
    const reply = await new Visitor(server).send('get', player.attr('hx-get'));
    expect(load(reply.text)('[data-verdict]').attr('data-verdict')).toBe('lost');
  });

  test.each(['/pegs?board=french&empty=19', '/tiles?grid=123457968'])(
    'says that %s is lost',
    async (path) => {
      const player = await coached(path);
      expect(player.attr('data-verdict')).toBe('lost');
      expect((await player.act('solution')).message).toContain('It has no solution');
    },
  );
});

describe('hints', () => {
  test.each([
    ...['english', 'french', 'triangle', 'asymmetric', 'diamond', 'wiegleb'].map(
      (b) => `/pegs?board=${b}`,
    ),
    '/tiles?config=3',
  ])('win %s', async (path) => {
    expect((await (await open(path, { htmx: true })).followHints()).outcome).toBe('won');
  });

  test('head for the fewest pegs in a lost game, and then offer a rescue', async () => {
    const { played, best } = vectors('central')[1];
    const player = await (await open()).type(played);
    expect(player.can('rescue')).toBe(false);
    await player.act('hint');
    expect(player.message).toContain(
      `fewest you can leave is ${best} pegs. Hint: ${player.attr('data-hint')}`,
    );
    expect(player.can('rescue')).toBe(true);
    expect((await player.followHints()).pegs).toHaveLength(best);
    expect((await player.act('rescue')).can('rescue')).toBe(false);
  });

  test('say which tile they mean where values repeat', async () => {
    const player = await (await open('/tiles?grid=111111111')).act('hint');
    expect(player.message).toBe('Hint: 1 Down (top left) keeps the win.');
  });

  test('stay through a selection, and go with the position', async () => {
    const player = await (await open()).act('hint');
    const hint = player.attr('data-hint');
    expect((await player.click(19)).attr('data-hint')).toBe(hint);
    expect((await player.click(17)).attr('data-hint')).toBeUndefined();
  });
});

test.each(vectors('games').filter(({ left }) => left > 1))(
  'review and rescue find jump $mistake',
  async ({ played, left, mistake }) => {
    const player = await (await open()).type(played);
    expect(player.pegs).toHaveLength(left);
    const viewer = await open(player.$('#replay').attr('href'));
    expect(viewer.attr('data-mistake')).toBe(`${mistake}`);

    const better = viewer.$('#review b').text().split(' ')[0];
    await viewer.press('help', 'review');
    await player.act('rescue');
    expect(player.message).toContain(`jump ${mistake}, ${nameOf(jumpsOf(played)[mistake - 1])}`);
    expect([player.pegs, player.pegs.length]).toEqual([viewer.pegs, 33 - mistake]);
    expect((await (await viewer.type(better)).act('coach')).attr('data-verdict')).toBe('winnable');
  },
);

test('a rescue goes back into the middle of a turn', async () => {
  const player = await (await open('/pegs?pegs=9,10,12,13,18')).type('13-11-25');
  await (await player.act('hint')).act('rescue');
  expect(player.message).toContain('lost at jump 2, 11-25');
  expect(player.pegs).toEqual([9, 10, 11, 18]);
});

test('a lost tile game is reviewed too, and a hopeless one blames no move', async () => {
  const lose = async (path) => {
    const player = await open(path);
    await player.click(5, 6, 1, 2, 2, 3, 7, 8, 8, 9, 9, 6, 6, 3);
    return player.follow('#replay');
  };
  expect((await lose('/tiles?config=1')).attr('data-mistake')).toBe('1');
  const hopeless = await lose('/tiles?grid=123457968');
  expect(hopeless.attr('data-mistake')).toBeUndefined();
  expect(hopeless.$('#review').text()).toContain('could not be won from its start');
});

test.each([false, true])('a solution steps from here to a win (htmx: %s)', async (htmx) => {
  const player = await (await open('/', { htmx })).type(DEAD_END.slice(0, 10));
  const { pegs } = player;
  expect((await player.act('solution')).pegs).toEqual(pegs);
  while (player.$('a[rel=next][href]').length) await player.follow('a[rel=next]');
  expect(player.outcome).toBe('won');
  expect((await player.visit('/')).pegs).toEqual(pegs);
});

describe('with solver threads that die', () => {
  const broken = useServer({}, { worker: 'process.exit(1)' });

  test('the verdict is unknown, and the central game is still known', async () => {
    const player = await (
      await new Visitor(broken).visit('/pegs?board=french&empty=3&finish=37')
    ).act('coach');
    expect(player.$('[data-verdict=unknown]').text()).toContain('broke down');
    expect((await player.act('hint')).reply.status).toBe(200);
    expect((await player.visit('/')).attr('data-verdict')).toBe('winnable');
  });
});

test.each([
  ['Take Back', false, async (p) => (await p.type('10-8')).act('undo')],
  ['a hint', true, (p) => p.act('hint')],
  ['the coach', true, (p) => p.act('coach')],
  [
    'the editor’s verdict on a position of the game',
    true,
    async (p) => {
      await (await p.type('10-8')).act('edit');
      await (await p.visit('/pegs?figure=cross')).act('undo');
    },
  ],
  [
    'editing the start',
    false,
    async (p) => (await p.visit('/pegs/edit?figure=cross&moves=')).visit('/pegs?figure=cross'),
  ],
  ['a rescue', true, async (p) => (await p.type('10-2')).post(p.path, { action: 'rescue' })],
  ['a solution', true, async (p) => (await p.act('solution')).follow('#take a')],
  [
    'a hint in an earlier game',
    false,
    async (p) => (await (await p.act('hint')).type('10-8')).act('new'),
  ],
  ['a hint before an idle New Game', true, async (p) => (await p.act('hint')).act('new')],
  [
    'another’s moves',
    true,
    async (p) => (await p.post('/pegs/replay?figure=cross&moves=jh&step=1', {})).act('undo'),
  ],
])('%s counts as help: %s', async (_, helped, use) => {
  const player = await open('/pegs?figure=cross');
  await use(player);
  expect((await player.type('10-12 24-10 9-11 12-10 5-17')).outcome).toBe('won');
  expect(player.$('#result').text().includes('With help')).toBe(helped);
});

test('a hint that runs out of time thinks on once, and then says that it does not know', () => {
  const unknown = { verdict: 'unknown', line: [], settled: false };
  for (const line of [[], jumpsOf('19-17')]) {
    const hinted = (afterLongSearch) =>
      giveHint(newPlay(puzzle('pegs')), { ...unknown, line }, afterLongSearch);
    expect([isThinking(hinted(false)), isThinking(hinted(true))]).toEqual([true, false]);
    expect(inWords(hinted(true).screen.message)).toContain('not enough time');
    expect(hinted(true).current.helped).toBe(line.length > 0);
  }
});
