import { readFileSync } from 'node:fs';
import { countPieces, occupiedCells } from '../../src/engine/core/rules';
import { withPegs } from '../../src/engine/games/pegs/board/board';
import { centralLookup, packTable, unpackTable } from '../../src/engine/games/pegs/solver/central';
import { packCentralCounts } from '../../src/engine/games/pegs/solver/central-counts';
import { jumpsOf, puzzle, vectors } from '../support/fixtures';
import { after } from '../support/peg-search';

describe('the central table', () => {
  const packed = readFileSync('data/central.bin');
  const lookUp = centralLookup(packed);
  const central = puzzle('pegs');

  test('holds the published counts in under 2 MB', () => {
    const counts = Array(16).fill(0);
    for (const number of unpackTable(packed)) {
      counts[32 - number.toString(2).replaceAll('0', '').length]++;
    }
    expect(counts).toEqual([
      1, 1, 2, 8, 38, 164, 635, 2089, 6174, 16_020, 35_749, 68_326, 112_788, 162_319, 204_992,
      230_230,
    ]);
    expect(packed.length).toBeLessThan(2_000_000);
    expect(packed.equals(packTable(unpackTable(packed)))).toBe(true);
  });

  test('gives the stored counts again', () => {
    const counts = packCentralCounts(unpackTable(packed));
    expect(readFileSync('data/central-counts.bin').equals(counts)).toBe(true);
  }, 120_000);

  test('knows every central vector and each of its jumps', () => {
    const { board, start } = central;
    for (const { played, best, keep, worsen } of vectors('central')) {
      const position = after(board, start, jumpsOf(played));
      const { verdict, line } = lookUp(central, position);
      expect(verdict).toBe(best === 1 ? 'winnable' : 'lost');
      if (best > 1) continue;
      expect(countPieces(after(board, position, line))).toBe(1);
      for (const jump of [...keep, ...worsen]) {
        const next = after(board, position, jumpsOf(jump));
        expect(lookUp(central, next).verdict).toBe(keep.includes(jump) ? 'winnable' : 'lost');
      }
    }
  });

  test('aims for the centre when the goal is there', () => {
    const inCentre = puzzle('pegs?finish=17');
    const { board, start } = inCentre;
    expect(occupiedCells(after(board, start, lookUp(inCentre, start).line))).toEqual([17]);
    const missed = withPegs(board, [2]);
    expect(lookUp(inCentre, missed)).toEqual({ verdict: 'lost', line: [], settled: true });
    expect(lookUp(central, missed).verdict).toBe('winnable');
  });

  test.each(['empty=1', 'figure=cross', 'board=french&empty=17', 'finish=2', 'finish=10,17'])(
    'is silent on %s',
    (query) => {
      const other = puzzle(`pegs?${query}`);
      expect(lookUp(other, other.start)).toBeUndefined();
    },
  );
});
