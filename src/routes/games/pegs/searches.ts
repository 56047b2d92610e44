/**
 * The peg game's own searches, with the types of their results.
 * @module
 */
import type { Request, Response } from 'express';
import { ok, refuse } from '../../../engine/core/result';
import type { Position } from '../../../engine/core/rules';
import type { PegPuzzle } from '../../../engine/games/pegs/puzzle';
import type { PEG_SEARCHES } from '../../../engine/games/pegs/solver';
import type { JobOptions } from '../../../solving/queue';
import type { Solver } from '../../../solving/solver';
import { puzzleOf } from '../../http/puzzle';
import { required } from '../../http/request';

type Searches = typeof PEG_SEARCHES;

/** Runs one of the searches on another thread. There is no result if it timed out in the queue. */
export function searchPegs<Name extends keyof Searches>(
  solver: Solver,
  name: Name,
  puzzle: PegPuzzle,
  position: Position,
  options: JobOptions,
): Promise<ReturnType<Searches[Name]> | undefined> {
  return solver.gameSearch(name, puzzle, position, options) as Promise<ReturnType<Searches[Name]>>;
}

/** The peg puzzle that the address names. */
export function pegPuzzleOf(req: Request, res: Response, solver: Solver): Promise<PegPuzzle> {
  return puzzleOf(req, res, 'pegs', solver) as Promise<PegPuzzle>;
}

/** The same, for a page that has no meaning in reverse play, and so refuses it. */
export async function forwardPuzzleOf(
  req: Request,
  res: Response,
  solver: Solver,
): Promise<PegPuzzle> {
  const puzzle = await pegPuzzleOf(req, res, solver);
  return required(puzzle.reverse ? refuse({ kind: 'address.forwardOnly' }) : ok(puzzle));
}
