/**
 * Peg solitaire as a `GameSolver`.
 * @module
 */
import type { Budget, Verdict } from '../../../core/analysis';
import type { Position } from '../../../core/rules';
import { dailyPegs } from '../generator/daily';
import { generatePegs } from '../generator/generate';
import { gradedPegs, measurePegGrade } from '../generator/graded';
import { finishOf } from '../goal';
import { pegFault } from '../lessons';
import type { PegPuzzle } from '../puzzle';
import { centralCounter } from './central-counts';
import { searchingCounter } from './count';
import { type PegSolver, solverBothWays } from '../reverse';
import { finishes, type Finishes } from './finishes';
import { type Pair, pairGroups } from './pairs';
import { explain, shortProof } from './proofs/explain';
import { proofBranches } from './proofs/replies';
import type { Proof } from './proofs/types';
import { searchProblemOf } from './search-problem';
import { shortest } from './shortest';
import { solve } from './solve';
import { workCounter } from './work';

/** Counting gives up past this many positions, which bounds its memory. */
const MAX_COUNTED_POSITIONS = 500_000;

/** The searches that the peg game's own pages ask for. */
export const PEG_SEARCHES = {
  /** The simplest proof that the position is lost. */
  proof: ({ board, goal }: PegPuzzle, position: Position, spent: Budget): Proof | undefined =>
    explain(board, position, finishOf(goal), spent),
  /** Whether the position has a proof of its loss that can be checked by hand. */
  hasShortProof: ({ board, goal }: PegPuzzle, position: Position, spent: Budget): boolean =>
    shortProof(searchProblemOf(board, position, finishOf(goal)), workCounter(spent)) !== undefined,
  /** The jumps of a lost position, and the short proofs that they lead to. */
  branches: proofBranches,
  /** The pairs of a vacancy and a last hole that are worth a search. */
  pairGroups: ({ board }: PegPuzzle): Pair[][] => pairGroups(board),
  /** The verdict without its line. The table of pairs asks for too many to cache their lines. */
  verdict: ({ board, goal }: PegPuzzle, position: Position, spent: Budget): Verdict =>
    solve(board, position, finishOf(goal), { depth: 'verdict', spent }).verdict,
  /** The holes on which the last peg can finish. */
  finishes: ({ board }: PegPuzzle, position: Position, spent: Budget): Finishes =>
    finishes(board, position, spent),
};

/** The peg game's solver. */
export const pegSolver: PegSolver = solverBothWays({
  solve: ({ board, goal }, position, search) => solve(board, position, finishOf(goal), search),
  shorten: ({ board, goal }, position, line, landed, spent) =>
    shortest(board, position, finishOf(goal), line, spent, landed),
  winCounter: (puzzle, spent, tables) =>
    centralCounter(puzzle, spent, tables) ?? searchingCounter(puzzle, spent, MAX_COUNTED_POSITIONS),
  generate: generatePegs,
  generateGraded: gradedPegs,
  grade: measurePegGrade,
  daily: dailyPegs,
  lessonFault: pegFault,
  searches: PEG_SEARCHES,
});
