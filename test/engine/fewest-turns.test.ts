import fc from 'fast-check';
import { boardOf, withPegs } from '../../src/engine/games/pegs/board/board';
import { fewestTurns } from '../../src/engine/games/pegs/solver/exact';
import { narrow } from '../../src/engine/games/pegs/solver/pruning/narrow';
import { searchProblemOf } from '../../src/engine/games/pegs/solver/search-problem';
import { shortest } from '../../src/engine/games/pegs/solver/shortest';
import { solve } from '../../src/engine/games/pegs/solver/solve';
import { workCounter } from '../../src/engine/games/pegs/solver/work';
import { byBudget, SEEDED, vectors } from '../support/fixtures';
import {
  after,
  boardNamed,
  exhaust,
  meets,
  smallPuzzles,
  turnsOf,
  upTo,
} from '../support/peg-search';

const anyWin = ({ board, position, finish }) =>
  solve(board, position, finish, byBudget('verdict')).line;

/** The exact search from any win. Its line must win too. */
function exact(puzzle, work = Infinity, maxPositions = Infinity) {
  const { board, position, finish } = puzzle;
  const problem = searchProblemOf(board, position, finish);
  const found = fewestTurns(problem, anyWin(puzzle), workCounter(upTo(work)), maxPositions);
  expect(meets(after(board, position, found.line), finish)).toBe(true);
  return { turns: turnsOf(found.line), proved: found.proved };
}

const midGames = vectors('turns')
  .filter(({ pegs }) => pegs)
  .map((row) => {
    const board = boardNamed(row.board);
    return { ...row, board, position: withPegs(board, row.pegs) };
  });

test('the exact search agrees with plain search of everything', () => {
  let shortened = 0;
  const agrees = (puzzle) => {
    fc.pre(puzzle.position.length <= 64);
    const { isWinnable, turns } = exhaust(puzzle);
    fc.pre(isWinnable);
    expect(exact(puzzle)).toEqual({ turns, proved: true });
    shortened += +(turnsOf(anyWin(puzzle)) > turns);
  };
  fc.assert(fc.property(smallPuzzles, agrees), { ...SEEDED, numRuns: 150 });
  expect(shortened).toBeGreaterThan(30);
});

test('the search of the pages finds and proves the fewest turns of the mid-game vectors', () => {
  expect(midGames).toHaveLength(40);
  for (const row of midGames) {
    const { line, proved } = shortest(row.board, row.position, row.finish, anyWin(row), upTo(5e6));
    expect([turnsOf(line), proved]).toEqual([row.turns, true]);
  }
});

test('a win is found whichever of the last two pegs makes the last jump', () => {
  const board = boardOf('oooooo', 'square');
  for (const pegs of [
    [1, 2, 4],
    [3, 5, 6],
  ]) {
    const { goals, jumps } = narrow(searchProblemOf(board, withPegs(board, pegs)), () => false);
    expect([goals.length, jumps.length >= 3]).toEqual([2, true]);
  }
});

test('a board with very many turns from one position is still held to the budget', () => {
  const board = boardOf(Array(11).fill('ooooo').join('-'), 'diagonal');
  const position = withPegs(board, [7, 12, 19, 20, 23, 28, 33, 38, 39, 42, 46, 52]);
  let work = 0;
  const counter = workCounter((counted) => (work = counted) > 500_000);
  fewestTurns(searchProblemOf(board, position), anyWin({ board, position }), counter, Infinity);
  expect([work > 500_000, work < 510_000]).toEqual([true, true]);
});

test('out of work or memory, the exact search keeps a win and claims no proof', () => {
  expect(exact(midGames[1], 1000).proved).toBe(false);
  expect(exact(midGames[1], Infinity, 50).proved).toBe(false);
});
