/**
 * The pages that link one device to another.
 * @module
 */
import { type DeviceLink, findLink, LINK_MS, normaliseCode } from '../../players/devices/links';
import { join } from '../../players/devices/sharing';
import { codePage, joinPage } from '../../views/you/confirm';
import { linkPage } from '../../views/you/link';
import type { Context, Routes } from '../http/context';
import { GuessLimiter } from '../http/guesses';
import { redirect, sendPage } from '../http/reply';
import { formOf, HttpError, queryOf } from '../http/request';
import type { Services } from '../services';
import { unlessGuest } from './guards';
import { redirectWithNotice } from './notices';

/** How many wrong codes one address may try while a link lasts. */
const MAX_GUESSES = 20;

function codeOf(ctx: Context): string {
  return normaliseCode(queryOf(ctx, ['code']).code ?? '');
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

  async function askForCode(ctx: Context): Promise<void> {
    const { viewer } = await ctx.visitor();
    const code = codeOf(ctx);
    ctx.res.status(code ? 404 : 200);
    sendPage(ctx, codePage(viewer, code));
  }

  // Only its maker sees a link here, so this page tells a guesser nothing.
  router.get('/you/link', async (ctx) => {
    const { player, viewer } = await ctx.visitor();
    const link = await findLink(players.read(), codeOf(ctx));
    if (link?.player.id !== player.id) redirect(ctx, '/you');
    else if (link.used) redirectWithNotice(ctx, 'joined');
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
    const { action } = formOf(ctx, ['action']);
    if (action !== 'join') throw new HttpError(400, { kind: 'you.badForm' });
    const code = codeOf(ctx);
    const link = await guessLink(ctx);
    if (
      link &&
      (await ctx.updateDevice(unlessGuest((device) => join(device, code, services.limits))))
    ) {
      redirectWithNotice(ctx, 'joined');
    } else await askForCode(ctx);
  });
}
