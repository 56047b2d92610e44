/**
 * The jumps of a lost position that has no short proof, and which of them lead to one.
 * @module
 */
import type { Budget } from '../../../../core/analysis';
import type { Position } from '../../../../core/rules';
import { type ProofBranch, repliesTo } from '../../../../study/replies';
import { finishOf } from '../../goal';
import type { PegPuzzle } from '../../puzzle';
import { searchProblemOf } from '../search-problem';
import { workCounter } from '../work';
import { shortProof } from './explain';

/** Every legal jump of a lost position. If the tree is small, each is followed to its short proofs. */
export function proofBranches(
  { board, goal, rules }: PegPuzzle,
  start: Position,
  spent: Budget,
): ProofBranch[] {
  const countWork = workCounter(spent);
  return repliesTo(
    rules,
    start,
    (position) => shortProof(searchProblemOf(board, position, finishOf(goal)), countWork)?.kind,
  );
}
