/**
 * The pages that link one device to another.
 * @module
 */
import { type DeviceLink, findLink, LINK_MS, normaliseCode } from '../../players/devices/links';
import { join } from '../../players/devices/sharing';
import { codePage, joinPage, linkPage } from '../../views/you/subpages';
import type { Context, Routes } from '../http/context';
import { setFlash } from '../http/flash';
import { GuessLimiter } from '../http/guesses';
import { redirect, sendPage } from '../http/reply';
import { queryOf, requireAction } from '../http/request';
import type { Services } from '../services';
import { notGuest } from './guards';

/** How many wrong codes one address may try while a link lasts. */
const MAX_GUESSES = 20;

function codeOf(ctx: Context): string {
  return normaliseCode(queryOf(ctx, ['code']).code ?? '');
}

function showJoined(ctx: Context): void {
  setFlash(ctx, 'joined');
  redirect(ctx, '/you');
}

async function askForCode(ctx: Context): Promise<void> {
  const { viewer } = await ctx.visitor();
  if (codeOf(ctx)) ctx.res.status(404);
  sendPage(ctx, codePage(viewer, codeOf(ctx)));
}

/** Adds `/you/link`, which shows a code, and `/you/join`, which takes one. */
export function linkRoutes(router: Routes, services: Services): void {
  const { players } = services;
  const guesses = new GuessLimiter(
    { most: MAX_GUESSES, windowMs: LINK_MS, refusal: { kind: 'you.tooManyGuesses' } },
    services.now,
  );

  async function guessLink(ctx: Context): Promise<DeviceLink | undefined> {
    const code = codeOf(ctx);
    return code ? guesses.guess(ctx, () => findLink(players.read(), code)) : undefined;
  }

  // A link is shown only to the player who made it, so this page cannot be used to guess codes.
  router.get('/you/link', async (ctx) => {
    const { player, viewer } = await ctx.visitor();
    const link = await findLink(players.read(), codeOf(ctx));
    if (link?.player.id !== player.id) redirect(ctx, '/you');
    else if (link.used) showJoined(ctx);
    else sendPage(ctx, linkPage(viewer, codeOf(ctx)));
  });

  router.get('/you/join', async (ctx) => {
    const link = await guessLink(ctx);
    const { player, viewer } = await ctx.visitor();
    if (link?.player.id === player.id) {
      redirect(ctx, link.used ? '/you' : `/you/link?code=${codeOf(ctx)}`);
    } else if (!link || link.used) await askForCode(ctx);
    else sendPage(ctx, joinPage(viewer, codeOf(ctx), player.profile.value.devices));
  });

  router.post('/you/join', async (ctx) => {
    requireAction(ctx, 'join');
    const isJoined =
      (await guessLink(ctx)) &&
      (await ctx.updateDevice((device) => join(notGuest(device), codeOf(ctx), services.limits)));
    return isJoined ? showJoined(ctx) : askForCode(ctx);
  });
}
