/**
 * Loads what the play page shows of a puzzle, whatever is on its board.
 * @module
 */
import { withQuiz } from '../../engine/address';
import type { Analysis } from '../../engine/core/analysis';
import type { Puzzle } from '../../engine/core/puzzle';
import type { Par } from '../../engine/core/score';
import { defaultPuzzle } from '../../engine/games';
import { HOME_GAME } from '../../engine/games/names';
import { lessonStepOf } from '../../engine/lessons/lessons';
import { nextListing } from '../../engine/library/packs/packs';
import { parSourceOf } from '../../engine/library/pars';
import { gradeOf } from '../../engine/next/first-tries';
import { viewOf } from '../../views/games';
import { lessonFacts, linkAfterStep } from '../../views/lessons/facts';
import { playUrl } from '../../views/links';
import { puzzleName, shortPuzzleName } from '../../views/names';
import type { OnwardLink, PuzzleFacts } from '../../views/play/page-data';
import { playingTipHtml } from '../../views/play/tip';
import { taskOf } from '../groups/panel';
import type { Context } from '../http/context';

/** The puzzle's par, if it has one. */
export async function parOf(ctx: Context, puzzle: Puzzle): Promise<Par | undefined> {
  const { game, daily } = puzzle;
  const stored = parSourceOf(puzzle)?.par;
  if (stored || !daily) return stored;
  return (await ctx.services.solver.daily(game, daily, ctx.caller)).par;
}

/**
 * Where a win leads: on in a group's work, else in a lesson, else in a pack. It is empty for a daily
 * or a suggested puzzle, and at the end of a pack. The ending then offers a daily or `/GAME/next`.
 */
export async function onwardOf(ctx: Context, puzzle: Puzzle): Promise<OnwardLink[]> {
  const { player, viewer } = await ctx.visitor();
  const task = await taskOf(viewer, player, puzzle);
  if (task) return task.onward;
  const step = lessonStepOf(puzzle);
  if (step) return [linkAfterStep(viewer, step, puzzle)];
  const next = !puzzle.daily && !puzzle.grade && (await nextListing(puzzle, player))?.puzzle;
  if (!next) return [];
  const name = viewer.t('ending.next', { name: puzzleName(viewer, next) });
  return [{ name, url: playUrl(withQuiz(next, puzzle)) }];
}

/** The facts of a puzzle, less where a win leads. `start` is the analysis of its start, if that was made. */
export async function factsOf(
  ctx: Context,
  puzzle: Puzzle,
  start?: Analysis,
): Promise<PuzzleFacts> {
  const { player, viewer } = await ctx.visitor();
  const step = lessonStepOf(puzzle);
  const par = await parOf(ctx, puzzle);
  const { firstWin, groups = [] } = player.profile.value;
  const isHome = !step && puzzle.key === defaultPuzzle(HOME_GAME).key;
  return {
    isHome,
    isNewcomer: isHome && !firstWin && !groups.length,
    caption: shortPuzzleName(viewer, puzzle),
    par,
    grade: gradeOf(puzzle),
    startWarning: start && viewOf(puzzle).startWarning?.(puzzle, start),
    onward: [],
    lesson: step && lessonFacts(viewer, step, puzzle),
    task: (await taskOf(viewer, player, puzzle))?.html,
    tip: par && !firstWin ? playingTipHtml(viewer) : undefined,
  };
}
