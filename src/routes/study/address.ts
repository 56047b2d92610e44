/**
 * Reads the address of a replay, on its own page or in a frame.
 *
 * @module
 */
import type { Request, Response } from 'express';
import { parseInRange } from '../../engine/address';
import type { GameName } from '../../engine/games/names';
import { Solver } from '../../solving/solver';
import { PACE, type Replay } from '../../views/study/replay/steps';
import { lineOf, puzzleOf } from '../http/puzzle';
import { countOf, queryOf, required } from '../http/request';

/** What a replay's address says. */
export async function replayOf(
  req: Request,
  res: Response,
  game: GameName,
  solver: Solver,
): Promise<Replay> {
  const puzzle = await puzzleOf(req, res, game, solver);
  const line = lineOf(req, puzzle);
  const last = line.moves.length;
  const step = countOf(req, 'step', last) ?? 0;
  return {
    puzzle,
    line,
    step,
    solutionFrom: countOf(req, 'solution', last),
    pace: required(parseInRange(queryOf(req, ['pace']), 'pace', PACE)) ?? PACE.default,
    isPlaying: countOf(req, 'auto', 1) === 1 && step < last,
  };
}

/** The step that the page showed, if htmx's Back, Next or Play was pressed on it. */
export function stepBefore(req: Request, { line, step, isPlaying }: Replay): number | undefined {
  const source = req.get('HX-Source');
  const wentOn = source === 'a#next' || (source === 'a#auto' && isPlaying);
  if (wentOn && step > 0) return step - 1;
  return source === 'a#prev' && step < line.moves.length ? step + 1 : undefined;
}
