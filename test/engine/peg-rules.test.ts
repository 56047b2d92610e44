import { BOARDS } from '../../src/engine/games/pegs/board/named';
import { nameOf, puzzle, vectors } from '../support/fixtures';

describe('boards', () => {
  test.each([
    ['english', '3 3 7 7 7 3 3', 76, 8],
    ['french', '3 5 7 7 7 5 3', 92, 8],
    ['triangle', '1 2 3 4 5', 36, 6],
    ['asymmetric', '3 3 3 8 8 8 3 3', 92, 2],
    ['diamond', '1 3 5 7 9 7 5 3 1', 100, 8],
    ['wiegleb', '3 3 3 9 9 9 3 3 3', 108, 8],
  ])('%s has rows %s, %i jumps and %i symmetries', (id, rows, jumps, symmetries) => {
    const { board } = BOARDS.find(({ name }) => name === id);
    const lengths = [];
    for (const { row } of board.holes) lengths[row] = (lengths[row] ?? 0) + 1;
    expect(lengths.join(' ')).toBe(rows);
    expect(board.jumps).toHaveLength(jumps);
    expect(board.symmetries).toHaveLength(symmetries);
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
