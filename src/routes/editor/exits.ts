/**
 * The two ways out of an editor: playing its puzzle, and seeing it solved.
 * @module
 */
import { findBestLine } from '../../engine/coach/best-line';
import { verdictMessage } from '../../engine/coach/hints';
import type { Message } from '../../engine/core/message';
import type { Puzzle } from '../../engine/core/puzzle';
import type { Result } from '../../engine/core/result';
import { normalise } from '../../engine/core/text';
import { unlessFailed } from '../../threads/errors';
import { SOLUTION_MS } from '../../solving/solver';
import { playUrl, replayUrl } from '../../views/links';
import { runCommand } from '../play/press';
import type { Context } from '../http/context';

const EXITS = ['play', 'solution'] as const;

/** The value of an editor's `action` that leads out of it. */
export type EditorExit = (typeof EXITS)[number];

/** The way out that an action names, if it names one. */
export function parseExit(action: string): EditorExit | undefined {
  return EXITS.find((name) => name === normalise(action));
}

/** Leaves an editor. Gives the path to go to, or why there is no puzzle or no solution. */
export async function leaveEditor(
  ctx: Context,
  made: Result<Puzzle>,
  exit: EditorExit,
): Promise<string | Message> {
  if (!made.ok) return made.reason;
  const puzzle = made.value;
  if (exit === 'play') {
    await ctx.updatePlayer((player) => runCommand(player, puzzle, { type: 'playFromEditor' }));
    return playUrl(puzzle);
  }
  const { solver } = ctx.services;
  const analysis = await unlessFailed(
    findBestLine(puzzle, (each, depth) =>
      solver.advise(each, each.start, 0, depth, SOLUTION_MS, ctx.caller),
    ),
  );
  if (!analysis) return { kind: 'verdict.failed' };
  if (!analysis.line.length || analysis.verdict === 'unknown')
    return verdictMessage(puzzle, puzzle.start, analysis);
  await ctx.updatePlayer((player) => runCommand(player, puzzle, { type: 'solveInEditor' }));
  return replayUrl(puzzle, analysis.line, 0, 0);
}
