/**
 * The jumps of a lost position that has no short proof, and which of them lead to one.
 * @module
 */
import type { Budget } from '../../../../core/analysis';
import { unwrap } from '../../../../core/result';
import type { Move, Position } from '../../../../core/rules';
import { finishOf } from '../../goal';
import type { PegPuzzle } from '../../puzzle';
import { searchProblemOf } from '../search-problem';
import { workCounter } from '../work';
import { shortProof } from './explain';
import type { ShortProof } from './types';

/** A legal jump in a lost position. */
export interface ProofBranch {
  move: Move;
  /** The kind of short proof that the position after it has, if any. */
  proof?: ShortProof['kind'];
  /** Otherwise the jumps that can follow, if the whole tree is small enough to read. */
  branches?: ProofBranch[];
}

/** The most jumps in a tree that is given whole. */
const MAX_TREE_SIZE = 30;

/** Every legal jump of a lost position. If the tree is small, each is followed to its short proofs. */
export function proofBranches(
  { board, goal, rules }: PegPuzzle,
  start: Position,
  spent: Budget,
): ProofBranch[] {
  const countWork = workCounter(spent);
  const after = (position: Position, move: Move): Position => unwrap(rules.apply(position, move));
  let size = 0;

  function branchesOf(position: Position): ProofBranch[] {
    return rules.moves(position).map((move) => {
      size++;
      const problem = searchProblemOf(board, after(position, move), finishOf(goal));
      return { move, proof: shortProof(problem, countWork)?.kind };
    });
  }

  function expand(position: Position, branches: ProofBranch[]): ProofBranch[] {
    return branches.map((branch) => {
      if (branch.proof || size > MAX_TREE_SIZE) return branch;
      const next = after(position, branch.move);
      return { ...branch, branches: expand(next, branchesOf(next)) };
    });
  }

  const first = branchesOf(start);
  const tree = expand(start, first);
  return size > MAX_TREE_SIZE ? first : tree;
}
