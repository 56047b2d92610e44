/**
 * Sends a game as a whole page, as the fragment that htmx swaps in, or as a snapshot.
 * @module
 */
import type { Analysis } from '../../engine/core/analysis';
import type { Puzzle } from '../../engine/core/puzzle';
import { defaultPuzzle } from '../../engine/games';
import { GAME_NAMES, HOME_GAME } from '../../engine/games/names';
import { resultKeyOf } from '../../engine/lessons/lessons';
import { withRefusal } from '../../engine/play/play';
import type { Player } from '../../players/player';
import { unlessFailed } from '../../threads/errors';
import { VERDICT_MS } from '../../solving/solver';
import { motionBetween } from '../../views/board/motion';
import { viewOf } from '../../views/games';
import { playUrl } from '../../views/links';
import { liveHtml, postingHtml } from '../../views/play/live';
import { playPage } from '../../views/play/page';
import type { DailyProgress } from '../../views/play/page-data';
import { type Snapshot, snapshotHtml, snapshotOf } from '../../views/play/snapshot';
import { triesUpdateHtml } from '../../views/play/tries';
import type { Context } from '../http/context';
import { SIGNED_OUT } from '../http/player';
import { sendHtml, sendPage, sendText } from '../http/reply';
import { wantsFragment } from '../http/request';
import { factsOf, onwardOf } from './facts';
import { isFoldOpen } from './fold';
import { notesOn } from './notes';
import type { PressResult } from './press';

async function dailyProgressOf(
  { streaks, results }: Player,
  puzzle: Puzzle,
): Promise<DailyProgress | undefined> {
  if (!puzzle.daily) return undefined;
  const runs = await Promise.all(GAME_NAMES.map(async (game) => [game, await streaks.runs(game)]));
  return { runs: Object.fromEntries(runs), best: await results.ofDaily(puzzle, puzzle.daily) };
}

/** The analysis of the puzzle's start, if its game's view wants it. */
async function analyseStart(ctx: Context, puzzle: Puzzle): Promise<Analysis | undefined> {
  if (!viewOf(puzzle).startWarning) return undefined;
  return unlessFailed(
    ctx.services.solver.analyser(puzzle, VERDICT_MS, ctx.caller)(puzzle.start, 'full'),
  );
}

/** Sends a game in the form that the request asks for. The reason for a stale press is shown, but was not saved. */
export async function sendGame(ctx: Context, result: PressResult): Promise<void> {
  const { before, stale, conflict } = result;
  const { player, viewer } = await ctx.visitor();
  const isUnchanged = before === result.play;
  const isSignedOut = isUnchanged && (await ctx.device()).isSignedOut;
  const refusal = isSignedOut ? SIGNED_OUT : stale && { kind: `stale.${stale}` as const };
  const play = refusal ? withRefusal(result.play, refusal) : result.play;
  const { puzzle } = play;
  const state = {
    play,
    notes: await notesOn(ctx, play),
    daily: await dailyProgressOf(player, puzzle),
  };
  const snapshot = async (): Promise<Snapshot> =>
    snapshotOf(viewer, state, await player.games.ledgerOf(puzzle), !!(conflict ?? stale));

  if (!wantsFragment(ctx)) {
    const start = await analyseStart(ctx, puzzle);
    const facts = {
      ...(await factsOf(ctx, puzzle, start)),
      onward: await onwardOf(ctx, puzzle),
      best: await player.results.best(resultKeyOf(puzzle)),
    };
    const data = { ...state, facts, isFoldOpen: isFoldOpen(ctx) };
    const isHome = ctx.req.path === '/' && puzzle.query === defaultPuzzle(HOME_GAME).query;
    return sendPage(ctx, playPage(viewer, data, await snapshot(), isHome, start));
  }
  // The page's script asks for the snapshot alone once it draws the game itself, and for both until then.
  const wanted = ctx.req.get('HX-Snapshot');
  if (wanted === 'true') {
    ctx.res.set('HX-Snapshot', 'true');
    return sendText(ctx, 'application/json', JSON.stringify(await snapshot()));
  }
  // This tells the script to drop the forms that htmx has queued behind this one.
  if (stale) ctx.res.set('HX-Stale', stale);
  // After midnight, a reload of /GAME/daily would bring another puzzle.
  if (puzzle.daily && puzzle.daily !== viewer.today)
    ctx.res.set('HX-Replace-Url', viewer.url(playUrl(puzzle)));
  const facts = await factsOf(
    ctx,
    puzzle,
    play.current.cursor ? undefined : await analyseStart(ctx, puzzle),
  );
  const posting = postingHtml(viewer, play);
  const live = liveHtml(viewer, { ...state, facts, motion: motionBetween(before, play) }, posting);
  // The earlier tries are long and seldom change, so they are sent only when they may have.
  const hasSameTries = !isUnchanged && play.earlier === before.earlier;
  const tries = hasSameTries ? '' : triesUpdateHtml(viewer, play, posting);
  sendHtml(ctx, live + (wanted ? snapshotHtml(await snapshot()) : '') + tries);
}
