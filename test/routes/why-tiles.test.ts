import { formatNumbered } from '../../src/engine/core/line';
import { reachablePositions } from '../../src/engine/core/reachable';
import { tileFault, visibleFault } from '../../src/engine/games/tiles/lessons';
import { explore } from '../../src/engine/games/tiles/search';
import { puzzle } from '../support/fixtures';
import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();

test.each([
  ['config=2', { from: 4, to: 1 }, 'da', /cut off|centre tile has moved/],
  ['config=3&target=9', undefined, '', /cannot end on 9|cut off|centre tile has moved/],
])(
  'from %s, every legal move can be followed to a visible reason',
  async (query, first, moves, end) => {
    const { rules, start } = puzzle(`tiles?${query}`);
    let position = first ? rules.apply(start, first).value : start;
    const page = await new Visitor(server).visit(`/tiles/why?${query}&moves=${moves}`);
    expect(page.$('.conclusion').text()).not.toContain('stuck');
    const links = (selector) =>
      page
        .$(selector)
        .toArray()
        .map(({ attribs }) => attribs['data-reply']);
    expect(links('[data-reply]')).not.toEqual([]);
    for (let isShort = false; !isShort;) {
      const legal = rules.moves(position);
      expect(links('[data-reply]')).toEqual(legal.map((move) => formatNumbered([move])));
      const [open] = links('[data-reply]:not([data-short])');
      const reply = open ?? links('[data-reply]')[0];
      isShort = !open;
      position = rules.apply(position, legal[links('[data-reply]').indexOf(reply)]).value;
      await page.follow(`[data-reply="${reply}"]`);
    }
    expect(links('[data-reply]')).toEqual([]);
    expect(page.$('.conclusion').text()).toMatch(end);
  },
);

test('a tile is blamed only if no line empties its square', () => {
  const grid = puzzle('tiles?config=2');
  const { rules } = grid;
  const kinds = new Set();
  for (const position of reachablePositions(
    rules,
    [3, 6, 0, 9, 1, 2, 0, 5, 7],
    undefined,
    Infinity,
  )) {
    if (visibleFault(grid, position) || explore(position).chance) continue;
    const { message, cells } = tileFault(grid, position);
    kinds.add(message.kind);
    const later = reachablePositions(rules, position, undefined, Infinity);
    expect(cells.filter((square) => later.some((each) => !each[square - 1]))).toEqual([]);
  }
  expect([...kinds].sort()).toEqual(['fault.noOrder', 'fault.stuck', 'fault.sum']);
});
