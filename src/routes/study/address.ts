/**
 * Reads the address of a replay, on its own page or in a frame.
 *
 * @module
 */
import { parseInRange } from '../../engine/address';
import type { GameName } from '../../engine/games/names';
import { PACE, type Replay } from '../../views/study/replay/steps';
import type { Context } from '../http/context';
import { lineOf, puzzleOf } from '../http/puzzle';
import { countOf, queryOf, required } from '../http/request';

/** What a replay's address says. */
export async function replayOf(ctx: Context, game: GameName): Promise<Replay> {
  const puzzle = await puzzleOf(ctx, game);
  const line = lineOf(ctx, puzzle);
  const last = line.moves.length;
  const step = countOf(ctx, 'step', last) ?? 0;
  return {
    puzzle,
    line,
    step,
    solutionFrom: countOf(ctx, 'solution', last),
    pace: required(parseInRange(queryOf(ctx, ['pace']), 'pace', PACE)) ?? PACE.default,
    isPlaying: countOf(ctx, 'auto', 1) === 1 && step < last,
  };
}

/** The step that the page showed, if htmx's Back, Next or Play was pressed on it. */
export function stepBefore(ctx: Context, { line, step, isPlaying }: Replay): number | undefined {
  const source = ctx.req.get('HX-Source');
  const wentOn = source === 'a#next' || (source === 'a#auto' && isPlaying);
  if (wentOn && step > 0) return step - 1;
  return source === 'a#prev' && step < line.moves.length ? step + 1 : undefined;
}
