import { puzzleAt } from '../../src/engine/address';
import { countPieces } from '../../src/engine/core/rules';
import { parseGrid } from '../../src/engine/games/tiles/address';
import { directionOf } from '../../src/engine/games/tiles/grid';
import { tilePuzzle } from '../../src/engine/games/tiles/puzzle';
import { winsWithin } from '../../src/engine/games/tiles/search';
import { LESSONS } from '../../src/engine/lessons/lessons';
import { PACKS } from '../../src/engine/library/packs/packs';
import { upload } from '../players/support';
import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();
const SMALL = [0, 2, 0, 3, 4, 0, 0, 0, 0];
const open = (path = '/tiles?grid=,2,,3,4,,,,') => new Visitor(server).visit(path);

describe('a grid with empty squares', () => {
  test.each([',2,,3,4,,,,', ',2,,3,4', ',2,,3,4,,,,,', ', 2, / 3, 4, / , ,', '،٢،،٣،٤،،،،'])(
    'is read from %j',
    (text) => expect(parseGrid(text).value).toEqual(SMALL),
  );

  test.each([
    [',,,,4,,,,', 'grid.tooFew'],
    [',,,,,,,,', 'grid.tooFew'],
    ['1,2,3,', 'grid.count'],
    [',2,,3,4,,,,,5', 'grid.count'],
    [',2 3,,4,,,,,', 'grid.count'],
    [',2,,0,4,,,,', 'grid.outOfRange'],
  ])('%j is refused with %s', (text, kind) => expect(parseGrid(text).reason.kind).toBe(kind));

  test('every shape has an address that survives the loss of its last commas', () => {
    for (let shape = 0; shape < 512; shape++) {
      const start = SMALL.map((_, at) => ((shape >> at) & 1) * (at + 1));
      if (countPieces(start) < 2) continue;
      const { key, query } = tilePuzzle(start);
      expect(puzzleAt(key).start).toEqual(start);
      expect(puzzleAt(`tiles?${query.replace(/,+$/, '')}`).key).toBe(key);
    }
  });

  test.each(['1,2,3,4,5,,,,', '1,2,3,4,5,,,,).'])('the address grid=%s opens', async (grid) => {
    expect((await open(`/tiles?grid=${grid}`)).values).toEqual([1, 2, 3, 4, 5, 0, 0, 0, 0]);
  });

  test('is coached, won, exported and imported', async () => {
    const player = await (await open()).act('coach');
    expect([player.values, player.status]).toEqual([SMALL, '3 Tiles Left']);
    expect(player.attr('data-verdict')).toBe('winnable');
    expect((await player.click(2, 5, 4, 5)).status).toBe('You Won with 5!');
    const { text } = await player.send('get', '/you/export');
    expect(JSON.parse(text).games[0].puzzle).toBe('tiles?grid=,2,,3,4,,,,');
    const other = await open();
    await upload(other, text);
    expect((await other.visit('/tiles?grid=,2,,3,4,,,,')).outcome).toBe('won');
  });

  test('is made, solved and opened again in the editor', async () => {
    const boxes = { square2: '2', square4: '3', square5: '4' };
    const editor = await new Visitor(server).post('/tiles/edit', boxes);
    expect(editor.$('[name=finish]').text()).toBe('5');
    expect((await editor.post('/tiles/edit', { ...boxes, action: 'play' })).values).toEqual(SMALL);
    await editor.follow('a[href^="/tiles/edit?"]');
    expect(
      editor
        .$('#board input')
        .map((_, box) => box.attribs.value)
        .get()
        .join(),
    ).toBe(',2,,3,4,,,,');
    await editor.post('/tiles/edit', { ...boxes, action: 'solution' });
    expect(editor.path).toContain('/tiles/replay?grid=,2,,3,4,,,,&moves=');
  });

  test('has its empty squares in its picture', async () => {
    const reply = await new Visitor(server).send('get', '/tiles/picture.svg?grid=,2,,3,4,,,,');
    expect(String(reply.text ?? reply.body).match(/href="#empty"/g)).toHaveLength(6);
  });

  test('without a centre tile cannot be won, and no move is blamed for that', async () => {
    const player = await open('/tiles?grid=1,2,3,,,,,,');
    expect(player.message).toContain('This grid cannot be won');
    expect((await player.click(1, 2)).message).not.toContain('centre tile has moved');
    await player.visit('/tiles/why?grid=1,2,3,,,,,,');
    expect(player.$('main').text()).toContain('has no tile in the centre');
  });
});

test('moving the centre tile is pointed out with the coach off, until it is taken back', async () => {
  const player = await (await open('/tiles?grid=111111111')).click(5, 6);
  expect([player.outcome, player.message]).toEqual([
    'playing',
    expect.stringContaining('Take Back'),
  ]);
  expect(player.$('#live button.main').attr('value')).toBe('undo');
  expect((await (await player.click(1, 2)).act('undo')).message).toContain('centre tile has moved');
  expect((await player.act('undo')).message).toContain('Took back');
  expect(player.$('#live button.main[value=undo]')).toHaveLength(0);
});

test('the first four tile lessons each bring one new operation, on two tiles', () => {
  const known = new Set();
  const lessons = LESSONS.filter(({ game }) => game === 'tiles').slice(0, 4);
  const added = lessons.map(({ steps }) => {
    expect(countPieces(steps[0].puzzle.start)).toBe(2);
    const signs = steps.flatMap(({ plan }) => plan[0].moves).map((move) => directionOf(move).sign);
    return signs.filter((sign) => !known.has(sign) && known.add(sign)).join('');
  });
  expect(added).toEqual(['+', '−', '×', '÷']);
});

test('the tile lessons are one link from the list, and lead it once they are begun', async () => {
  const child = await (await open('/learn')).follow('.onward a:contains(Start with tiles)');
  await (await child.click(4, 5)).visit('/learn');
  expect(child.$('#onward').attr('href')).toContain('lesson=add-2');
  expect(child.$('.onward a[href*="lesson=jump-1"]')).toHaveLength(1);
});

test('the pack of small grids rises from two tiles to eight, at the lowest grades and with sums to 20', () => {
  const { id, listings } = PACKS.find(({ game }) => game === 'tiles');
  const sizes = listings.map(({ puzzle }) => countPieces(puzzle.start));
  expect([id, [...new Set(sizes)]]).toEqual(['small-grids', [2, 3, 4, 5, 6, 7, 8]]);
  expect(sizes).toEqual(sizes.toSorted());
  expect(Math.max(...listings.map(({ grade }) => grade))).toBe(2);
  expect(listings.filter(({ puzzle }) => !winsWithin(puzzle.start, 20).size)).toEqual([]);
});

test('/tiles links to the small grids and to the first tile lesson', async () => {
  const child = await open('/tiles');
  expect(child.$('main a[href*="lesson=add-1"]').length).toBeGreaterThan(0);
  await child.follow('main a[href*="small-grids"]');
  expect(child.$('h1').text()).toContain('Small grids');
});
