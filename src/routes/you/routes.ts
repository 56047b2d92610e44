/**
 * The player's own page: results, settings, devices, export, import and erasing.
 * @module
 */
import type { Message } from '../../engine/core/message';
import { makeLink } from '../../players/devices/links';
import { erase, leave, signOthersOut } from '../../players/devices/sharing';
import { erasePage, removePage, signOutPage } from '../../views/you/confirm';
import { type Notice, NOTICES, youPage } from '../../views/you/you';
import type { Context, Routes } from '../http/context';
import { setFlash, takeFlash } from '../http/flash';
import { SIGNED_OUT } from '../http/player';
import { redirect, sendPage } from '../http/reply';
import { formOf, HttpError } from '../http/request';
import { chosenZoneOf, forgetZone } from '../http/zone';
import type { Services } from '../services';
import { exportRoutes } from './export';
import { importFile } from './import';
import { unlessGuest, unlessGuestOrSignedOut } from './guards';
import { linkRoutes } from './link';
import { redirectWithNotice } from './notices';
import { addPlayer, choosePlayer, playersStateOf, removePresentPlayer, rename } from './players';
import { saveSettings } from './settings';

/** Adds `/you` and the pages under it. */
export function youRoutes(router: Routes, services: Services): void {
  async function show(ctx: Context, message?: Message): Promise<void> {
    const device = await ctx.device();
    const { player } = device;
    const { viewer } = ctx;
    const page = await youPage(viewer, player, {
      now: services.now(),
      devices: player.profile.value.devices,
      players: await playersStateOf(device),
      chosenZone: chosenZoneOf(ctx, player),
      message: message ?? (device.isSignedOut ? SIGNED_OUT : undefined),
      refused: ctx.res.statusCode !== 200,
    });
    sendPage(ctx, page);
  }

  /** Does what the form asks, and gives the page to go to. */
  async function act(ctx: Context): Promise<string> {
    function done(notice: Notice): string {
      setFlash(ctx, notice);
      return '/you';
    }
    if (ctx.req.is('multipart/form-data')) return importFile(ctx).then(() => done('imported'));
    const { action, player } = formOf(ctx, ['action', 'player']);
    if (player !== undefined) return choosePlayer(ctx, player).then(() => '/you');
    switch (action) {
      case 'add-player':
        return addPlayer(ctx).then(() => '/you');
      case 'rename':
        await ctx.updateDevice(unlessGuest((device) => rename(ctx, device)));
        return done('saved');
      case 'remove-player':
        return removePresentPlayer(ctx).then(() => done('removed'));
      case 'settings':
        return saveSettings(ctx).then(() => done('saved'));
      case 'link':
        return `/you/link?code=${await ctx.updateDevice(unlessGuest(makeLink))}`;
      case 'leave':
        return ctx
          .updateDevice(services.addressQuota.counting(ctx, unlessGuestOrSignedOut(leave)))
          .then(() => done('left'));
      case 'sign-out':
        return ctx
          .updateDevice(unlessGuestOrSignedOut(signOthersOut))
          .then(() => done('signedOut'));
      case 'import':
        throw new HttpError(400, { kind: 'import.noFile' });
      default:
        throw new HttpError(400, { kind: 'you.badForm' });
    }
  }

  router.get('/you', (ctx) => {
    const notice = takeFlash(ctx, NOTICES);
    return show(ctx, notice && { kind: `done.${notice}` });
  });

  router.post('/you', async (ctx) => {
    try {
      redirect(ctx, await act(ctx));
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
      ctx.res.status(error.status);
      await show(ctx, error.reason);
    }
  });

  router.get('/you/sign-out', async (ctx) => {
    const { player, viewer } = await ctx.visitor();
    if (player.profile.value.devices < 2) redirect(ctx, '/you');
    else sendPage(ctx, signOutPage(viewer));
  });

  router.get('/you/remove', async (ctx) => {
    const { player, viewer } = await ctx.visitor();
    if (viewer.playerName === undefined) redirect(ctx, '/you');
    else sendPage(ctx, removePage(viewer, player.profile.value.devices));
  });

  router.get('/you/erase', async (ctx) => {
    const player = await ctx.player();
    const { viewer } = ctx;
    sendPage(ctx, erasePage(viewer, player.profile.value.devices));
  });

  router.post('/you/erase', async (ctx) => {
    const { action } = formOf(ctx, ['action']);
    if (action !== 'erase') throw new HttpError(400, { kind: 'you.badForm' });
    await ctx.updateDevice(unlessGuestOrSignedOut(erase));
    forgetZone(ctx);
    redirectWithNotice(ctx, 'erased');
  });

  exportRoutes(router, services);
  linkRoutes(router, services);
}
