import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { puzzleAt } from '../../src/engine/address';
import { occupiedCells } from '../../src/engine/core/rules';
import { playMoves } from '../../src/engine/core/line';
import { pick, seeded } from '../../src/engine/core/random';
import { backendOf } from '../../src/engine/games';
import { BOARDS } from '../../src/engine/games/pegs/board/named';
import { writeMoves } from '../../src/engine/play/write';
import { BERGHOLT, jumpsOf, SEEDED } from '../support/fixtures';

const CENTRAL = 'pegs?empty=17';
const TRIANGLE = 'pegs?board=triangle&empty=1';
const EXAMPLE = 'tiles?config=example';

function read(address, text) {
  const puzzle = puzzleAt(address);
  return backendOf(puzzle).parseMoves(puzzle, puzzle.start, text);
}

/** The text as it is, and as a one-line box sends it. */
const pasted = (text) => [text, text.replaceAll('\n', '\r\n'), text.replaceAll('\n', ' ')];

function randomGame({ rules, start }, seed) {
  const random = seeded(`${seed}`);
  const moves = [];
  for (let at = start; rules.moves(at).length; at = rules.apply(at, moves.at(-1)).value) {
    moves.push(pick(random, rules.moves(at)));
  }
  return moves;
}

const VECTORS = readFileSync(join(__dirname, '../vectors/typed.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(VECTORS)('the vector $text', ({ puzzle: path, text, pegs, grid, refused }) => {
  const { rules, start } = puzzleAt(path.slice(1));
  for (const form of pasted(text)) {
    const typed = read(path.slice(1), form);
    expect(typed.ok).toBe(!refused);
    if (refused) continue;
    const end = playMoves(rules, start, typed.value.moves).value.positions.at(-1);
    expect(pegs ? occupiedCells(end) : end).toEqual(pegs ?? grid);
  }
});

describe('jumps in our own numbering', () => {
  test.each([
    ...['19-17', ' 19 - 17 ', '19–17', '19—17', '19−17', '19‑17', '19--17', '19>17', '19->17'],
    ...['19=>17', '1. 19-17', '19 -> 17', '19→17', '19 to 17', '19TO17', 'F4-D4', 'f4 to d4'],
    ...[
      'f4-17',
      '19-17.',
      '19-17,',
      '１９－１７',
      '１９ー１７。',
      '19\u00a0-\u200b17',
      '19-17\r\n',
    ],
    ...['f4d4', 'f4tod4', 'f4 x d4', '19x17', '19 17', '(19, 17)', '19 over 18', '19-18-17'],
    ...['19 jumps to 17', '19 to 17 over 18', 'From 19 to 17, removing 18', '“19-17”'],
  ])('%j is 19-17', (text) => {
    expect(read(CENTRAL, text).value).toEqual({ moves: jumpsOf('19-17') });
  });

  test.each([' ', ',', ' ; ', '. ', ' 2) ', '\n', '\t', '，', '/', ' | ', ', and then '])(
    '%j parts turns',
    (gap) => {
      expect(read('pegs?pegs=18,19,28,32,33', `19-17${gap}33 to 31 to 23`).value.moves).toEqual(
        jumpsOf('19-17 33-31-23'),
      );
    },
  );

  test.each([
    'Move from 4 over 2 to 1\nMove from 6 over 5 to 4\nMove from 1 over 3 to 6',
    "First, jump '4' over '2' into space #1.\nNext, 6 over 5 and land in 4.\nThen 1 to 6.",
    'from 4 to 1, from 6 to 4 and from 1 to 6.',
    '1. 4 over 2\n2. 6 over 5\n3. 1 over 3',
    'Step 1 - 4 to 1\nStep 2 - 6 to 4\nStep 3 - 1 to 6',
    'Solution:\n- 4 - 1\n- 6 - 4\n- 1 - 6',
    '* 4-1\n* 6-4\n* 1-6',
    '```text\n4-1\n6-4\n1-6\n```',
    '1\t4-1\n2\t6-4\n3\t1-6',
    '#1 4-1\n#2 6-4\n#3 1-6',
    '[1] 4-1 [2] 6-4 [3] 1-6',
    '4 2 1\n6 5 4\n1 3 6',
    '1) 4,2,1\n2) 6,5,4\n3) 1,3,6',
    '1. (4, 2, 1)\n2. (6, 5, 4)\n3. (1, 3, 6)',
    '[[4, 1], [6, 4], [1, 6]]',
    'a3-a1, c3-a3, a1-c3',
  ])('%j opens the triangle', (text) => {
    for (const form of pasted(text)) {
      expect(read(TRIANGLE, form).value).toEqual({ moves: jumpsOf('4-1 6-4 1-6') });
    }
  });

  test.each(['13-12-11-18-25', '13 over 12 to 11 over 18 to 25', 'g3e3e5', '13 to 11, then to 25'])(
    '%j is a chain',
    (text) => expect(read('pegs?pegs=12,13,18', text).value.moves).toEqual(jumpsOf('13-11-25')),
  );

  const text = (text) => ({ text: { text } });
  test.each([
    ['', { kind: 'notation.noJump', example: { cells: [5, 17] } }],
    ['19', { kind: 'notation.notAJump', ...text('19') }],
    ['19-', { kind: 'notation.notAJump', ...text('19-') }],
    ['19-17 30.', { kind: 'notation.notAJump', ...text('30') }],
    ['19-17 not 30-18', { kind: 'notation.notAJump', ...text('not') }],
    ['hello', { kind: 'notation.notAJump', ...text('hello') }],
    ['19 20', { kind: 'notation.notAJump', ...text('19') }],
    ['19 over 12 to 17', { kind: 'notation.notInLine', ...text('19-12-17') }],
    ['19-17 30-34', { move: { text: '30-34' }, reason: text('34') }],
    ['a1-c1', { reason: { kind: 'pegs.noSuchHole', ...text('a1') } }],
    ['0-2', { reason: { kind: 'pegs.noSuchHole', ...text('0') } }],
    ['4-16', { kind: 'notation.refused', reason: { kind: 'pegs.endIsTaken' } }],
    ['19-17 30-18 30-19', { kind: 'notation.refusedJump', number: 3 }],
  ])('%j is refused', (typed, reason) => {
    expect(read(CENTRAL, typed).reason).toMatchObject(reason);
  });
});

describe('other numberings', () => {
  const { board } = puzzleAt(CENTRAL);
  const place = (hole) => board.holes[hole - 1];
  const NAMES = {
    fromZero: (hole) => hole - 1,
    twoDigits: (hole) => `${place(hole).column + 1}${place(hole).row + 1}`,
    pairs: (hole) => `(${place(hole).row + 1}, ${place(hole).column + 1})`,
    pairsFromZero: (hole) => `${place(hole).row}:${place(hole).column}`,
    letters: (hole) => 'abcdefghijklmnopxPONMLKJIHGFEDCBA'[hole - 1],
  };
  const inNumbering = (name, text) => text.replace(/\d+/g, (hole) => NAMES[name](+hole));

  test.each(Object.keys(NAMES))('%s reads a whole solution in any list, and is named', (name) => {
    const turns = inNumbering(name, BERGHOLT.replaceAll(' ', '\n')).split('\n');
    for (const mark of ['', 'N. ', '(N) ', 'Move N: ', '- ']) {
      const text = turns.map((turn, at) => mark.replace('N', at + 1) + turn).join('\n');
      for (const form of pasted(text)) {
        expect(read(CENTRAL, form).value).toEqual({
          moves: jumpsOf(BERGHOLT),
          numbering: { kind: 'notation.readIn', numbering: { kind: `numbering.${name}` } },
        });
      }
    }
  });

  test.each(Object.keys(NAMES))('%s names the jump that holds a slip', (name) => {
    expect(read(CENTRAL, inNumbering(name, '19-17 30-18 27-25 5-17')).reason).toMatchObject({
      numbering: { kind: `numbering.${name}` },
      reason: { number: 4, reason: { kind: 'pegs.endIsTaken' } },
    });
  });

  test.each(['fromZero', 'twoDigits', 'pairs'])('%s is not tried on two jumps', (name) => {
    expect(read(CENTRAL, inNumbering(name, '19-17 30-18')).ok).toBe(false);
  });

  test('pairs may name the peg that is removed, and say why two jumps are too few', () => {
    const text = '(3,5) to (3,3) remove (3,4) (5,4) to (3,4) remove (4,4)';
    expect(read(CENTRAL, text).reason.kind).toBe('notation.tooFew');
    expect(read(CENTRAL, `${text} (4,6) to (4,4)`).value.moves).toEqual(
      jumpsOf('19-17 30-18 27-25'),
    );
  });

  test('letters depend on their case and on the board', () => {
    expect(read(CENTRAL, 'x:x=Ex/Ox').reason.reason.number).toBe(2);
    expect(read(CENTRAL, 'ex and lj').value.moves).toEqual(jumpsOf('5-17 12-10'));
    expect(read('pegs?board=french&pegs=4,5,33,34', 'ye, YE').value.moves).toEqual(
      jumpsOf('4-6 34-32'),
    );
  });

  test('our own comes first, and two others that differ are both named', () => {
    const rows = (count) => `pegs?shape=${Array(count).fill('o'.repeat(9)).join('-')}`;
    expect(read(`${rows(1)}&pegs=1,2,3,4,5,6,7`, '6-8 4-6 2-4').value).toEqual({
      moves: jumpsOf('6-8 4-6 2-4'),
    });
    // Counted from 0, 11-13 runs along a row; as two digits it runs down the first column.
    const both = `${rows(8)}&pegs=12,13,15,17,1,10,28,46`;
    expect(read(both, '11-13-15-17').reason).toEqual({
      kind: 'notation.twoWays',
      first: { kind: 'numbering.fromZero' },
      second: { kind: 'numbering.twoDigits' },
    });
  });
});

describe('tile moves', () => {
  test.each([
    ...['3 right 2 up', '3R 2U', '3 →, 2 ↑', 'a1b1; a3 to a2', 'a1 right, bottom left up'],
    ...['1. 3 right\n2. 2 up', '- Move 3 right\n- Slide the 2 up.', 'Move 1: 3 right, then 2 up'],
    ...['3 Right 6 + 3 = 9\n2 Up 1 × 2 = 2', '3 Right: 6 + 3 = 9.\n2 Up (bottom left)'],
  ])('%j', (text) => {
    for (const form of pasted(text)) {
      expect(read(EXAMPLE, form).value).toEqual({ moves: jumpsOf('1-2 7-4') });
    }
  });

  test('a value that two tiles have needs a place, unless only one of them can go', () => {
    expect(read('tiles?grid=121345678', '1 down').reason.reason).toMatchObject({
      kind: 'notation.whichTile',
      places: { items: [{ kind: 'place.1' }, { kind: 'place.3' }] },
      example: 'a1-a2',
    });
    for (const text of ['1 Down (top right) 5 ÷ 1 = 5', '1 (top right) down', 'c1-c2']) {
      expect(read('tiles?grid=121345678', text).value.moves).toEqual(jumpsOf('3-6'));
    }
    expect(read('tiles?grid=121345678', '1 right').value.moves).toEqual(jumpsOf('1-2'));
  });

  test.each([
    ['', { kind: 'notation.noMove' }],
    ['3 sideways', { kind: 'notation.notAMove' }],
    ['right', { kind: 'notation.notAMove' }],
    ['12 up', { reason: { kind: 'notation.noTile' } }],
    ['3 up (centre)', { reason: { kind: 'notation.notThere' } }],
    ['3 right, 7 down', { number: 2, reason: { kind: 'tiles.notWhole' } }],
    ['a1-c3', { reason: { kind: 'tiles.notNext' } }],
  ])('%j is refused', (text, reason) => expect(read(EXAMPLE, text).reason).toMatchObject(reason));
});

test('any game, written out, reads back as itself', () => {
  const wide = `pegs?shape=${Array(6).fill('o'.repeat(20)).join('-')}&lattice=diagonal`;
  const addresses = [
    ...BOARDS.map(({ name }) => `pegs?board=${name}`),
    wide,
    'tiles?grid=111111111',
  ];
  const games = fc.tuple(fc.constantFrom(...addresses, EXAMPLE), fc.nat(), fc.boolean());
  const property = fc.property(games, ([address, seed, coordinates]) => {
    const puzzle = puzzleAt(address);
    const moves = randomGame(puzzle, seed);
    expect(read(address, writeMoves(puzzle, moves, coordinates)).value).toEqual({ moves });
  });
  fc.assert(property, SEEDED);
});

test.each([CENTRAL, EXAMPLE])('on %s, any text is refused, or is a legal game', (address) => {
  const puzzle = puzzleAt(address);
  const scrap = fc.constantFrom(
    ...'19 17 18 5 0 f4 d4 e x - > . , ( ) : over to then right up a1 3 = é \n'.split(' '),
    ' ',
  );
  const opening = fc
    .tuple(fc.nat(), fc.integer({ min: 1, max: 6 }), fc.boolean())
    .map(([seed, length, coordinates]) =>
      writeMoves(puzzle, randomGame(puzzle, seed).slice(0, length), coordinates),
    );
  // A typo replaces up to two characters with a scrap, or with nothing.
  const typo = fc.tuple(fc.nat(), fc.nat(2), fc.oneof(scrap, fc.constant('')));
  const withTypo = (text, [place, length, insert]) =>
    [...text].toSpliced(place % text.length, length, insert).join('');
  const nearMiss = fc
    .tuple(opening, fc.array(typo, { minLength: 1, maxLength: 2 }))
    .map(([text, typos]) => typos.reduce(withTypo, text));
  // A second opening is well written, but seldom legal after the first.
  const twoOpenings = fc.tuple(opening, opening).map((texts) => texts.join(' '));
  const junk = fc.array(scrap, { maxLength: 12 }).map((parts) => parts.join(''));

  const numRuns = 2000;
  const seen = { legal: 0, illegal: 0, unreadable: 0 };
  const texts = fc.oneof(opening, nearMiss, nearMiss, twoOpenings, junk);
  const property = fc.property(texts, (text) => {
    const { ok, value, reason } = read(address, text);
    if (ok) expect(playMoves(puzzle.rules, puzzle.start, value.moves).value.moves).not.toEqual([]);
    else expect(reason.kind).toMatch(/^notation\./);
    seen[ok ? 'legal' : reason.reason ? 'illegal' : 'unreadable']++;
  });
  fc.assert(property, { ...SEEDED, numRuns });
  expect(seen.legal / numRuns).toBeGreaterThan(0.25);
  expect(seen.illegal / numRuns).toBeGreaterThan(0.15);
  expect(seen.unreadable / numRuns).toBeGreaterThan(0.25);
});
