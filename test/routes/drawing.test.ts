import { BOARDS } from '../../src/engine/games/pegs/board/named';
import { parseDrawing, writeDrawing } from '../../src/engine/games/pegs/notation/drawing';
import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();

const CENTRAL = '--ppp--/--ppp--/ppppppp/pppeppp/ppppppp/--ppp--/--ppp--';
const central = ([p, e, none], gap = '') =>
  CENTRAL.split('/')
    .map((row) => [...row].map((mark) => ({ p, e })[mark] ?? none).join(gap))
    .join('\r\n');

test.each([
  ['●○ ', ' '],
  ['●○.', ''],
  ['X. ', ''],
  ['X.#', ' '],
  ['o. ', ' '],
  ['Xo.', ''],
  ['10 ', ' '],
  ['10.', ' '],
  ['10 ', '\t'],
  ['١٠#', ','],
  ['o..', '', 'dots'],
  ['X..', ' ', 'dots'],
  ['·o ', ' ', 'middleDots'],
])('the central game is read in the marks %j, parted by %j', (marks, gap, guess = undefined) => {
  const read = parseDrawing(central(marks, gap)).value;
  expect([read.board.holes.length, read.position.indexOf(0), read.position.lastIndexOf(0)]).toEqual(
    [33, 16, 16],
  );
  expect(read.guess).toBe(guess);
});

test.each([
  ['  .\n X X\nX X X', undefined],
  ['..○..\n.●.●.\n●.●.●', undefined],
  ['    0\n  1   1\n1   1   1', undefined],
  ['.\nXX\nXXX', 'triangle'],
  ['[[0], [1, 1], [1, 1, 1]]', 'triangle'],
])('%j is a triangle', (text, guess) => {
  const board = { shape: 'o-oo-ooo', lattice: 'triangular' };
  expect(parseDrawing(text).value).toMatchObject({ board, position: [0, 1, 1, 1, 1, 1], guess });
});

test.each(BOARDS)('a drawing of $name reads back', ({ board }) => {
  const position = board.holes.map((_, at) => (at % 3 ? 1 : 0));
  const read = parseDrawing(writeDrawing(board, position), board).value;
  expect([read.board.id, read.position, read.guess]).toEqual([board.id, position, undefined]);
});

test.each([
  ['', 'drawing.empty'],
  ['XX.\nX?X', 'drawing.strayMark'],
  ['X  X\n X  X', 'drawing.crooked'],
  ['X'.repeat(21), 'shape.tooLarge'],
  ['X'.repeat(4001), 'drawing.tooLong'],
])('refusal %#', (text, kind) => expect(parseDrawing(text).reason.kind).toBe(kind));

test.each([false, true])('the editor reads a drawing (htmx: %s)', async (htmx) => {
  const player = await new Visitor(server, { htmx }).visit('/pegs/edit?shape=ooooo&pegs=1');
  const paste = (diagram) =>
    player.post(player.$('#stage').attr('action'), { action: 'paste', diagram });
  expect((await paste('X<b>')).pegs).toEqual([1]);
  expect(player.$('[name=diagram]').val()).toMatch(/^X(<|&lt;)b/);
  expect((await paste(central('X..'))).pegs).toHaveLength(32);
  expect(player.message).toContain('two ways');
  expect((await player.act('undo')).$('#drawing').text()).toBe('● ○ ○ ○ ○');
});

test.each(['/', '/pegs/daily'])(
  'from %s, the editor opens the position on the board',
  async (path) => {
    const player = await new Visitor(server, { htmx: true }).visit(path);
    const { pegs } = await player.type(player.texts('#legal li')[0]);
    expect((await player.act('edit')).pegs).toEqual(pegs);
    expect(player.can('play')).toBe(true);
  },
);
