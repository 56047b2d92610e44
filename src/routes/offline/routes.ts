/**
 * What a device needs in order to open the site with no connection.
 *
 * @module
 */
import { puzzleAt, withQuiz } from '../../engine/address';
import type { Puzzle } from '../../engine/core/puzzle';
import { GAME_NAMES } from '../../engine/games/names';
import { LESSON_STEPS, lessonStepOf } from '../../engine/lessons/lessons';
import { listingOf, nextListing } from '../../engine/library/packs/packs';
import { Player } from '../../players/player';
import { unlessFailed } from '../../threads/errors';
import { offlinePage } from '../../views/offline/page';
import { nextTasks } from '../groups/panel';
import type { Routes } from '../http/context';
import { sendPage } from '../http/reply';
import { queryOf } from '../http/request';
import { nextPuzzles } from '../next/puzzles';
import type { Services } from '../services';

/** How many of a device's recent games are listed, and how many puzzles of their pack. */
const MAX_RECENT = 6;
const PACK_AHEAD = 3;
/** How many suggested puzzles of each game are listed. */
const SUGGESTED_AHEAD = 4;

/** The next puzzles of the pack that the latest listed one of these games is in. */
async function nextInPack(recent: readonly Puzzle[], player: Player): Promise<Puzzle[]> {
  const next: Puzzle[] = [];
  let last = recent.find(({ key, lesson, grade }) => !lesson && !grade && listingOf(key));
  const played = last;
  while (last && next.length < PACK_AHEAD) {
    last = (await nextListing(last, player))?.puzzle;
    if (last) next.push(withQuiz(last, played));
  }
  return next;
}

/** The steps that follow the latest lesson step among these games. */
function nextInLessons(recent: readonly Puzzle[]): Puzzle[] {
  const step = recent.map(lessonStepOf).find(Boolean);
  if (!step) return [];
  const following = LESSON_STEPS.slice(LESSON_STEPS.indexOf(step) + 1);
  return following.slice(0, PACK_AHEAD).map(({ puzzle }) => puzzle);
}

/** Adds the service worker, and the page that lists what it has cached. */
export function offlineRoutes(router: Routes, services: Services): void {
  const { contents, paths } = services.assets;

  // Its address cannot have a hash, and must lie above all of the pages that it serves.
  router.get('/service-worker.js', (ctx) => {
    ctx.res
      .set('Cache-Control', 'no-cache')
      .type('js')
      .send(contents.get(paths['service-worker.js']));
  });

  router.get('/offline', async (ctx) => {
    const { player, viewer } = await ctx.visitor();
    // `recent` are the games last played on the device. `open` is on its screen, perhaps unplayed.
    const { recent: played = '', open = '' } = queryOf(ctx, ['recent', 'open']);
    const addresses = [...played.split(' ', MAX_RECENT), ...Object.values(viewer.lastPlayed), open];
    const recent = addresses
      .flatMap((address) => puzzleAt(address) ?? [])
      .filter(({ key }, at, all) => all.findIndex((each) => each.key === key) === at);
    const suggested = await Promise.all(
      GAME_NAMES.map((game) => unlessFailed(nextPuzzles(ctx, player, game, SUGGESTED_AHEAD, true))),
    );
    const next = {
      suggested: suggested.flatMap((puzzles) => puzzles ?? []),
      tasks: await nextTasks(player, recent),
      pack: await nextInPack(recent, player),
      lessons: nextInLessons(recent),
    };
    sendPage(ctx, offlinePage(viewer, recent, next));
  });
}
