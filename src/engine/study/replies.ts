/**
 * When there is no simple reason why a position is lost: its legal moves, each with the simple
 * reason why it loses, if there is one.
 * @module
 */
import { unwrap } from '../core/result';
import type { Move, Position, Rules } from '../core/rules';

/** A legal move in a lost position. */
export interface ProofBranch {
  move: Move;
  /** The kind of short proof that the position after it has, if any. */
  proof?: string;
  /** Otherwise the moves that can follow, if the whole tree is small enough to read. */
  branches?: ProofBranch[];
}

/** The most moves in a tree that is given whole. */
const MAX_TREE_SIZE = 30;

/** Every legal move of a lost position. If the tree is small, each is followed to its short proofs. */
export function repliesTo(
  rules: Rules,
  start: Position,
  shortProofOf: (position: Position) => string | undefined,
): ProofBranch[] {
  const after = (position: Position, move: Move): Position => unwrap(rules.apply(position, move));
  let size = 0;

  function branchesOf(position: Position): ProofBranch[] {
    return rules.moves(position).map((move) => {
      size++;
      return { move, proof: shortProofOf(after(position, move)) };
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

/** Whether every branch is followed until it has a short proof. */
export function isWholeTree(branches: readonly ProofBranch[]): boolean {
  return branches.every((branch) => branch.proof ?? branch.branches);
}
