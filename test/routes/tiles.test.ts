import { EXAMPLE } from '../support/fixtures';
import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();
const START = [3, 6, 4, 1, 7, 9, 2, 5, 8];

describe.each([
  ['plain forms', false],
  ['htmx', true],
])('tiles with %s', (_, htmx) => {
  const open = (path = '/tiles?config=example') => new Visitor(server, { htmx }).visit(path);
  const slide = async (player, square, way) => (await player.click(square)).press('direction', way);

  test('the worked example wins, and Reset returns to its start', async () => {
    const player = await open();
    for (const [square, way, name, result] of EXAMPLE) {
      await slide(player, square, way);
      expect(player.texts('#moves li').at(-1)).toMatch(new RegExp(`^${name} .* = ${result}$`));
      expect(player.selected).toBeUndefined();
    }
    expect([player.outcome, player.values]).toEqual(['won', [0, 0, 0, 0, 3, 0, 0, 0, 0]]);
    expect((await player.click(5, 1)).message).toContain('Congratulations');
    expect((await player.act('new')).values).toEqual(START);
  });

  test('a selected tile shows each result beforehand, and a click on the neighbour moves', async () => {
    const player = await (await open()).click(4);
    expect(player.texts('#arrows small')).toEqual([
      '− subtract',
      '3 × 1 = 3',
      '2 ÷ 1 = 2',
      '7 + 1 = 8',
    ]);
    expect(player.cells('[data-target]')).toEqual([1, 5, 7]);
    expect((await player.click(5)).values).toEqual([3, 6, 4, 0, 8, 9, 2, 5, 8]);
    expect(player.status).toBe('8 Tiles Left');
  });

  test('refusals say why, and change nothing', async () => {
    const player = await open();
    expect((await player.press('direction', 'up')).message).toContain('Nothing is selected');
    expect((await slide(player, 2, 'left')).message).toContain('3 − 6 would not be positive');
    expect((await player.press('direction', 'up')).message).toContain('no tile there');
    await player.click(5);
    expect(player.message).toContain('7 ÷ 6 does not divide evenly');
    expect([player.selected, player.values]).toEqual([2, START]);
  });

  test('a cleared centre plays on, and one tile off the centre is a loss', async () => {
    const player = await open('/tiles?grid=111111111');
    expect((await slide(player, 5, 'right')).outcome).toBe('playing');
    await player.click(2, 3, 3, 6, 1, 4, 4, 7, 7, 8, 8, 9, 9, 6);
    expect([player.outcome, player.cells('[data-state=tile]')]).toEqual(['lost', [6]]);
    expect(player.message).toContain('Sorry, the last tile is off the centre');
  });
});

test('the page offers the grids, and a wrong one stays in its box', async () => {
  const player = await new Visitor(server).visit('/tiles');
  expect(player.values).toEqual([1, 4, 3, 7, 2, 5, 9, 8, 6]);
  expect((await player.follow('.choices a:contains(Example)')).values).toEqual(START);
  await player.visit('/tiles?grid=1+2+3');
  expect([player.reply.status, player.$('[name=grid]').val()]).toEqual([400, '1 2 3']);
});

describe('with sums=ask', () => {
  const open = () => new Visitor(server).visit('/tiles?grid=47,38,4,1,7,9,2,5,8&sums=ask');
  const answer = (player, text) =>
    player.post(
      player.$('#question').attr('action'),
      `${player
        .$('#question')
        .serialize()
        .replace('answer=', `answer=${encodeURIComponent(text)}`)}`,
    );

  test.each([
    ['taps', (player) => player.click(1, 2)],
    ['a direction', async (player) => (await player.click(1)).press('direction', 'right')],
    ['typing', (player) => player.type('47 right')],
  ])('a move by %s waits for its result, which the page does not give away', async (_, choose) => {
    const player = await choose(await open());
    expect([player.$('#question label').text(), player.status]).toEqual([
      '38 + 47 =',
      '9 Tiles Left',
    ]);
    expect(
      player
        .$('#live')
        .html()
        .replace(/<data.*|"n\w+"|value="[\w.-]{9,}"/g, ''),
    ).not.toMatch(/\b85\b/);
    expect((await answer(player, ' ٨٥ ')).values[1]).toBe(85);
  });

  test('a wrong answer is counted and asked again, and a word is not counted', async () => {
    const player = await answer(await answer(await (await open()).click(1, 2), '75'), 'ten');
    expect([player.$('#question').length, player.status]).toEqual([1, '9 Tiles Left']);
    await answer(player, '85');
    expect(JSON.parse((await player.send('get', '/you/export')).text).games[0].wrongAnswers).toBe(
      1,
    );
  });

  test.each(['replay', 'analyse', 'why'])('the %s page leads back to the sums', async (page) => {
    const visitor = await new Visitor(server).visit(`/tiles/${page}?config=1&sums=ask`);
    const links = visitor.$('main a[href^="/tiles?"]:not([href*=lesson])').toArray();
    expect(links.length).toBeGreaterThan(0);
    for (const { attribs } of links) expect(attribs.href).toContain('sums=ask');
  });

  test('the analysis board moves without asking', async () => {
    const form = { from: '1', cell: '2' };
    const reply = await new Visitor(server).send('post', '/tiles/analyse?config=1&sums=ask', form);
    expect(reply.headers.location).toMatch(/sums=ask&moves=\w+/);
  });

  test('several typed moves cannot skip their sums', async () => {
    expect((await (await open()).type('47 right, 2 up')).status).toBe('9 Tiles Left');
  });
});
