/**
 * The peg game's own searches, with the types of their results.
 * @module
 */
import type { Position } from '../../../engine/core/rules';
import { parseReverse } from '../../../engine/games/pegs/address';
import type { PegPuzzle } from '../../../engine/games/pegs/puzzle';
import type { PEG_SEARCHES } from '../../../engine/games/pegs/solver';
import type { Solver } from '../../../solving/solver';
import type { JobOptions } from '../../../threads/queue';
import type { Context } from '../../http/context';
import { puzzleOf } from '../../http/puzzle';
import { HttpError, queryOf, required } from '../../http/request';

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
export function pegPuzzleOf(ctx: Context): Promise<PegPuzzle> {
  return puzzleOf(ctx, 'pegs') as Promise<PegPuzzle>;
}

/** Refuses an address that asks for reverse play, on a page that knows only forward play. */
export function requireForward(ctx: Context): void {
  if (required(parseReverse(queryOf(ctx, ['play']))))
    throw new HttpError(400, { kind: 'address.forwardOnly' });
}
