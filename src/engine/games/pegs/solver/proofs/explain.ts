/**
 * Why a position cannot be won, as plain data that a reader can check. Holes are numbered from 1,
 * and lists by hole are indexed from 0, like a position.
 * @module
 */
import type { Budget } from '../../../../core/analysis';
import { countPieces, type Position } from '../../../../core/game';
import type { Board } from '../../board/board';
import { workCounter, searchProblemOf } from '../search-problem';
import { decide } from '../search/decide';
import { classProof } from './colours';
import type { Proof } from './types';
import { weightsProof } from './weights';

/** The simplest proof that the position is lost. There is none if it is winnable or undecided. */
export function explain(
  board: Board,
  position: Position,
  finish: readonly number[] | undefined,
  spent: Budget,
): Proof | undefined {
  const pegs = countPieces(position);
  if (pegs <= (finish?.length ?? 1)) {
    const isWon = finish ? finish.every((hole) => position[hole - 1]) : pegs === 1;
    return isWon ? undefined : { kind: 'stuck', tooFew: true };
  }
  const canJump = board.jumps.some(
    ({ from, over, to }) => position[from - 1] && position[over - 1] && !position[to - 1],
  );
  if (!canJump) return { kind: 'stuck', tooFew: false };
  const byClass = classProof(board, position, finish);
  if (byClass) return byClass;
  const problem = searchProblemOf(board, position, finish);
  const countWork = workCounter(spent);
  const byWeights = weightsProof(problem, countWork);
  if (byWeights) return byWeights;
  const { won, exhaustive, positions } = decide(problem, countWork);
  return exhaustive && !won ? { kind: 'search', positions } : undefined;
}
