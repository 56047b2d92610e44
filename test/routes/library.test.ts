import { gzipSync } from 'node:zlib';
import { puzzleAt } from '../../src/engine/address';
import { countTurns } from '../../src/engine/core/line';
import { addressOf } from '../../src/engine/core/puzzle';
import { tileRules } from '../../src/engine/games/tiles/rules';
import { LISTINGS, PACKS } from '../../src/engine/library/packs/packs';
import { parLine } from '../../src/solving/par';
import { BERGHOLT, DEAD_END, nameOf } from '../support/fixtures';
import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();
const open = (path = '/') => new Visitor(server).visit(path);
const CROSS = '10-12 24-10 9-11 12-10 5-17';

async function cardOf(player, name, pack = 'classics') {
  await player.visit(`/puzzles/${pack}`);
  return player
    .$('a[data-puzzle]')
    .filter((_, card) => player.$(card).find('b').first().text() === name);
}
const bestOf = async (...where) => (await cardOf(...where)).find('small').eq(1).text();

async function win(player, { puzzle, line }) {
  await player.visit(`/${addressOf(puzzle)}`);
  expect((await player.type(line.map(nameOf).join(' '))).outcome).toBe('won');
}

describe('the catalogue', () => {
  test('offers today, every pack, a generator and the tools, and makes no session', async () => {
    const player = await open('/puzzles');
    expect(player.texts('h2')).toEqual(['Today’s puzzles', 'Peg packs', 'Tile packs', 'Make more']);
    expect(player.$('a[data-pack]')).toHaveLength(PACKS.length);
    for (const game of ['pegs', 'tiles']) {
      for (const page of ['daily', 'archive', 'edit', 'sheet']) {
        expect(player.$(`main a[href="/${game}/${page}"]`)).toHaveLength(1);
      }
    }
    expect([player.$('#board, [data-cell]').length, player.cookie]).toEqual([0, '']);
    const board = player.$('form[action="/pegs"] option:contains(Star)').val();
    await player.visit(
      `/pegs?board=${board}&level=${player.$('button[name=level]').attr('value')}`,
    );
    expect(player.path).toMatch(/board=star&pegs=.*&level=easy/);
  });

  test('shows each pack’s progress, and where to go on', async () => {
    const player = await open();
    const { listings } = PACKS[0];
    await win(player, listings[0]);
    expect(player.texts('#onward')).toEqual(['Next puzzle: First steps 2']);
    await player.visit('/puzzles');
    expect(player.texts('[data-pack] .standing')[0]).toBe('1 of 16 won · 3 of 48 stars');
    await player.follow('[data-pack] + a');
    expect(player.path).toBe(`/${addressOf(listings[1].puzzle)}`);
  });

  test('shows a few games in progress, leads to all of them, and stays small', async () => {
    const player = await open();
    const begun = LISTINGS.filter(({ pack }) => ['tour', 'rosettes'].includes(pack.id));
    for (const { puzzle, line } of begun) {
      await player.send('post', `/${addressOf(puzzle)}`, { move: nameOf(line[0]) });
    }
    await player.visit('/puzzles');
    expect(player.$('.cards a')).toHaveLength(6);
    expect(gzipSync(player.reply.text).length).toBeLessThan(30_000);
    const first = (await player.follow('a:contains(All games in progress)')).texts('.cards a');
    const rest = (await player.follow('a[rel=next]')).texts('.cards a');
    expect(new Set([...first, ...rest]).size).toBe(begun.length);
    expect(player.$('a[rel=next]')).toHaveLength(0);
  });

  test('keeps a game in progress when its unfinished try is put away', async () => {
    const player = await (await open('/pegs?board=triangle')).type('4-1');
    expect((await player.visit('/puzzles')).texts('.cards small')).toEqual(['13 pegs left']);
    await (await player.follow('.cards a')).act('new');
    await player.visit('/puzzles');
    expect(player.texts('.cards small')).toEqual(['An earlier try is unfinished']);
  });
});

describe('a pack’s page', () => {
  test('names and grades every puzzle', async () => {
    for (const { id, listings } of PACKS) {
      const player = await open(`/puzzles/${id}`);
      const cards = player.$('a[data-puzzle][data-stars=0]').toArray();
      expect(cards.map(({ attribs }) => [attribs['data-puzzle'], +attribs['data-grade']])).toEqual(
        listings.map((each) => [each.id, each.grade]),
      );
      expect(new Set(player.texts('a[data-puzzle] > b').filter(Boolean)).size).toBe(cards.length);
      expect(player.$('.lead').text()).toMatch(/\w\.$/);
    }
    expect((await open('/puzzles/none')).reply.status).toBe(404);
  });

  test('keeps the best result, and its stars', async () => {
    const player = await (await open()).type(DEAD_END);
    const name = 'The central game';
    const stars = async () => (await cardOf(player, name)).attr('data-stars');
    expect([await bestOf(player, name), await stars()]).toEqual(['Best: 26 pegs left', '0']);
    await (await player.visit('/pegs/new')).type(BERGHOLT);
    await (await player.act('new')).type(DEAD_END);
    expect([await bestOf(player, name), await stars()]).toEqual(['Best: 18 turns, no help', '2']);
    await (await player.visit('/pegs/new')).type(BERGHOLT.replace(/5-17$/, '10-2'));
    expect(await stars()).toBe('3');
  });

  test('does not make a lost game look like a win', async () => {
    const player = await open('/tiles?config=1');
    while (player.outcome === 'playing') {
      const [{ from, to }] = tileRules().moves(player.values);
      await player.click(from, to);
    }
    expect(await bestOf(player, 'Grid 1', 'one-to-nine')).toBe('Tried, but not won yet');
    await player.visit('/pegs?figure=cross&finish=17');
    await player.type(CROSS.replace(/5-17$/, '10-2'));
    expect(await bestOf(player, 'Cross figure, finish in the centre')).toBe(
      'Tried, but not won yet',
    );
  });

  test.each([
    ['Take Back', 'no', async (p) => (await p.type('10-8')).act('undo')],
    ['a hint', 'with', (p) => p.act('hint')],
    ['the coach', 'with', (p) => p.act('coach')],
    ['a rescue', 'with', async (p) => (await p.type('10-2')).post(p.path, { action: 'rescue' })],
    ['a solution', 'with', async (p) => (await p.act('solution')).visit('/pegs?figure=cross')],
    [
      'a hint in an earlier game',
      'no',
      async (p) => (await (await p.act('hint')).type('10-8')).act('new'),
    ],
    ['a hint before an idle New Game', 'with', async (p) => (await p.act('hint')).act('new')],
  ])('%s counts as: %s help', async (_, word, use) => {
    const player = await open('/pegs?figure=cross');
    await use(player);
    for (const jump of CROSS.split(' ')) await player.type(jump);
    expect(await bestOf(player, 'Cross figure')).toContain(`${word} help`);
  });
});

test.each([
  ['pegs?empty=10', 'English board, hole 10 empty'],
  ['pegs?finish=17', 'The central game, finish in the centre'],
  ['pegs?board=star&empty=1&finish=2', 'Star, hole 1 empty, finish on hole 2'],
  ['pegs?shape=oooo&pegs=1,2', 'Your own board, 2 pegs'],
  ['pegs?pegs=1,2,4&finish=3,4', 'English board, 3 pegs, leave a figure of 2 pegs'],
  ['pegs?pegs=1,2&level=hard', 'Hard puzzle'],
  ['pegs?daily=2027-03-10', 'Daily, 10 Mar 2027'],
  ['tiles?target=11', 'Grid 1, target 11'],
  ['tiles?grid=123456789', 'Your own grid'],
])('%s is called “%s”', async (address, name) => {
  expect((await open(`/${address}`)).$('title').text()).toContain(name);
});

describe('a puzzle outside the packs', () => {
  test('earns its third star for taking nothing back', async () => {
    const player = await (await open('/pegs?pegs=5,10,18')).type('5-17');
    await (await player.act('undo')).type('5-17 18-16');
    expect(player.$('#result [aria-label]').attr('aria-label')).toBe('2 stars out of 3');
    await (await player.act('new')).type('5-17 18-16');
    expect(player.$('#result [aria-label]').attr('aria-label')).toBe('3 stars out of 3');
  });

  test('has the par of its mirror image, and a solution that makes it', async () => {
    const par = (await open('/pegs?board=french&empty=1')).attr('data-par');
    expect([par, (await open('/pegs?board=french&empty=3')).attr('data-par')]).toEqual([
      expect.any(String),
      par,
    ]);
    const mirror = puzzleAt('pegs?board=french&empty=3');
    expect(countTurns(mirror.rules, parLine(mirror, mirror.start))).toBe(+par);
  });

  test('leads to another with the same goal', async () => {
    const player = await (await open('/pegs?pegs=15,16&finish=17&level=easy')).type('15-17');
    expect(player.$('a:contains(Another like this)').attr('href')).toBe(
      '/pegs?board=english&finish=17&level=easy',
    );
  });
});
