/**
 * The pages that link one device to another.
 * @module
 */
import { addByLink, mayBeSomeoneElse, mergeByLink } from '../../players/devices/joining';
import { type DeviceLink, findLink, LINK_MS, normaliseCode } from '../../players/devices/links';
import { distinctNameOf } from '../../players/devices/namesakes';
import { playersOf } from '../../players/devices/switching';
import { codePage, joinPage, linkPage } from '../../views/you/subpages';
import { changePlayer } from '../http/change-player';
import type { Context, Routes } from '../http/context';
import { setFlash } from '../http/flash';
import { GuessLimiter } from '../http/guesses';
import { redirect, sendPage } from '../http/reply';
import { badForm, formOf, HttpError, queryOf } from '../http/request';
import type { Services } from '../services';
import { notGuest } from './guards';
import { requireRoom } from './players';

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

async function offerJoin(ctx: Context, link: DeviceLink): Promise<void> {
  const device = await ctx.device();
  const { viewer } = ctx;
  const { player } = device;
  const players = [...(await playersOf(device)), link.player];
  const [own, other] = [player, link.player].map((each) =>
    distinctNameOf(each, players, viewer.t('players.unnamed')),
  );
  const merges = !mayBeSomeoneElse(player, link.player);
  const isLinked = player.profile.value.devices > 1;
  sendPage(ctx, joinPage(viewer, codeOf(ctx), { own, other, merges, isLinked }));
}

/**
 * Merges the two players, and says whether it did. Two who may be different people are merged
 * only if the form says that they are the same.
 */
function tryMerge(ctx: Context, isSamePerson: boolean): Promise<boolean> {
  return ctx.updateDevice(async (device) => {
    const link = await findLink(notGuest(device).transaction, codeOf(ctx));
    if (!link || (!isSamePerson && mayBeSomeoneElse(device.player, link.player))) return false;
    return mergeByLink(device, codeOf(ctx), ctx.services.limits);
  });
}

function addLinkedPlayer(ctx: Context): Promise<void> {
  return changePlayer(ctx, async (device) => {
    // Another device may have used the link since this request found it.
    if (!(await addByLink(notGuest(device), codeOf(ctx)))) {
      throw new HttpError(404, { kind: 'you.badCode' });
    }
    requireRoom(device.others.length + 1);
  });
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
    const player = await ctx.player();
    if (link?.player.id === player.id) {
      redirect(ctx, link.used ? '/you' : `/you/link?code=${codeOf(ctx)}`);
    } else if (!link || link.used) await askForCode(ctx);
    else await offerJoin(ctx, link);
  });

  router.post('/you/join', async (ctx) => {
    const { action } = formOf(ctx, ['action']);
    if (action !== 'join' && action !== 'merge' && action !== 'add-player') throw badForm();
    const link = await guessLink(ctx);
    if (!link) return askForCode(ctx);
    if (link.used) {
      // This may be a repeat of the form that changed the device's player.
      ctx.ignoreTag();
      return (await ctx.player()).id === link.player.id ? showJoined(ctx) : askForCode(ctx);
    }
    const isApart = action === 'add-player' || (action === 'join' && queryOf(ctx, ['apart']).apart);
    if (isApart || !(await tryMerge(ctx, action === 'merge'))) await addLinkedPlayer(ctx);
    showJoined(ctx);
  });
}
