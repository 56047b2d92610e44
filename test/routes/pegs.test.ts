import { BOARDS } from '../../src/engine/games/pegs/board/named';
import { BERGHOLT } from '../support/fixtures';
import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();

const REFUSALS = [
  'The starting location must contain a peg.',
  'Starting and ending locations should have a position in between them.',
  'The ending location must be empty.',
  'The location jumped must contain a peg.',
];
const SEVEN = [13, 14, 18, 19, 20, 27, 29];

describe.each([
  ['plain forms', false],
  ['htmx', true],
])('pegs with %s', (_, htmx) => {
  const open = (path = '/') => new Visitor(server, { htmx }).visit(path);

  test('the first page is the central game, and a reply is a page or a fragment', async () => {
    const player = await open();
    expect(player.$('title').text()).toBe('2D Peg Puzzle');
    expect(player.cells('[data-state=empty]')).toEqual([17]);
    expect([player.status, player.outcome]).toEqual(['32 Pegs Left', 'playing']);
    expect(player.$('#replay').attr('href')).toBeUndefined();
    await player.click(19);
    expect(player.$('title')).toHaveLength(htmx ? 0 : 1);
  });

  test('clicks select, let go, select another and jump', async () => {
    const player = await open();
    await player.click(19);
    expect([player.selected, player.cells('[data-target]')]).toEqual([19, [17]]);
    expect((await player.click(19)).selected).toBeUndefined();
    expect((await player.click(19, 5)).selected).toBe(5);
    await player.click(17);
    expect([player.cells('[data-state=empty]'), player.status]).toEqual([[5, 10], '31 Pegs Left']);
  });

  test.each([
    ...[
      ['24-32', 0],
      ['21-7', 0],
      ['20-6', 1],
      ['13-15', 1],
    ],
    ...[
      ['18-20', 2],
      ['27-13', 2],
      ['13-11', 3],
      ['18-30', 3],
    ],
  ])('%s is refused, typed or clicked', async (jump, reason) => {
    const player = await open(`/pegs?pegs=${SEVEN}`);
    expect((await player.type(jump)).message).toBe(`${jump}: ${REFUSALS[reason]}`);
    const [from, to] = jump.split('-').map(Number);
    await player.click(from, to);
    expect([player.message, player.pegs, player.status]).toEqual([
      REFUSALS[reason],
      SEVEN,
      '7 Pegs Left',
    ]);
    expect(player.selected).toBe([undefined, from, to, from][reason]);
  });

  test('a hole that does not exist is refused first', async () => {
    const player = await open();
    expect((await player.type('17-34')).message).toContain('There is no such hole');
    await player.post('/pegs', { cell: '34' });
    expect([player.reply.status, player.message]).toEqual([200, 'There is no such hole as “34”.']);
  });

  test('the game ends when no jump is left', async () => {
    const player = await open('/pegs?pegs=12,13,20,22,27');
    expect((await player.type('13-11')).outcome).toBe('playing');
    await player.type('27-13');
    expect([player.outcome, player.status]).toEqual(['lost', '3 Pegs Left: Very Good']);
    expect((await player.act('undo')).status).toBe('4 Pegs Left');
  });

  test('a peg that can jump again stays selected, and its jumps are one turn', async () => {
    const player = await open('/pegs?pegs=12,13,18,24');
    expect((await player.click(13, 11)).selected).toBe(11);
    expect((await player.click(11)).selected).toBe(11);
    await player.click(25, 23);
    expect(player.texts('#moves li')).toEqual(['13-11-25-23']);
    expect([player.$('#moves h2').text(), player.status]).toEqual([
      '1 turn',
      '1 Peg Left: Perfect!',
    ]);
    expect((await player.act('undo')).pegs).toEqual([12, 13, 18, 24]);
    expect((await player.act('redo')).pegs).toEqual([23]);
    expect((await player.press('goto', 2)).pegs).toEqual([24, 25]);
  });

  test('leaving a peg that the game selected is no mistake', async () => {
    const player = await open('/pegs?pegs=9,12,13,18');
    await player.click(13, 11, 9);
    expect([player.selected, player.message]).toEqual([9, expect.stringContaining('selected')]);
  });

  test('typed moves are played whole or not at all, and stay in the box', async () => {
    const player = await open('/pegs?pegs=12,13,18,24');
    await player.type('13-11-9');
    expect(player.message).toBe(`11-9 (jump 2): ${REFUSALS[3]} Nothing was played.`);
    expect([player.pegs, player.$('#move').val()]).toEqual([[12, 13, 18, 24], '13-11-9']);
    expect((await player.type('13-11\n"><b>')).$('#move').val()).toBe('13-11 "><b>');
    await player.type('13-11-25');
    expect([player.pegs, player.$('#move').attr('value')]).toEqual([[24, 25], '']);
  });

  test('a pasted solution wins in 18 turns, and can be taken back to the start', async () => {
    const player = await (await open()).type(BERGHOLT);
    expect([player.outcome, player.pegs]).toEqual(['won', [17]]);
    expect(player.$('#result').text()).toContain('Finished in the centre in 18 turns · Par: 17');
    for (let turn = 0; turn < 18; turn++) await player.act('undo');
    expect([player.status, player.can('undo')]).toEqual(['32 Pegs Left', false]);
    expect((await player.click(5, 17)).can('redo')).toBe(false);
  });

  test('New Game sets the game aside, and resume swaps the two', async () => {
    const player = await (await open()).type('19-17 30-18');
    expect(player.can('resume')).toBe(false);
    await player.act('new');
    expect((await player.act('new')).status).toBe('32 Pegs Left');
    await player.type('5-17');
    expect((await player.act('resume')).status).toBe('30 Pegs Left');
    expect((await player.act('resume')).status).toBe('31 Pegs Left');
  });

  test('a drag means the same whatever was selected', async () => {
    const player = await (await open()).click(19);
    expect((await player.post('/pegs', { from: 19, cell: 19 })).selected).toBe(19);
    expect((await player.post('/pegs', { from: 5, cell: 17 })).message).toBe('Jumped 5-17.');
  });

  test.each(['/pegs?board=french', '/tiles?config=2'])(
    'Quit on %s leads back to the game',
    async (path) => {
      const player = await (await open(path)).click(4);
      await player.act('quit');
      expect(player.$('main').text()).toContain('Your game is saved');
      expect((await player.follow('main a.main')).selected).toBe(4);
    },
  );
});

test.each([
  ['1', '1 Peg Left: Perfect!', 'won'],
  ['1,3', '2 Pegs Left: Excellent!', 'lost'],
  ['1,3,7', '3 Pegs Left: Very Good', 'lost'],
  ['1,3,7,13', '4 Pegs Left: OK', 'lost'],
  ['1,3,7,13,33', '5 Pegs Left: Poor', 'lost'],
])('a start with pegs %s is over at once', async (pegs, status, outcome) => {
  const player = await new Visitor(server).visit(`/pegs/new?pegs=${pegs}`);
  expect([player.status, player.outcome]).toEqual([status, outcome]);
  expect((await player.follow('#replay')).status).toBe(status);
});

test.each(BOARDS.map(({ name }) => name))(
  'the example jumps on %s can be played',
  async (board) => {
    const player = await new Visitor(server).visit(`/pegs?board=${board}`);
    const examples = [player.$('#move').attr('placeholder')];
    for (const wrong of ['', '7']) examples.push((await player.type(wrong)).message);
    for (const example of examples) {
      const [jump] = /\d+-\d+/.exec(example);
      expect((await player.type(jump)).message).toContain(`Jumped ${jump}`);
      await player.act('undo');
    }
  },
);

test.each([
  'From: 5, Over: 10, To: 17; From: 12 To: 10',
  '1 - 5-17 2 - 12-10',
  'a) 5-17 b) 12-10',
  'i. 5-17 ii. 12-10',
  'Take peg 5 and jump it over 10 to 17, then 12 to 10',
])('%j is two jumps', async (text) => {
  const player = await (await new Visitor(server).visit('/')).type(text);
  expect([player.message, player.texts('#moves li')]).toEqual([
    'Played 2 jumps.',
    ['5-17', '12-10'],
  ]);
});

test.each([
  ['diagonal', 8],
  ['square', 0],
])('a drawn %s board has %i lines, and is named to match', async (lattice, count) => {
  const page = await new Visitor(server).visit(
    `/pegs?shape=ooo-ooo-ooo&lattice=${lattice}&empty=1`,
  );
  const style = await page.send('get', page.$('link[href*="/board."]').attr('href'));
  const wood = await page.send('get', /url\("(.*?)"/.exec(style.text)[1]);
  const lines = /class="lines" d="(.*?)"/.exec(wood.body)?.[1] ?? '';
  expect(lines.split('M').length - 1).toBe(count);
  expect(page.$('title').text().includes('with diagonals')).toBe(count > 0);
});
