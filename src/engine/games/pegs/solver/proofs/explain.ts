/**
 * Why a position cannot be won, as plain data that a reader can check. Holes are numbered from 1,
 * and lists by hole are indexed from 0, like a position.
 * @module
 */
import type { Budget } from '../../../../core/analysis';
import type { Position } from '../../../../core/rules';
import type { Board } from '../../board/board';
import { bitboardOf, listJumps } from '../bitboard';
import { isWon, type SearchProblem, searchProblemOf } from '../search-problem';
import { decide } from '../search/decide';
import { workCounter, type WorkCounter } from '../work';
import { classProof } from './colours';
import type { Proof, ShortProof } from './types';
import { weightsProof } from './weights';

/** A proof of a loss that can be checked by hand, if there is one. `simplify` seeks small weights. */
export function shortProof(
  problem: SearchProblem,
  countWork: WorkCounter,
  simplify: boolean = false,
): ShortProof | undefined {
  if (problem.length <= 0) return isWon(problem) ? undefined : { kind: 'stuck', tooFew: true };
  const jumps = new Int32Array(problem.tables.jumps);
  if (!listJumps(problem.tables, bitboardOf(problem.pegs), 0, jumps))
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
  const problem = searchProblemOf(board, position, finish);
  const short = shortProof(problem, countWork, true);
  if (short || isWon(problem)) return short;
  const { won, exhaustive, positions } = decide(problem, countWork);
  return exhaustive && !won ? { kind: 'search', positions } : undefined;
}
