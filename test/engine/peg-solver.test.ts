import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { countPieces } from '../../src/engine/game';
import { walk } from '../../src/engine/line';
import { BOARDS, ENGLISH } from '../../src/engine/pegs/boards';
import { centralLookUp, packTable, unpackTable } from '../../src/engine/pegs/solver/central';
import { pagodasOf } from '../../src/engine/pegs/solver/pagodas';
import { byBudget, jumpsOf, puzzle, SEEDED, vectors } from '../support/fixtures';

/** The pegs that the solver's line really leaves, and what it claims. */
function solved(rules, position, search = byBudget('full')) {
  const { verdict, line, settled } = rules.solve(position, search);
  const left = countPieces(walk(rules, position, line).value.positions.at(-1));
  return { verdict, settled, left };
}

const proved = (left) => ({ verdict: left === 1 ? 'winnable' : 'lost', settled: true, left });

describe('the search', () => {
  test.each(['central', 'english', 'french', 'triangle'])('proves every %s vector', (name) => {
    for (const { pegs, best, keep } of vectors(name)) {
      const board = name === 'central' ? 'english' : name;
      const { rules, start } = puzzle(`pegs?board=${board}&pegs=${pegs}`);
      expect(solved(rules, start)).toEqual(proved(best));
      const [first] = rules.solve(start, byBudget('full')).line;
      if (first) expect(keep).toContain(`${first.from}-${first.to}`);
    }
  });

  test.each(['english', 'french', 'triangle'])(
    'tells apart the jumps of each won %s vector',
    (board) => {
      for (const { pegs, keep, worsen } of vectors(board).filter(({ best }) => best === 1)) {
        const { rules, start } = puzzle(`pegs?board=${board}&pegs=${pegs}`);
        for (const jump of [...keep, ...worsen]) {
          const next = rules.apply(start, jumpsOf(jump)[0]).value;
          const { verdict } = rules.solve(next, byBudget('verdict', 20_000_000));
          expect(verdict).toBe(keep.includes(jump) ? 'winnable' : 'lost');
        }
      }
    },
  );

  test.each(BOARDS)('agrees with brute force on small positions of $id', (board) => {
    const { rules, start } = puzzle(`pegs?board=${board.id}`);
    const fewest = (position) =>
      Math.min(
        countPieces(position),
        ...rules.moves(position).map((move) => fewest(rules.apply(position, move).value)),
      );
    // Pegs are placed along jumps, since scattered ones could hardly ever move.
    const positions = fc.array(fc.nat(), { minLength: 1, maxLength: 6 }).map((choices) => {
      const position = start.map(() => 0);
      for (const choice of choices) {
        const near = board.jumps.filter(({ to }) => position[to - 1]);
        const jumps = near.length ? near : board.jumps;
        const { from, over, to } = jumps[choice % jumps.length];
        position[from - 1] = position[over - 1] = 1;
        position[to - 1] = +(choice % 5 === 0);
      }
      return position;
    });
    const agrees = (position) => expect(solved(rules, position)).toEqual(proved(fewest(position)));
    fc.assert(fc.property(positions, agrees), { ...SEEDED, numRuns: 150 });
  });

  test('says unknown, never lost, when its budget runs out', () => {
    const { rules, start } = puzzle('pegs?board=diamond');
    for (const positions of [0, 100, 5000]) {
      expect(solved(rules, start, byBudget('full', positions))).toMatchObject({
        verdict: 'unknown',
        settled: false,
      });
    }
  });

  test.each(['french&empty=19', 'diamond&empty=21'])('proves %s lost by class alone', (query) => {
    const { rules, start } = puzzle(`pegs?board=${query}`);
    expect(rules.solve(start, byBudget('verdict', 0)).verdict).toBe('lost');
  });

  test('no jump raises a pagoda', () => {
    expect(pagodasOf(ENGLISH)).toHaveLength(5);
    for (const board of BOARDS) {
      for (const weights of pagodasOf(board)) {
        for (const { from, over, to } of board.jumps) {
          expect(weights[to - 1]).toBeLessThanOrEqual(weights[from - 1] + weights[over - 1]);
        }
      }
    }
  });
});

describe('the central table', () => {
  const packed = readFileSync('data/central.bin');
  const lookUp = centralLookUp(packed);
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

  test('knows every central vector and each of its jumps', () => {
    const { rules, start } = central;
    for (const { played, best, keep, worsen } of vectors('central')) {
      const position = walk(rules, start, jumpsOf(played)).value.positions.at(-1);
      const { verdict, line } = lookUp(central, position);
      expect(verdict).toBe(proved(best).verdict);
      if (best > 1) continue;
      expect(countPieces(walk(rules, position, line).value.positions.at(-1))).toBe(1);
      for (const jump of [...keep, ...worsen]) {
        const next = rules.apply(position, jumpsOf(jump)[0]).value;
        expect(lookUp(central, next).verdict).toBe(keep.includes(jump) ? 'winnable' : 'lost');
      }
    }
  });

  test.each(['empty=1', 'figure=cross', 'board=french&empty=17'])('is silent on %s', (query) => {
    const other = puzzle(`pegs?${query}`);
    expect(lookUp(other, other.start)).toBeUndefined();
  });
});
