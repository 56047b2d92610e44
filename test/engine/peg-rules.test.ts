import { finishingHoles, withVacancy } from '../../src/engine/pegs/board';
import { BOARDS, ENGLISH } from '../../src/engine/pegs/boards';
import { parseTurns } from '../../src/engine/pegs/notation';
import { jumpsOf, nameOf, puzzle, vectors } from '../support/fixtures';

describe('boards', () => {
  test.each([
    ['english', '3 3 7 7 7 3 3', 76, 8],
    ['french', '3 5 7 7 7 5 3', 92, 8],
    ['triangle', '1 2 3 4 5', 36, 6],
    ['asymmetric', '3 3 3 8 8 8 3 3', 92, 2],
    ['diamond', '1 3 5 7 9 7 5 3 1', 100, 8],
    ['wiegleb', '3 3 3 9 9 9 3 3 3', 108, 8],
  ])('%s has rows %s, %i jumps and %i symmetries', (id, rows, jumps, symmetries) => {
    const board = BOARDS.find((candidate) => candidate.id === id);
    const lengths = [];
    for (const { row } of board.holes) lengths[row] = (lengths[row] ?? 0) + 1;
    expect(lengths.join(' ')).toBe(rows);
    expect(board.jumps).toHaveLength(jumps);
    expect(board.symmetries).toHaveLength(symmetries);
  });

  test.each(BOARDS)('no jump on $id changes the position class', ({ jumps, classes }) => {
    const changes = jumps.map((j) => classes[j.from - 1] ^ classes[j.over - 1] ^ classes[j.to - 1]);
    expect(new Set(changes)).toEqual(new Set([0]));
  });

  test('the central game can end only on five holes', () => {
    expect(finishingHoles(ENGLISH, withVacancy(ENGLISH, 17))).toEqual([2, 14, 17, 20, 32]);
  });
});

describe('jumps', () => {
  /** Counts the lines of `depth` jumps. */
  function countLines({ rules, start }, depth) {
    let level = new Map([[start.join(''), { position: start, ways: 1 }]]);
    for (let made = 0; made < depth; made++) {
      const next = new Map();
      for (const { position, ways } of level.values()) {
        for (const move of rules.moves(position)) {
          const child = rules.apply(position, move).value;
          const key = child.join('');
          next.set(key, { position: child, ways: ways + (next.get(key)?.ways ?? 0) });
        }
      }
      level = next;
    }
    return [...level.values()].reduce((sum, { ways }) => sum + ways, 0);
  }

  test('the central game has the known numbers of openings', () => {
    const counts = [1, 2, 3, 4, 5, 6, 7, 8].map((depth) => countLines(puzzle('pegs'), depth));
    expect(counts).toEqual([4, 12, 60, 400, 2960, 24_600, 221_072, 2_076_744]);
  });

  test('the triangle has the known numbers of solutions', () => {
    const counts = [1, 2, 4, 5].map((n) =>
      countLines(puzzle(`pegs?board=triangle&empty=${n}`), 13),
    );
    expect(counts).toEqual([29_760, 14_880, 85_258, 1550]);
  });

  test.each(['english', 'french', 'triangle'])('the legal jumps match the %s vectors', (board) => {
    for (const { pegs, keep, worsen } of vectors(board)) {
      const { rules, start } = puzzle(`pegs?board=${board}&pegs=${pegs}`);
      expect(rules.moves(start).map(nameOf).sort()).toEqual([...keep, ...worsen].sort());
    }
  });
});

describe('notation', () => {
  test.each([
    ...[
      '19-17',
      ' 19 - 17 ',
      '19–17',
      '19—17',
      '19−17',
      '19‑17',
      '19--17',
      '19>17',
      '19->17',
      '19=>17',
      '1. 19-17',
    ],
    ...['19 -> 17', '19→17', '19 to 17', '19TO17', 'F4-D4', 'f4 to d4', 'f4-17', '19-17.'],
    ...['19-17,', '１９－１７', '１９ー１７。', '19\u00a0-\u200b17', '19-17\r\n'],
  ])('%j is 19-17', (text) => {
    expect(parseTurns(ENGLISH, text).value).toEqual([{ from: 19, to: 17 }]);
  });

  test.each([' ', ',', ', ', ' ; ', '. ', ' 2) ', '\n', '\r\n', '\t', '，'])(
    '%j parts turns',
    (gap) => {
      expect(parseTurns(ENGLISH, `19-17${gap}33 to 31 to 23`).value).toEqual(
        jumpsOf('19-17 33-31-23'),
      );
    },
  );

  test.each([
    ['', 'Type a jump'],
    ['19', '“19” is not a jump'],
    ['19-', '“19-” is not a jump'],
    ['19-17 30-34', '“30-34”: There is no such hole as “34”'],
    ['a1-c1', 'no such hole as “a1”'],
    ['0-2', 'no such hole as “0”'],
  ])('%j is refused', (text, reason) => {
    expect(parseTurns(ENGLISH, text).reason).toContain(reason);
  });
});
