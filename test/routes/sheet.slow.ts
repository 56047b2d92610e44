import { puzzleAt } from '../../src/engine/address';
import { playMoves } from '../../src/engine/core/line';
import { backendOf } from '../../src/engine/games';
import { bestWinWithin } from '../../src/engine/games/tiles/search';
import { qrView } from '../../src/views/parts/qr';
import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();

const open = (path) => new Visitor(server).visit(path);
const all = (page, selector) =>
  page
    .$(selector)
    .toArray()
    .map((element) => page.$(element));
const linksOf = (sheet) => all(sheet, '[data-sheet-puzzle] a').map((link) => link.attr('href'));
const puzzlesOf = (sheet) => linksOf(sheet).map((link) => puzzleAt(link.slice(1)));

test('a sheet without a seed gets one, and a seed always gives the same puzzles', async () => {
  const sheet = await open('/pegs/sheet?level=easy&count=3');
  expect(sheet.path).toMatch(/seed=\d+/);
  expect([linksOf(sheet).length, sheet.cookie]).toEqual([3, '']);
  const longer = await open(sheet.path.replace('count=3', 'count=7'));
  expect(linksOf(longer).slice(0, 3)).toEqual(linksOf(sheet));
  expect(longer.$('.leaf')).toHaveLength(2);
  expect(linksOf(await open(`${sheet.path}x`))).not.toEqual(linksOf(sheet));
});

test('each puzzle is drawn as it is, with a code for its address and no answer', async () => {
  const sheet = await open('/pegs/sheet?board=triangle&level=easy&seed=a&count=2');
  all(sheet, '[data-sheet-puzzle]').forEach((card, at) => {
    const link = linksOf(sheet)[at];
    const pegs = card
      .find('text.on-peg')
      .toArray()
      .map((text) => sheet.$(text).text());
    expect(link).toContain(`board=triangle&pegs=${pegs}&`);
    expect(card.find('.qr path').attr('d')).toBe(qrView(server.url + link).path);
  });
  expect([sheet.$('.qr').length, sheet.$('.steps').length]).toEqual([2, 0]);
});

test.each([
  'pegs/sheet?level=medium&count=4',
  'pegs/sheet?shape=oooo-oooo-oooo-oooo&lattice=diagonal&finish=6&level=easy&count=2',
  'tiles/sheet?level=easy&largest=12&targets=1&count=4',
  'tiles/sheet?level=easy&most=20&targets=1&count=2',
])('every answer in the key of %s wins its puzzle', async (address) => {
  const sheet = await open(`/${address}&seed=4b`);
  const puzzles = puzzlesOf(sheet);
  const key = await sheet.follow('#other');
  const answers = all(key, '.steps').map((list) => list.find('li').toArray());
  expect(answers).toHaveLength(Number(address.at(-1)));
  puzzles.forEach((puzzle, at) => {
    const steps = answers[at].map((step) => key.$(step).text());
    const { moves } = backendOf(puzzle).parseMoves(puzzle, puzzle.start, steps.join('\n')).value;
    const { positions } = playMoves(puzzle.rules, puzzle.start, moves).value;
    expect(puzzle.rules.isWon(positions.at(-1))).toBe(true);
    if (puzzle.game === 'tiles') expect(steps.at(-1)).toMatch(new RegExp(`= ${puzzle.target}$`));
  });
});

test('tile numbers keep to their range, and targets come only when asked for', async () => {
  const puzzles = puzzlesOf(await open('/tiles/sheet?level=easy&seed=a&largest=5&count=24'));
  expect(new Set(puzzles.map(({ key }) => key)).size).toBe(24);
  expect(Math.max(...puzzles.flatMap(({ start }) => start))).toBe(5);
  expect(puzzles.filter(({ target }) => target)).toEqual([]);
});

test('a small board gives no puzzle twice, not even mirrored, and says so', async () => {
  const sheet = await open('/pegs/sheet?shape=oooooo&level=easy&seed=a&count=24');
  const starts = puzzlesOf(sheet).map(({ start }) => start);
  const likenesses = starts.map((start) => [start.join(), start.toReversed().join()].sort()[0]);
  expect(new Set(likenesses).size).toBe(starts.length);
  expect(sheet.message).toContain(`Only ${starts.length} `);
});

test('the form sends back the sheet that it is on, with the seed as text', async () => {
  const seed = encodeURIComponent('<b>4 & 5</b>');
  for (const query of [
    'pegs/sheet?board=french',
    'pegs/sheet?finish=17',
    'tiles/sheet?targets=1',
    'tiles/sheet?most=20',
  ]) {
    const sheet = await open(`/${query}&level=easy&count=1&seed=${seed}`);
    expect(sheet.$('.top').text()).toContain('<b>4 & 5</b>');
    const again = await open(
      `${sheet.$('#order').attr('action')}?${sheet.$('#order').serialize()}`,
    );
    expect(linksOf(again)).toEqual(linksOf(sheet));
  }
});

test.each([
  ['pegs/sheet?count=25', 'from 1 to 24'],
  ['pegs/sheet?count=0', 'from 1 to 24'],
  ['tiles/sheet?largest=100', 'from 3 to 99'],
  ['tiles/sheet?most=4', 'from 5 to'],
  ['tiles?level=easy&most=lots', 'from 5 to'],
  ['tiles/sheet?most=10&target=24&seed=a', 'another target'],
  ['tiles/sheet?level=fiendish', '“fiendish”'],
])('%s is a 400 that names the cause', async (address, cause) => {
  const { reply } = await open(`/${address}`);
  expect([reply.status, reply.text.includes(cause)]).toEqual([400, true]);
});

test.each([
  ['tiles/sheet?largest=12&targets=1', 'Largest number: 12 · With targets'],
  ['tiles/sheet?target=24&most=50', 'Largest number: 9 · Highest result: 50 · Target: 24'],
  ['pegs/sheet?board=triangle&finish=1', /Triang.* · .*hole 1/],
  ['pegs/sheet?shape=ooo-ooo-ooo-ooo&lattice=diagonal', 'Your own board with diagonals'],
])('the paper of %s names all its choices', async (address, choices) => {
  const seed = 'class 4b, the second week of may';
  const key = await open(`/${address}&level=easy&count=1&answers=1&seed=${encodeURI(seed)}`);
  expect(key.$('.top p').text()).toMatch(choices);
  expect(key.$('.top p').text()).toContain(`Easy · Code “${seed}”`);
  expect(key.$('#order').serialize()).toContain('answers=1');
});

test.each([
  [10, 'level=easy'],
  [20, 'level=hard&largest=99'],
  [100, 'level=medium&target=24'],
])('the key of most=%i&%s stays within it, and never works with 1', async (most, query) => {
  const key = await open(`/tiles/sheet?most=${most}&${query}&count=3&seed=a&answers=1`);
  const sums = key.texts('.steps b');
  expect(sums).toHaveLength(24);
  expect(Math.max(...sums.join(' ').match(/\d+/g))).toBeLessThanOrEqual(most);
  expect(sums.filter((sum) => /[×÷] 1 |^1 [×÷]/.test(sum))).toEqual([]);
});

test('a generated grid keeps to its limit, and so do the next ones', async () => {
  const page = await open('/tiles?level=easy&most=10');
  expect(page.path).toMatch(/grid=.*&level=easy&most=10$/);
  expect(bestWinWithin(puzzleAt(page.path.slice(1)), 10)).toHaveLength(8);
  expect(page.$('a[href="/tiles?level=hard&most=10"]')).toHaveLength(1);
});

test('help with a generated grid keeps to its limit', async () => {
  const page = await open('/tiles?grid=2,7,4,8,3,1,5,9,6&level=easy&most=20');
  await (await page.type('2 down')).act('solution');
  const numbers = page.texts('#moves li').join(' ').match(/\d+/g).map(Number);
  expect(page.texts('#moves li')).toHaveLength(8);
  expect(Math.max(...numbers)).toBeLessThanOrEqual(20);
});

test('a sheet for reverse play gives its instruction once, and not the forward rules', async () => {
  const { text } = await new Visitor(server).send(
    'get',
    '/pegs/sheet?play=reverse&count=1&seed=a&level=easy',
  );
  expect(text.match(/The hole jumped gains a peg/g)).toHaveLength(1);
  expect(text).not.toContain('take away each peg');
});
