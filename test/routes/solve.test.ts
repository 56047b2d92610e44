import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();

const verdictOf = (page) => page.$('[data-verdict]').attr('data-verdict');

/** Fetches what the page's loader would, and shows the answer alone. */
const answerOf = (page) => new Visitor(server).visit(page.$('#solved [hx-get]').attr('hx-get'));

/** Steps through a solution's replay, and checks that each step makes the move that was marked. */
async function followGuide(page) {
  while (page.attr('data-hint')) {
    const [from, to] = page.attr('data-hint').split('-').map(Number);
    expect([page.pegs.includes(from), page.pegs.includes(to)]).toEqual([true, false]);
    expect(page.message).toContain('Follow the yellow arrow.');
    await page.follow('#next');
    expect(page.attr('data-played')).toBe(`${from}-${to}`);
  }
  expect(page.$('#next').attr('href')).toBeUndefined();
  return page.pegs;
}

describe.each([
  ['plain forms', false],
  ['htmx', true],
])('Solve my board with %s', (_, htmx) => {
  const open = (path) => new Visitor(server, { htmx }).visit(path);

  test('takes pegs on an empty board, and holes on a full one, without a cookie', async () => {
    const page = await open('/pegs/solve');
    expect([page.pegs, page.$('#verdict').text().trim()]).toEqual([
      [],
      'Tap each hole that has a peg.',
    ]);
    await page.click(15, 16, 3, 3);
    expect(page.pegs).toEqual([15, 16]);
    expect(verdictOf(htmx ? await answerOf(page) : page)).toBe('winnable');
    await page.act('fill');
    expect(page.$('#verdict').text().trim()).toBe('Tap each hole that is empty.');
    expect((await page.click(17)).status).toBe('32 Pegs');
    expect((await page.act('clear')).pegs).toEqual([]);
    expect(page.cookie).toBeFalsy();
  });
});

describe('Solve my board', () => {
  const open = (query) => new Visitor(server).visit(`/pegs/solve?${query}`);

  test('offers each board by its picture, and the central lesson', async () => {
    const page = await open('');
    expect(page.$('.boards a svg')).toHaveLength(25);
    expect(page.$('#by-heart').attr('href')).toContain('lesson=central-7');
    await page.follow('.boards a[href$="=triangle"]');
    expect([page.cells('[data-cell]').length, page.pegs]).toEqual([15, []]);
  });

  test.each([
    ['the central game', 'empty=17', [17]],
    ['a position that can also end on hole 14', 'pegs=15,16', [17]],
    ['the asymmetric board', 'board=asymmetric&pegs=19,20', [21]],
  ])('leads %s to the centre', async (_, query, end) => {
    const page = await open(query);
    expect(page.$('[data-verdict=winnable]').text()).toContain('last peg in the centre');
    expect(await followGuide(await page.follow('a[data-guide]'))).toEqual(end);
  });

  test('says when the centre is out of reach, and is silent where a board has none', async () => {
    const page = await open('pegs=1,2');
    expect(page.$('[data-verdict=winnable]').text()).toContain('not in the centre');
    expect(await followGuide(await page.follow('a[data-guide]'))).toEqual([3]);
    const triangle = await open('board=triangle&empty=1');
    expect(triangle.$('[data-verdict]').text().trim()).toBe('This position can be won.');
  });

  test('leads a lost board to the fewest pegs', async () => {
    const page = await open('pegs=1,2,6,33');
    expect([verdictOf(page), page.attr('data-best')]).toEqual(['lost', '2']);
    expect(await followGuide(await page.follow('a[data-guide]'))).toHaveLength(2);
  });

  test.each([
    ['pegs=1,33', 'lost'],
    ['pegs=5', 'winnable'],
  ])('has no guide for %s, where there is no jump', async (query, verdict) => {
    const page = await open(query);
    expect([verdictOf(page), page.$('[data-guide]').length]).toEqual([verdict, 0]);
  });

  test('names what is wrong with an address or a press', async () => {
    const page = await open('pegs=99');
    expect([page.reply.status, page.$('main').text()]).toEqual([
      400,
      expect.stringContaining('99'),
    ]);
    expect((await open('board=round')).reply.status).toBe(400);
    expect((await page.post('/pegs/solve?pegs=1', { action: 'undo' })).reply.status).toBe(400);
  });
});

describe('the editor’s Solve', () => {
  const solve = async (query) =>
    (await new Visitor(server).visit(`/pegs/edit?${query}`)).act('solution');

  test('ends in the centre if it can, and keeps a goal that was set', async () => {
    expect(await followGuide(await solve('empty=17'))).toEqual([17]);
    expect(await followGuide(await solve('pegs=15,16&finish=14'))).toEqual([14]);
  });

  test('leads a lost board to the fewest pegs', async () => {
    expect(await followGuide(await solve('pegs=1,2,6,33'))).toHaveLength(2);
  });
});
