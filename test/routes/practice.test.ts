import { addressOf } from '../../src/engine/core/puzzle';
import { formatNumbered } from '../../src/engine/core/line';
import { PACKS } from '../../src/engine/library/packs/packs';
import { DEAD_END } from '../support/fixtures';
import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();
const open = (path, options = {}) => new Visitor(server, options).visit(path);
const SMALL = '/pegs?pegs=5,10,18';

async function click(player, ...cells) {
  for (const cell of cells) await player.post(player.$('#stage').attr('action'), { cell });
  return player;
}

describe('practice', () => {
  test.each([false, true])('asks for a better move in a lost game (htmx: %s)', async (htmx) => {
    const player = await (await open(SMALL, { htmx })).type('10-2');
    await (await player.visit('/practice')).follow('#onward');
    expect(player.pegs).toEqual([5, 10, 18]);
    expect((await click(player, 10, 2)).message).toContain('is the move that lost the game');
    expect((await click(player, 5, 17)).message).toBe('Yes! 5-17 keeps the win.');
    await player.visit('/practice');
    expect([player.texts('.cards small'), player.$('#onward').length]).toEqual([['✓ Solved'], 0]);
    expect((await player.visit(SMALL)).outcome).toBe('lost');
  });

  test.each([
    ['', 'This position can be won.'],
    ['eq', 'This position can be won.'],
    ['eqrp', 'This position is won.'],
  ])('does not blame the time for a game that was not lost: "%s"', async (moves, message) => {
    expect((await open(`/pegs/practice?pegs=5,10,18&moves=${moves}`)).message).toBe(message);
  });

  test('works for tiles', async () => {
    const player = await (await open('/tiles?grid=4,3,2,8,4,9,7,2,1')).click(5, 6);
    await (await player.act('hint')).visit('/practice');
    expect((await click(await player.follow('#onward'), 1, 4)).message).toMatch(/^Yes! 4 Down/);
  });

  test('keeps a loss once, even after it is taken back, and leads from one to the next', async () => {
    const player = await (await open('/')).type(DEAD_END);
    for (const action of ['undo', 'redo', 'undo']) await player.act(action);
    await (await player.visit(SMALL)).type('10-2');
    await (await player.visit('/pegs?pegs=10,11,15,16,28&lesson=strand-1')).type('15-17 10-12');
    expect((await player.visit('/practice')).$('.cards a')).toHaveLength(2);
    await (await player.follow('#onward')).follow('#onward');
    expect(player.pegs.length).toBeGreaterThan(26);
    await player.post(player.$('#stage').attr('action'), { answer: 'show' });
    expect(player.message).toContain('would have kept the win');
    expect((await player.visit('/practice')).texts('.cards small')).toEqual([]);
  });

  test('lists a mistake once however the game ended, and one right answer solves it', async () => {
    const player = await open('/tiles?grid=4,3,2,8,4,9,7,2,1');
    const lose = async (second) => {
      await player.visit('/tiles?grid=4,3,2,8,4,9,7,2,1');
      await (await player.type(`b2-c2, ${second}`)).act('hint');
      await player.act('new');
      return player.visit('/practice');
    };
    await lose('a1-b1');
    expect((await lose('a3-b3')).$('.cards a')).toHaveLength(1);
    // This ending is none of the saved ones.
    await click(await player.visit('/tiles/practice?grid=4,3,2,8,4,9,7,2,1&moves=efbc'), 1, 4);
    expect(player.$('#onward').attr('href')).toBe('/practice');
    expect((await lose('b3-c3')).texts('.cards small')).toEqual(['✓ Solved']);
    expect([player.$('.cards a').length, player.$('#onward').length]).toEqual([1, 0]);
  });

  test('leaves out a puzzle that could never be won', async () => {
    const player = await (await (await open(SMALL)).type('5-17 18-16')).visit('/pegs?pegs=1,2,33');
    expect((await player.type('1-3')).outcome).toBe('lost');
    expect(player.$('[data-tip=practice]')).toHaveLength(0);
    expect((await player.visit('/practice')).$('.cards a, #onward')).toHaveLength(0);
  });

  test('says when a game could never be won, refuses a cell that is not there, and makes no session', async () => {
    const player = await open('/pegs/practice?pegs=1,33');
    expect(player.message).toBe('This puzzle could not be won from its start.');
    await player.visit('/pegs/practice?pegs=5,10,18&moves=jb');
    expect((await click(player, 5, 17)).message).toContain('Yes!');
    expect(player.cookie).toBe('');
    expect((await click(player, 99)).reply.status).toBe(400);
  });
});

describe('tips', () => {
  test('par and stars are explained up to the first win, and a newcomer who loses is offered the lessons', async () => {
    const player = await open('/');
    expect(player.attr('data-tip')).toBe('par');
    await player.type(DEAD_END);
    expect(player.$('[data-tip=lessons] a').attr('href')).toContain('lesson=jump-1');
    await (await player.visit(SMALL)).type('5-17 18-16');
    expect(player.$('[data-tip=stars]').text()).toContain('taking nothing back');
    await (await player.visit('/pegs?pegs=15,16')).type('15-17');
    expect(player.$('#tip')).toHaveLength(0);
    await (await player.visit('/')).follow('[data-tip=practice] a');
    expect(player.message).toContain('Find one that keeps the win');
  });

  test('the last win of a pack says so, and so does its page', async () => {
    const player = await open('/');
    for (const { puzzle, line } of PACKS.find(({ id }) => id === 'digits').listings) {
      expect(player.$('[data-tip=pack]')).toHaveLength(0);
      await player.post(`/${addressOf(puzzle)}`, { move: formatNumbered(line) });
    }
    expect(player.texts('[data-tip=pack] > *')).toEqual([
      'Pack complete: Digits',
      '10 of 10 won · 30 of 30 stars',
    ]);
    expect((await player.follow('#tip a')).texts('.complete')).toEqual(['Pack complete: Digits']);
  });
});
