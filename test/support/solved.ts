import { countPieces } from '../../src/engine/core/rules';
import { solve } from '../../src/engine/games/pegs/solver/solve';
import { byBudget } from './fixtures';
import { after } from './peg-search';

/** The solver's answer for one peg anywhere, and the pegs left when its line is replayed. */
export function solved(board, position, search = byBudget('full', 10_000_000)) {
  const { verdict, line, settled } = solve(board, position, undefined, search);
  return { verdict, settled, left: countPieces(after(board, position, line)) };
}
