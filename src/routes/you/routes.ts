/**
 * The player's own page: results, settings, devices, export, import and erasing.
 * @module
 */
import type { Request, Response, Router } from 'express';
import type { Message } from '../../engine/core/message';
import { makeLink } from '../../players/devices/links';
import { erase, leave, signOthersOut } from '../../players/devices/sharing';
import { erasePage, removePage, signOutPage } from '../../views/you/confirm';
import { type Notice, NOTICES, youPage } from '../../views/you/you';
import { setFlash, takeFlash } from '../http/flash';
import { readDevice, readPlayer, SIGNED_OUT, updateDevice } from '../http/player';
import { redirect, sendPage } from '../http/reply';
import { formOf, HttpError } from '../http/request';
import { loadVisitor, viewerOf } from '../http/visitor';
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
export function youRoutes(router: Router, services: Services): void {
  async function show(req: Request, res: Response, message?: Message): Promise<void> {
    const device = await readDevice(req, res, services);
    const { player } = device;
    const viewer = viewerOf(req, services, player);
    const page = await youPage(viewer, player, {
      now: services.now(),
      devices: player.profile.value.devices,
      players: await playersStateOf(device),
      chosenZone: chosenZoneOf(req, player),
      message: message ?? (device.isSignedOut ? SIGNED_OUT : undefined),
      refused: res.statusCode !== 200,
    });
    sendPage(req, res, viewer, page);
  }

  /** Does what the form asks, and gives the page to go to. */
  async function act(req: Request, res: Response): Promise<string> {
    function done(notice: Notice): string {
      setFlash(req, res, notice);
      return '/you';
    }
    if (req.is('multipart/form-data'))
      return importFile(req, res, services).then(() => done('imported'));
    const { action, player } = formOf(req, ['action', 'player']);
    if (player !== undefined) return choosePlayer(req, res, services, player).then(() => '/you');
    switch (action) {
      case 'add-player':
        return addPlayer(req, res, services).then(() => '/you');
      case 'rename':
        await updateDevice(
          req,
          res,
          services,
          unlessGuest((device) => rename(req, device)),
        );
        return done('saved');
      case 'remove-player':
        return removePresentPlayer(req, res, services).then(() => done('removed'));
      case 'settings':
        return saveSettings(req, res, services).then(() => done('saved'));
      case 'link':
        return `/you/link?code=${await updateDevice(req, res, services, unlessGuest(makeLink))}`;
      case 'leave':
        return updateDevice(
          req,
          res,
          services,
          services.addressQuota.counting(req, unlessGuestOrSignedOut(leave)),
        ).then(() => done('left'));
      case 'sign-out':
        return updateDevice(req, res, services, unlessGuestOrSignedOut(signOthersOut)).then(() =>
          done('signedOut'),
        );
      case 'import':
        throw new HttpError(400, { kind: 'import.noFile' });
      default:
        throw new HttpError(400, { kind: 'you.badForm' });
    }
  }

  router.get('/you', (req, res) => {
    const notice = takeFlash(req, res, NOTICES);
    return show(req, res, notice && { kind: `done.${notice}` });
  });

  router.post('/you', async (req, res) => {
    try {
      redirect(req, res, await act(req, res));
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
      await show(req, res.status(error.status), error.reason);
    }
  });

  router.get('/you/sign-out', async (req, res) => {
    const { player, viewer } = await loadVisitor(req, res, services);
    if (player.profile.value.devices < 2) redirect(req, res, '/you');
    else sendPage(req, res, viewer, signOutPage(viewer));
  });

  router.get('/you/remove', async (req, res) => {
    const { player, viewer } = await loadVisitor(req, res, services);
    if (viewer.playerName === undefined) redirect(req, res, '/you');
    else sendPage(req, res, viewer, removePage(viewer, player.profile.value.devices));
  });

  router.get('/you/erase', async (req, res) => {
    const player = await readPlayer(req, res, services);
    const viewer = viewerOf(req, services, player);
    sendPage(req, res, viewer, erasePage(viewer, player.profile.value.devices));
  });

  router.post('/you/erase', async (req, res) => {
    const { action } = formOf(req, ['action']);
    if (action !== 'erase') throw new HttpError(400, { kind: 'you.badForm' });
    await updateDevice(req, res, services, unlessGuestOrSignedOut(erase));
    forgetZone(req, res);
    redirectWithNotice(req, res, 'erased');
  });

  exportRoutes(router, services);
  linkRoutes(router, services);
}
