/**
 * Loads the data of each panel of the play page.
 * @module
 */
import { cachedAdvice } from '../../engine/coach/advice';
import { mistakeOf } from '../../engine/coach/review';
import type { Analysis } from '../../engine/core/analysis';
import { truncateLine } from '../../engine/core/line';
import { lessonStepOf } from '../../engine/lessons/lessons';
import { nextListing } from '../../engine/library/packs/packs';
import { currentOutcome, type Play, positionOf } from '../../engine/play/play';
import type { Player } from '../../players/player';
import { unlessFailed } from '../../solving/failure';
import { type Solver, VERDICT_MS } from '../../solving/solver';
import type { Caller } from '../../threads/caller';
import { viewOf } from '../../views/games';
import { evictionWarning } from '../../views/names';
import type { Panel } from '../../views/play/panel';
import { coachPanel, mistakeSearchPanel } from '../../views/play/panels/coach';
import { dailyPanel } from '../../views/play/panels/daily';
import { lessonPanel } from '../../views/play/panels/lesson';
import { packPanel } from '../../views/play/panels/pack';
import { tipPanel } from '../../views/play/panels/tip';
import { template, type Viewer } from '../../views/viewer';
import { groupPanel } from '../groups/panel';
import { dayTimes } from '../http/zone';
import { adviceOn } from './advice';

/** Who is looking at a game, and how. */
export interface RenderContext {
  player: Player;
  viewer: Viewer;
  solver: Solver;
  now: number;
  /** The caller is made on demand, because most clicks have no search to abort. */
  caller(): Caller;
  /** A whole page waits for the coach. A fragment leaves what is not known yet to a later request. */
  isPage: boolean;
  /** The address asks for the coach's longest search. */
  thinksLong: boolean;
}

const renderWarning = template<{ warning: string | undefined }>('parts/warning');

async function coach(context: RenderContext, play: Play): Promise<Panel> {
  const { player, viewer, solver, caller, isPage, thinksLong: afterLongSearch } = context;
  if (!player.preferences.get().coach) return {};
  const { puzzle } = play;
  const { selected } = play.screen;
  const position = positionOf(play);
  const advice =
    isPage || puzzle.lesson
      ? await adviceOn(solver, { puzzle, position, selected, afterLongSearch }, caller())
      : cachedAdvice(solver.cached(puzzle), puzzle, position, selected);
  return coachPanel(viewer, play, advice, afterLongSearch);
}

/** Marks the move that lost the game, once the player has been told of a loss. */
async function mistake(
  { viewer, solver, caller, isPage }: RenderContext,
  play: Play,
  coachSeesLoss?: boolean,
): Promise<Panel> {
  const { puzzle, current, screen } = play;
  const isLostNow = coachSeesLoss || currentOutcome(play) === 'lost';
  const lostBy = Math.min(screen.lostAt ?? Infinity, isLostNow ? current.cursor : Infinity);
  if (!lostBy || lostBy > current.line.moves.length) return {};
  const line = truncateLine(current.line, lostBy);
  const review =
    solver.cachedReview(puzzle, line) ??
    (isPage ? await unlessFailed(solver.review(puzzle, line, caller(), VERDICT_MS)) : undefined);
  const mistake = review && mistakeOf(review);
  return mistake || review?.lost === 0 ? { mistake } : mistakeSearchPanel(viewer, play, lostBy);
}

/** Warns, before the first move, if that move would evict another game. */
async function eviction({ player, viewer }: RenderContext, play: Play): Promise<Panel> {
  if (play.current.line.moves.length || play.earlier.length) return {};
  const warning = evictionWarning(viewer, await player.games.nextToEvict());
  return warning ? { slots: { warning: renderWarning(viewer, { warning }) } } : {};
}

async function daily(
  { player, viewer, solver, caller, now }: RenderContext,
  play: Play,
): Promise<Panel> {
  const { game, daily: date } = play.puzzle;
  return date
    ? dailyPanel(
        viewer,
        play,
        date,
        await solver.daily(game, date, caller()),
        player,
        dayTimes(viewer.zone, now),
      )
    : {};
}

/** A whole page knows where a win would lead, since that win may be played offline. */
async function pack({ player, viewer, isPage }: RenderContext, play: Play): Promise<Panel> {
  // A daily puzzle leads on to the other dailies instead.
  const leadsOn = (isPage || currentOutcome(play) === 'won') && !play.puzzle.daily;
  return packPanel(
    viewer,
    play.puzzle,
    leadsOn ? await nextListing(play.puzzle, player) : undefined,
  );
}

async function lesson({ viewer, solver, caller }: RenderContext, play: Play): Promise<Panel> {
  const step = lessonStepOf(play.puzzle);
  if (!step) return {};
  if (step.alone) return lessonPanel(viewer, step, play);
  const { line, cursor } = play.current;
  const position = positionOf(play);
  const analysis = await unlessFailed(
    solver.analyser(play.puzzle, VERDICT_MS, caller())(position, 'verdict'),
  );
  const before = analysis?.verdict === 'lost' ? line.positions[cursor - 1] : undefined;
  const assessment = await unlessFailed(solver.assess(step, position, before, caller()));
  return lessonPanel(viewer, step, play, analysis, assessment);
}

function tip({ player, viewer }: RenderContext, play: Play, others: Panel[]): Promise<Panel> {
  const { games, firstWin } = player.profile.value;
  const hasPar = others.some(({ heading }) => heading?.par);
  return tipPanel(viewer, play, { progress: player, hasPar, games, firstWin });
}

/** The analysis of the puzzle's start, if its game's view wants it and the page could show it. */
export async function analyseStart(
  { solver, caller, isPage }: RenderContext,
  { puzzle, current }: Play,
): Promise<Analysis | undefined> {
  if (!viewOf(puzzle).startWarning || (!isPage && current.cursor)) return undefined;
  return unlessFailed(solver.analyser(puzzle, VERDICT_MS, caller())(puzzle.start, 'full'));
}

/** Every panel of a game. `start` is what {@link analyseStart} found. */
export async function panelsOf(
  context: RenderContext,
  play: Play,
  start?: Analysis,
): Promise<Panel[]> {
  const coaching = await coach(context, play);
  const panels = [
    { startWarning: start && viewOf(play.puzzle).startWarning?.(play.puzzle, start) },
    coaching,
    await mistake(context, play, coaching.isLost),
    await daily(context, play),
    await eviction(context, play),
    // A listed puzzle's par replaces that of a daily, and a lesson's way on replaces the pack's.
    await pack(context, play),
    await lesson(context, play),
    await groupPanel(context.viewer, context.player, play.puzzle),
  ];
  return [...panels, await tip(context, play, panels)];
}
