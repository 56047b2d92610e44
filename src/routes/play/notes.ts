/**
 * Finds out what the play page says of the position on its board. A whole page waits for the
 * searches. The reply to a press leaves what is not known yet to a later request.
 *
 * @module
 */
import { cachedAdvice } from '../../engine/coach/advice';
import { mistakeOf } from '../../engine/coach/review';
import { truncateLine } from '../../engine/core/line';
import { lessonStepOf, resultKeyOf } from '../../engine/lessons/lessons';
import { gradeOf } from '../../engine/next/first-tries';
import { standingOf } from '../../engine/next/rating';
import { currentOutcome, type Play, positionOf } from '../../engine/play/play';
import type { Player } from '../../players/player';
import { unlessFailed } from '../../threads/errors';
import { VERDICT_MS } from '../../solving/solver';
import type { LessonFindings } from '../../views/lessons/panel';
import { evictionWarning } from '../../views/names';
import { coachNotes, mistakeLoaderHtml } from '../../views/play/coach';
import type { CoachNotes, PositionNotes } from '../../views/play/page-data';
import { endingTipHtml } from '../../views/play/tip';
import type { Context } from '../http/context';
import { thinksLong, wantsFragment } from '../http/request';
import { remedyFor } from '../next/lesson';
import { adviceOn } from './advice';
import { onwardOf, parOf } from './facts';

async function askCoach(ctx: Context, play: Play): Promise<CoachNotes> {
  const { solver } = ctx.services;
  const { puzzle } = play;
  const { selected } = play.screen;
  const position = positionOf(play);
  const isPage = !wantsFragment(ctx);
  const afterLongSearch = isPage && thinksLong(ctx);
  const advice =
    isPage || puzzle.lesson
      ? await adviceOn(solver, { puzzle, position, selected, afterLongSearch }, ctx.caller)
      : cachedAdvice(solver.cached(puzzle), puzzle, position, selected);
  return coachNotes(ctx.viewer, play, advice, afterLongSearch);
}

/** The move that lost the game, once the player has been told of a loss. */
async function findMistake(ctx: Context, play: Play, coach?: CoachNotes): Promise<PositionNotes> {
  const { solver } = ctx.services;
  const { puzzle, current, screen } = play;
  const isLostNow = coach?.isLost || currentOutcome(play) === 'lost';
  const lostBy = Math.min(screen.lostAt ?? Infinity, isLostNow ? current.cursor : Infinity);
  if (!lostBy || lostBy > current.line.moves.length) return {};
  const line = truncateLine(current.line, lostBy);
  const review =
    solver.cachedReview(puzzle, line) ??
    (wantsFragment(ctx)
      ? undefined
      : await unlessFailed(solver.review(puzzle, line, ctx.caller, VERDICT_MS)));
  const mistake = review && mistakeOf(review);
  if (mistake || review?.lost === 0) return { mistake };
  return { mistakeLoader: mistakeLoaderHtml(ctx.viewer, play, lostBy) };
}

/** Whether a quick search proves that the puzzle could never be won. */
async function isLostFromStart(ctx: Context, { puzzle }: Play): Promise<boolean> {
  const analyse = ctx.services.solver.analyser(puzzle, 0, ctx.caller);
  return (await unlessFailed(analyse(puzzle.start, 'verdict')))?.verdict === 'lost';
}

/** How the player is doing in a guided step of a lesson. */
async function assessLesson(ctx: Context, play: Play): Promise<LessonFindings | undefined> {
  const { solver } = ctx.services;
  const { puzzle, current } = play;
  const step = lessonStepOf(puzzle);
  if (!step || step.alone) return undefined;
  const position = positionOf(play);
  const analysis = await unlessFailed(
    solver.analyser(puzzle, VERDICT_MS, ctx.caller)(position, 'verdict'),
  );
  const isLost = analysis?.verdict === 'lost';
  const before = isLost ? current.line.positions[current.cursor - 1] : undefined;
  const { fault, isOffPlan } =
    (await unlessFailed(solver.assess(step, position, before, ctx.caller))) ?? {};
  return {
    isLost,
    isOffPlan,
    move: analysis?.line[0],
    fault: fault && { text: ctx.viewer.say(fault.message, puzzle), cells: fault.cells },
  };
}

/** The level that a won game raised the player to, if it is their latest first try and did. */
async function newLevelOf(player: Player, { puzzle, effort }: Play): Promise<number | undefined> {
  if (effort.tries > 1 || !gradeOf(puzzle)) return undefined;
  const { tries } = await player.ratings.record(puzzle.game);
  if (tries.at(-1)?.key !== puzzle.key) return undefined;
  const { level } = standingOf(tries);
  return level > standingOf(tries.slice(0, -1)).level ? level : undefined;
}

/** The notes that only a finished game has. */
async function endingNotes(ctx: Context, play: Play, isWon: boolean): Promise<PositionNotes> {
  const { player, viewer } = await ctx.visitor();
  const { puzzle } = play;
  const { games, firstWin } = player.profile.value;
  const hasPar = isWon && (await parOf(ctx, puzzle)) !== undefined;
  const isHopeless = !isWon && (await isLostFromStart(ctx, play));
  return {
    tip: await endingTipHtml(viewer, play, {
      progress: player,
      hasPar,
      isHopeless,
      remedy: await remedyFor(player, play),
      games,
      firstWin,
    }),
    best: isWon ? await player.results.best(resultKeyOf(puzzle)) : undefined,
    newLevel: isWon ? await newLevelOf(player, play) : undefined,
    onward: await onwardOf(ctx, puzzle),
  };
}

/** All of the notes on a game's position. */
export async function notesOn(ctx: Context, play: Play): Promise<PositionNotes> {
  const { player, viewer } = await ctx.visitor();
  const outcome = currentOutcome(play);
  const coach = viewer.preferences.coach ? await askCoach(ctx, play) : undefined;
  const isUnplayed = !play.current.line.moves.length && !play.earlier.length;
  return {
    coach,
    lesson: await assessLesson(ctx, play),
    warning: isUnplayed ? evictionWarning(viewer, await player.games.nextToEvict()) : undefined,
    ...(outcome !== 'playing' && (await endingNotes(ctx, play, outcome === 'won'))),
    ...(await findMistake(ctx, play, coach)),
  };
}
