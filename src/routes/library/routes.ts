/**
 * The pages that list puzzles: the overview, the packs, the lessons, and the calendars of daily puzzles.
 * @module
 */
import { dayOf } from '../../engine/core/dates';
import { quote } from '../../engine/core/message';
import type { Daily } from '../../engine/core/solver';
import { normalise } from '../../engine/core/text';
import { GAME_NAMES } from '../../engine/games/names';
import { stepsDone } from '../../engine/lessons/lessons';
import { PACKS } from '../../engine/library/packs/packs';
import { MAX_GAMES } from '../../players/eviction';
import { lessonsPage } from '../../views/lessons/page';
import { archivePage } from '../../views/library/archive';
import { packUrl } from '../../views/library/links';
import { inProgressPage, libraryPage } from '../../views/library/overview';
import { packPage } from '../../views/library/pack';
import { todayPage } from '../../views/library/today';
import { friendsTables } from '../groups/today';
import type { Context, Routes } from '../http/context';
import { sendPage } from '../http/reply';
import { countOf, HttpError, queryOf } from '../http/request';
import type { Services } from '../services';
import { prospectsOf } from './prospects';

/** Reads `YYYY-MM`, with or without the month's leading nought. */
function monthOf(text: string): string {
  const month = normalise(text).replace(/-(\d)$/, '-0$1');
  if (!Number.isNaN(dayOf(`${month}-01`))) return month;
  throw new HttpError(400, { kind: 'daily.badMonth', text: quote(text) });
}

/** Adds the library's pages. */
export function libraryRoutes(router: Routes, services: Services): void {
  const { solver } = services;

  /** The lists are shown even while no thread can make today's puzzles. */
  function dailiesOf(date: string, ctx: Context): Promise<(Daily | undefined)[]> {
    return Promise.all(
      GAME_NAMES.map((game) => solver.daily(game, date, ctx.caller).catch(() => undefined)),
    );
  }

  router.get('/today', async (ctx) => {
    const { player, viewer } = await ctx.visitor();
    const dailies = await dailiesOf(viewer.today, ctx);
    const friends = await friendsTables(viewer, player, solver);
    sendPage(ctx, await todayPage(viewer, player, dailies, await prospectsOf(ctx), friends));
  });

  router.get('/puzzles', async (ctx) => {
    const { player, viewer } = await ctx.visitor();
    const dailies = await dailiesOf(viewer.today, ctx);
    sendPage(ctx, await libraryPage(viewer, player, dailies, await prospectsOf(ctx)));
  });

  router.get('/puzzles/in-progress', async (ctx) => {
    const { player, viewer } = await ctx.visitor();
    const skip = countOf(ctx, 'skip', MAX_GAMES) ?? 0;
    sendPage(ctx, await inProgressPage(viewer, player, skip));
  });

  // A lesson's step is an ordinary play page, so only the list is here.
  router.get('/learn', async (ctx) => {
    const { player, viewer } = await ctx.visitor();
    sendPage(ctx, lessonsPage(viewer, await stepsDone(player)));
  });

  for (const pack of PACKS) {
    router.get(packUrl(pack), async (ctx) => {
      const { player, viewer } = await ctx.visitor();
      const begun = await Promise.all(
        pack.listings.map(({ puzzle }) => player.games.isBegun(puzzle)),
      );
      sendPage(ctx, packPage(viewer, pack, await player.results.of(pack.listings), begun));
    });
  }

  for (const game of GAME_NAMES) {
    router.get(`/${game}/archive`, async (ctx) => {
      const { player, viewer } = await ctx.visitor();
      const month = monthOf(queryOf(ctx, ['month']).month || viewer.today.slice(0, 7));
      sendPage(ctx, await archivePage(viewer, game, month, player));
    });
  }
}
