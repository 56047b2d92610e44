import { readFileSync } from 'node:fs';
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
  ['·o ', ' '],
  ['.o ', ' '],
  ['o· ', ' '],
  ['o- ', ' '],
  ['PO ', ' '],
  ['PO.', ''],
  ['PH ', ' '],
  ['12 ', ' '],
  ['#. ', ' '],
  ['Xo-', ''],
  ['*o.', ''],
  ['🔴⚪ ', ' '],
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

const PASTED = readFileSync(`${__dirname}/../vectors/pasted.jsonl`, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const emptyHoles = ({ position }) => position.flatMap((peg, at) => (peg ? [] : at + 1));

test.each(PASTED.filter(({ diagram }) => diagram))(
  'pasted drawing %# is read, with or without its first indent',
  ({ diagram, holes, empty }) => {
    for (const [text, guess] of [
      [diagram, undefined],
      [diagram.trim(), 'indent'],
    ]) {
      const read = parseDrawing(text).value;
      expect([read.board.id, read.position.length, emptyHoles(read), read.guess]).toEqual([
        BOARDS[0].board.id,
        holes,
        empty,
        guess,
      ]);
    }
  },
);

test.each(BOARDS)('$name is found again when its first row has lost its indent', ({ board }) => {
  const text = writeDrawing(
    board,
    board.holes.map((_, at) => (at % 3 ? 1 : 0)),
  );
  expect(parseDrawing(text.trim()).value.board.shape).toBe(board.shape);
});

test.each([
  ['X\n XXX\nXX.XX', '..o-.ooo-ooooo'],
  ['X#\n XXX\nXX.XX', 'o-.ooo-ooooo'],
  ['X\nXX.\nXXX', 'o-ooo-ooo'],
])('%j has the shape %s', (text, shape) =>
  expect(parseDrawing(text).value.board.shape).toBe(shape),
);

test.each([false, true])(
  'the editor says what it took for a peg, and swaps (htmx: %s)',
  async (htmx) => {
    const player = await new Visitor(server, { htmx }).visit('/pegs/edit?shape=ooooo&pegs=1');
    for (const [diagram, signs, pegs, swapped] of [
      ['· * o · o', '“· *”. As an empty hole: “o”', [1, 2, 4], [3, 5]],
      ['&&<&', '“&”. As an empty hole: “<”', [1, 2, 4], [3]],
      ['oo.o', '“o”. As an empty hole: “.”', [1, 2, 4], [3]],
      ['(()(', '“(”. As an empty hole: “)”', [1, 2, 4], [3]],
      ['XXXX', '“X”. As an empty hole: nothing', [1, 2, 3, 4], []],
    ]) {
      await player.post(player.$('#stage').attr('action'), { action: 'paste', diagram });
      expect([player.message, player.pegs]).toEqual([`Read as a peg: ${signs}.`, pegs]);
      expect((await player.act('swap')).pegs).toEqual(swapped);
    }
  },
);

test.each([
  ...PASTED.filter(({ move }) => move),
  ...[
    'a) 6-1 b) F-6 c) 8-A',
    '6 to 1, f to 6, 8 to a.',
    'Moved 6 over 3, landing in 1; F hopped over A; 8 jumped to A',
    'Peg 6 jumped over 3 and landed on 1. F-6. 8-A',
  ].map((move) => ({ puzzle: '/pegs?board=triangle&empty=1', move, empty: [3, 8, 9, 15] })),
])('"$move" is played', async ({ puzzle, move, empty }) => {
  const { pegs } = await (await new Visitor(server).visit(puzzle)).type(move);
  expect(
    Array.from({ length: 15 }, (_, at) => at + 1).filter((hole) => !pegs.includes(hole)),
  ).toEqual(empty);
});

test('an illegal jump in letters is refused as a jump, and not for its letter', async () => {
  const player = await (
    await new Visitor(server).visit('/pegs?board=triangle&empty=1')
  ).type('6-1, F-D');
  expect(player.message).toMatch(/^15-13 \(jump 2\).*A to F/);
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
