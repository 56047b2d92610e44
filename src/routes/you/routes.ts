/**
 * The player's own page: results, settings, devices, export, import and erasing.
 * @module
 */
import type { Message } from '../../engine/core/message';
import type { Device } from '../../players/devices/device';
import { makeLink } from '../../players/devices/links';
import { distinctNameOf } from '../../players/devices/namesakes';
import { erase, leave, signOthersOut } from '../../players/devices/sharing';
import { playersOf } from '../../players/devices/switching';
import { tagOf } from '../../players/devices/tags';
import { groupsOf } from '../../players/groups/group';
import { erasePage, removePage, signOutPage } from '../../views/you/subpages';
import { type Notice, NOTICES, youPage } from '../../views/you/you';
import type { Context, Routes } from '../http/context';
import { setFlash, takeFlash } from '../http/flash';
import { SIGNED_OUT } from '../http/player';
import { formHandler, redirect, sendPage } from '../http/reply';
import { badForm, formOf, HttpError, requireAction } from '../http/request';
import { chosenZoneOf, forgetZone } from '../http/zone';
import type { Services } from '../services';
import { sendExport } from './export';
import { notGuest, notGuestOrSignedOut } from './guards';
import { importFile } from './import';
import { linkRoutes } from './link';
import { addPlayer, choosePlayer, removePresentPlayer, rename } from './players';
import { presentName } from './present-name';
import { saveSettings } from './settings';

/** Sends `/you`, with the reason why a form was refused, or else a notice of what was just done. */
async function show(ctx: Context, refusal?: Message): Promise<void> {
  const device = await ctx.device();
  const { player } = device;
  const notice = !refusal && takeFlash(ctx, NOTICES);
  const news: Message | undefined = notice ? { kind: `done.${notice}` } : refusal;
  const isGuest = device.guestUntil !== undefined;
  const players = [...new Set([player, ...(await playersOf(device))])];
  const page = await youPage(ctx.viewer, player, {
    devices: player.profile.value.devices,
    players: players.map((each) => ({
      name: each.preferences.name ?? '',
      label: distinctNameOf(each, players, ctx.viewer.t('players.unnamed')),
      tag: tagOf(each.id),
      isCurrent: each === player,
    })),
    isGuest,
    ownClass: isGuest ? (await groupsOf(player)).at(0)?.group : undefined,
    chosenZone: chosenZoneOf(ctx, player),
    message: news ?? (device.isSignedOut ? SIGNED_OUT : undefined),
    isRefusal: refusal !== undefined,
  });
  sendPage(ctx, page);
}

const tryLeave = (device: Device): Promise<void> => leave(notGuestOrSignedOut(device));
const trySignOut = (device: Device): void => signOthersOut(notGuestOrSignedOut(device));

/** Does what a form of `/you` asks, and gives the path to go to. */
async function act(ctx: Context): Promise<string> {
  async function done(work: Promise<void>, notice?: Notice): Promise<string> {
    await work;
    if (notice) setFlash(ctx, notice);
    return '/you';
  }
  if (ctx.req.is('multipart/form-data')) return done(importFile(ctx), 'imported');
  const { action, player } = formOf(ctx, ['action', 'player']);
  if (player !== undefined) return done(choosePlayer(ctx, player));
  switch (action) {
    case 'add-player':
      return done(addPlayer(ctx));
    case 'rename':
      return done(rename(ctx), 'saved');
    case 'remove-player':
      return done(removePresentPlayer(ctx), 'removed');
    case 'settings':
      return done(saveSettings(ctx), 'saved');
    case 'link':
      return `/you/link?code=${await ctx.updateDevice((device) => makeLink(notGuest(device)))}`;
    case 'leave':
      return done(ctx.updateDevice(tryLeave), 'left');
    case 'sign-out':
      return done(ctx.updateDevice(trySignOut, 'playing'), 'signedOut');
    default:
      throw action === 'import' ? new HttpError(400, { kind: 'import.noFile' }) : badForm();
  }
}

/** Adds `/you` and the pages under it. */
export function youRoutes(router: Routes, services: Services): void {
  router.get('/you', show);
  router.post('/you', formHandler(act, show));
  router.get('/you/export', sendExport);
  linkRoutes(router, services);

  router.get('/you/sign-out', async (ctx) => {
    const { player, viewer } = await ctx.visitor();
    if (player.profile.value.devices < 2) redirect(ctx, '/you');
    else sendPage(ctx, signOutPage(viewer, await presentName(ctx)));
  });

  router.get('/you/remove', async (ctx) => {
    const { player, viewer } = await ctx.visitor();
    if (viewer.playerName === undefined) redirect(ctx, '/you');
    else sendPage(ctx, removePage(viewer, await presentName(ctx), player.profile.value.devices));
  });

  router.get('/you/erase', async (ctx) => {
    const { player, viewer } = await ctx.visitor();
    sendPage(ctx, erasePage(viewer, await presentName(ctx), player.profile.value.devices));
  });

  router.post('/you/erase', async (ctx) => {
    requireAction(ctx, 'erase');
    await ctx.updateDevice((device) => erase(notGuestOrSignedOut(device)), 'playing');
    forgetZone(ctx);
    setFlash(ctx, 'erased');
    redirect(ctx, '/you');
  });
}
