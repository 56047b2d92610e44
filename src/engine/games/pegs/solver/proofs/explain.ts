/**
 * Why a position cannot be won, as plain data that a reader can check. Holes are numbered from 1,
 * and lists by hole are indexed from 0, like a position.
 * @module
 */
import type { Budget } from '../../../../core/analysis';
import type { Position } from '../../../../core/rules';
import type { Board } from '../../board/board';
import { afterJump, isWon, searchProblemOf } from '../search-problem';
import { decide } from '../search/decide';
import { workCounter, type WorkCounter } from '../work';
import { classProof } from './colours';
import type { Proof, ShortProof } from './types';
import { weightsProof } from './weights';

/** A proof of a loss that can be checked by hand, if there is one. `simplify` seeks small weights. */
export function shortProof(
  board: Board,
  position: Position,
  finish: readonly number[] | undefined,
  countWork: WorkCounter,
  simplify: boolean = false,
): ShortProof | undefined {
  const problem = searchProblemOf(board, position, finish);
  if (problem.length <= 0) return isWon(problem) ? undefined : { kind: 'stuck', tooFew: true };
  if (!board.jumps.some((jump) => afterJump(position, jump)))
    return { kind: 'stuck', tooFew: false };
  return problem.goals.length ? weightsProof(problem, countWork, simplify) : classProof(problem);
}

/** The simplest proof that the position is lost. There is none if it is winnable or undecided. */
export function explain(
  board: Board,
  position: Position,
  finish: readonly number[] | undefined,
  spent: Budget,
): Proof | undefined {
  const countWork = workCounter(spent);
  const short = shortProof(board, position, finish, countWork, true);
  const problem = searchProblemOf(board, position, finish);
  if (short || isWon(problem)) return short;
  const { won, exhaustive, positions } = decide(problem, countWork);
  return exhaustive && !won ? { kind: 'search', positions } : undefined;
}
