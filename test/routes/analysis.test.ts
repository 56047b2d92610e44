import { formatMoves } from '../../src/engine/core/line';
import { DEAD_END, jumpsOf, vectors } from '../support/fixtures';
import { useServer } from '../support/server';
import { submit, tryRows } from '../support/study';
import { Visitor } from '../support/visitor';

const server = useServer();

const open = (path) => new Visitor(server).visit(path);
const valuesOf = (page, selector, name) =>
  page
    .$(selector)
    .toArray()
    .map(({ attribs }) => attribs[name]);
const advised = (page, advice) =>
  valuesOf(page, `[data-move][data-advice=${advice}]`, 'data-move').sort();

describe('counts', () => {
  test.each([
    ['/pegs/analyse?empty=17&finish=17', '40861647040079968'],
    ['/pegs/analyse?empty=17', '81723294080159936'],
    ['/pegs/analyse?board=triangle&empty=1', '29760'],
    ['/pegs/analyse?board=triangle&empty=4', '85258'],
    ['/tiles/analyse?config=1', '9417'],
    ['/tiles/analyse?config=example&target=3', '70'],
    ['/tiles/analyse?config=example&target=4', '0'],
    ['/pegs/analyse?board=french&empty=19', '0'],
  ])('%s has %s wins, shared among its moves', async (path, count) => {
    const page = await open(path);
    const wins = valuesOf(page, '[data-move]', 'data-wins').map(BigInt);
    expect([page.attr('data-solutions'), `${wins.reduce((sum, each) => sum + each)}`]).toEqual([
      count,
      count,
    ]);
    expect(page.cookie).toBe('');
  });

  test('a central position has the verdicts of the vectors, and the count of a plain search', async () => {
    const { played, keep, worsen } = vectors('central').find(
      (row) => row.best === 1 && row.worsen.length && jumpsOf(row.played).length >= 19,
    );
    const page = await open(`/pegs/analyse?empty=17&moves=${formatMoves(jumpsOf(played))}`);
    expect([advised(page, 'wins'), advised(page, 'loses')]).toEqual([
      keep.toSorted(),
      worsen.toSorted(),
    ]);
    const plain = await open(`/pegs/analyse?pegs=${page.pegs}`);
    expect(BigInt(page.attr('data-solutions'))).toBeGreaterThan(0n);
    expect(page.attr('data-solutions')).toBe(plain.attr('data-solutions'));
  });

  test('the stored central counts agree with the searched ones, where they meet', async () => {
    const page = await open('/pegs/analyse?empty=17&moves=sqDrwyqsoqFxuwgufr');
    const wins = page.attr('data-wins');
    await submit(page, '[data-move]');
    expect([page.pegs.length, page.attr('data-solutions')]).toEqual([22, wins]);
  });

  test('a board of more holes than a double has bits is counted too', async () => {
    const shape = Array(9).fill('ooooooooo').join('-');
    expect((await open(`/pegs/analyse?shape=${shape}&pegs=77,78,80`)).attr('data-solutions')).toBe(
      '2',
    );
  });
});

test('the shortest win is proved on the triangle, and can be stepped through', async () => {
  const page = await open('/pegs/analyse?board=triangle&empty=4');
  expect(page.$('[data-shortest-proved]').attr('data-shortest')).toBe('9');
  await page.follow('[data-shortest] a');
  await page.follow('#last');
  expect([page.outcome, page.attr('data-solutions')]).toEqual(['won', '1']);
});

test('moves are tried by row or on the board, and the other lines are kept', async () => {
  const page = await open('/pegs/analyse?board=triangle&empty=1');
  await tryRows(page, '4-1');
  await page.click(6);
  expect(page.cells('[data-advice]')).toEqual([4]);
  const { pegs } = await page.click(4);
  await page.follow('#first');
  await tryRows(page, '6-1');
  expect(page.texts('#lines a')).toEqual(['From move 1: 4-1, 6-4']);
  await page.follow('#lines a');
  expect((await page.follow('#last')).pegs).toEqual(pegs);
  expect(page.texts('#lines a')).toEqual(['From move 1: 6-1']);
  await page.click(15, 5);
  expect([page.pegs, page.$('.refused').length]).toEqual([pegs, 1]);
});

test('an address drops its oldest line past the limit, and an illegal one is refused', async () => {
  const lines = 'ab-ad-ba-bc-be-cb-cf-da';
  const page = await open(`/tiles/analyse?grid=9,9,9,9,9,9,9,9,9&moves=&lines=${lines}`);
  expect(page.reply.status).toBe(400);
  await page.visit('/tiles/analyse?grid=9,9,9,9,9,9,9,9,9&moves=ef&lines=ab-ad-bc-be-cf-da-de-dg');
  expect(page.$('#lines a')).toHaveLength(8);
  expect(page.$('#first').attr('href')).toContain('lines=ef-ab-ad-bc-be-cf-da-de#');
});

test('the drawing of a position can be pasted into the editor', async () => {
  const page = await open('/pegs/analyse?board=triangle&empty=1&moves=da');
  const { pegs } = page;
  await page.post('/pegs/edit', { action: 'paste', diagram: page.$('#drawn').text() });
  expect(page.pegs).toEqual(pegs);
});

test.each([
  ['/pegs', DEAD_END],
  ['/pegs?pegs=1,3,9,10', undefined],
  ['/tiles?grid=1,2,3,4,5,7,9,6,8', ''],
])('with the coach off, a loss that %s tells of leads to why', async (path, moves) => {
  const page = await open(path);
  if (moves === undefined) await page.act('hint');
  else if (moves) await page.type(moves);
  expect(page.$('[data-verdict]')).toHaveLength(0);
  expect((await page.act('why')).attr('data-why')).toBeDefined();
});

test.each([
  ['/pegs', '[data-par-proved] a'],
  ['/pegs/analyse?moves=eq', '[data-shortest-proved] a[href*="#"]:last-child'],
])('on %s, a proof leads to how it is made', async (path, link) => {
  const page = await open(path);
  expect(page.$(link).attr('href')).toBe('/help#par');
  await page.visit('/help');
  expect(page.$('#par ~ p').text()).toContain('searched every line of fewer turns');
});

test('a set finish uses the proved line of the free finish, if that ends there', async () => {
  const page = await open('/pegs/analyse?board=hourglass&empty=21&finish=1');
  expect(page.$('[data-shortest-proved]').attr('data-shortest')).toBe('21');
});

describe('pairs', () => {
  test.each([
    ['board=triangle', 54, '5-13', 54],
    ['board=english', 125, '17-17', 125],
    ['board=triangle21', 147, '13-13', 147],
    ['board=french', 64, '1-3', 64],
    ['shape=oooo&lattice=square', 2, '2-3', 0],
  ])(
    '%s has %i',
    async (query, count, pair, withPar) => {
      const page = await open(`/pegs/pairs?${query}`);
      // On a busy machine, one request may not get through them all.
      while (page.$('#pairs [hx-get]').length) await page.visit(page.path);
      expect([page.$('a[data-pair]').length, page.attr('data-unknown')]).toEqual([count, '0']);
      const par = page.$(`[data-pair="${pair}"]`).attr('data-par');
      expect(page.$('a[data-pair][data-par]').length).toBe(withPar);
      await page.follow(`[data-pair="${pair}"]`);
      expect(page.attr('data-par')).toBe(par);
      expect([...page.cells('[data-state=empty]'), ...page.cells('[data-goal]')].join('-')).toBe(
        pair,
      );
    },
    60_000,
  );
});
