import { sumPicture } from '../../src/views/games/tiles/sum-picture';
import { makeGroup, submit } from '../support/groups';
import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();
const GRID = '/tiles?grid=,2,,3,4,,,,';
const open = (path = GRID) => new Visitor(server).visit(path);
const withSums = async (path = GRID) => (await open(path)).press('quiz', 'on');
const switchOf = (player) => player.$('button[name=quiz]').attr('aria-checked');
const asks = async (player, ...cells) => (await player.click(...cells)).$('#question').length > 0;
const answer = (player, text) =>
  player.post(
    player.$('#question').attr('action'),
    player.$('#question').serialize().replace('answer=', `answer=${text}`),
  );

describe('the setting "Work out the sums yourself"', () => {
  test('holds on the next lesson step and on another grid, until it is turned off', async () => {
    const player = await withSums('/tiles?grid=,,,3,2,,,,&lesson=add-1');
    await (await answer(await player.click(4, 5), 5)).follow('a#onward');
    expect([player.path, await asks(player, 4, 5)]).toEqual([
      expect.stringMatching(/add-2$/),
      true,
    ]);
    await player.visit(GRID);
    expect([switchOf(player), await asks(player, 4, 5)]).toEqual(['true', true]);
    expect(player.$('main').html()).not.toContain('sums=ask');
    await player.press('quiz', 'off');
    expect([switchOf(player), player.$('#question').length]).toEqual(['false', 0]);
    expect((await player.click(5)).values[4]).toBe(7);
  });

  test('is shown and changed under You, is exported, and leaves pegs alone', async () => {
    const player = await (await withSums()).visit('/you');
    expect(player.$('select[name=sums]').val()).toBe('on');
    const { settings } = JSON.parse((await player.send('get', '/you/export')).text);
    expect(settings.sums.value).toBe(true);
    expect((await (await player.visit('/pegs')).type('19-17')).status).toBe('31 Pegs Left');
    await player.post('/you', { action: 'settings', sums: 'off' });
    expect(await asks(await player.visit(GRID), 4, 5)).toBe(false);
  });

  test('keeps the editor from giving the last answer away', async () => {
    const player = await (await withSums()).follow('a[href^="/tiles/edit?"]');
    expect([player.attr('data-verdict'), player.$('[name=finish]').length]).toEqual([
      'winnable',
      0,
    ]);
    await player.post('/tiles/edit?grid=,2,,3,4,,,,', { action: 'play' });
    expect(await asks(player, 4, 5)).toBe(true);
  });

  test.each([
    [true, false, 7],
    [false, true, 4],
  ])(
    'with it %s, a page that knew it as %s is obeyed: the centre is %i',
    async (isOn, sawQuiz, centre) => {
      const player = await (isOn ? withSums() : open());
      const origin = {
        page: 'p',
        number: 1,
        moves: '',
        cursor: 0,
        selected: 4,
        autoSelected: false,
      };
      const press = {
        ...origin,
        field: { name: 'cell', value: '5' },
        sawCoach: false,
        sawQuiz,
        age: 0,
      };
      expect((await player.post(GRID, { presses: JSON.stringify([press]) })).values[4]).toBe(
        centre,
      );
    },
  );
});

describe('sums=ask in an address', () => {
  test('goes on to the next lesson step, to other grids, and through the editor', async () => {
    const player = await open('/tiles?grid=,,,3,2,,,,&lesson=add-1&sums=ask');
    await (await answer(await player.click(4, 5), 5)).follow('a#onward');
    expect(player.path).toMatch(/lesson=add-2&sums=ask$/);
    await (await player.follow('.choices a:contains(Example)')).follow('a[href^="/tiles/edit?"]');
    expect([player.attr('data-verdict'), player.$('[name=finish]').length]).toEqual([
      'winnable',
      0,
    ]);
    await player.post('/tiles/edit', `${player.$('#stage').serialize()}&action=play`);
    expect(player.path).toContain('config=example&sums=ask');
  });

  test('is taken out by the switch, with the game kept', async () => {
    const player = await answer(await (await open(`${GRID}&sums=ask`)).click(2, 5), 2);
    expect(switchOf(player)).toBe('true');
    await player.press('quiz', 'off');
    expect(player.$('body').html()).not.toContain('sums=ask');
    expect((await player.click(4, 5)).outcome).toBe('won');
  });

  test('cannot be turned off in set work', async () => {
    const { owner: friend } = await makeGroup(server, 'friends', { 'own-name': 'Al' });
    await submit(friend, 'assign', { puzzles: `${GRID}&sums=ask` });
    await friend.visit(GRID);
    expect(friend.$('button[name=quiz]').is('[disabled]')).toBe(true);
    await friend.post(`${GRID}&sums=ask`, { quiz: 'off' });
    expect(await asks(await friend.visit(GRID), 4, 5)).toBe(true);
  });
});

describe('the picture of a sum', () => {
  test('comes after two wrong answers to that sum, and goes with it', async () => {
    const player = await (await withSums()).click(4, 5);
    const dots = () => ['.dot', '.other'].map((kind) => player.$(`#sum-picture ${kind}`).length);
    await answer(await answer(player, 6), 'x');
    expect(dots()).toEqual([0, 0]);
    await answer(player, 8);
    expect(dots()).toEqual([4, 3]);
    await (await player.act('deselect')).click(2, 5);
    expect([player.$('#question').length, dots()]).toEqual([1, [0, 0]]);
    await answer(player, 2);
    expect(player.$('#sum-picture')).toHaveLength(0);
  });

  /** What a child gets by doing as the picture says. */
  function follow({ caption, rows, line, parts }) {
    if (caption === 'divide') return rows.at(-1).length;
    if (rows) return rows.flat().filter((dot) => dot !== 'crossed').length;
    if (line)
      return line.jumps.reduce((at, jump) => at + Number(jump.replace('−', '-')), line.start);
    const sums = parts.flat().map((sum) => sum.split(' '));
    return sums.reduce((all, [a, sign, b]) => all + (sign === '×' ? a * b : a / b), 0);
  }

  test('leads to the right result, for small and large numbers', () => {
    const numbers = [1, 2, 7, 10, 12, 13, 30, 38, 47, 99, 100, 4726, 970_299];
    for (const a of numbers) {
      for (const b of numbers) {
        const pictures = [
          sumPicture('right', a, b),
          sumPicture('left', a + b, b),
          sumPicture('up', a, b),
          sumPicture('down', a * b, b),
        ];
        expect(pictures.map(follow)).toEqual([a + b, a, a * b, a]);
        for (const { rows = [] } of pictures) expect(rows.flat().length).toBeLessThanOrEqual(144);
      }
    }
  });

  test.each([
    ['up', 20, 3, ['10 × 3', '10 × 3']],
    ['up', 4, 70, ['50 × 4', '20 × 4']],
    ['down', 130, 13, ['65 ÷ 13', '65 ÷ 13']],
  ] as const)('%s with %d and %d is split, and not just asked again', (way, a, b, parts) => {
    expect(sumPicture(way, a, b).parts).toEqual([parts]);
  });
});
