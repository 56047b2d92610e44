/**
 * The player's own page: results, settings, devices, export, import and erasing.
 * @module
 */
import type { Request, Response, Router } from 'express';
import type { Message } from '../../engine/core/message';
import type { Device } from '../../players/devices/device';
import { makeLink } from '../../players/devices/links';
import { erase, leave, signOthersOut } from '../../players/devices/sharing';
import { erasePage, signOutPage } from '../../views/you/confirm';
import { type Notice, NOTICES, youPage } from '../../views/you/you';
import { setFlash, takeFlash } from '../http/flash';
import { deviceOf, readPlayer, SIGNED_OUT, updateDevice } from '../http/player';
import { redirect, sendPage } from '../http/reply';
import { formOf, HttpError } from '../http/request';
import { loadVisitor, viewerOf } from '../http/visitor';
import { chosenZoneOf, forgetZone } from '../http/zone';
import type { Services } from '../services';
import { exportRoutes } from './export';
import { importFile } from './import';
import { linkRoutes } from './link';
import { redirectWithNotice } from './notices';
import { saveSettings } from './settings';

/** A device that was signed out has lost the games that its page meant, so it must not claim success. */
function unlessSignedOut<T>(change: (device: Device) => T): (device: Device) => T {
  return (device) => {
    if (device.isSignedOut) throw new HttpError(409, SIGNED_OUT);
    return change(device);
  };
}

/** Adds `/you` and the pages under it. */
export function youRoutes(router: Router, services: Services): void {
  async function show(req: Request, res: Response, message?: Message): Promise<void> {
    const { player, viewer } = await loadVisitor(req, res, services);
    const page = await youPage(viewer, player, {
      now: services.now(),
      devices: player.profile.value.devices,
      chosenZone: chosenZoneOf(req, player),
      message: message ?? (deviceOf(req)?.isSignedOut ? SIGNED_OUT : undefined),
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
    switch (formOf(req, ['action']).action) {
      case 'settings':
        return saveSettings(req, res, services).then(() => done('saved'));
      case 'link':
        return `/you/link?code=${await updateDevice(req, res, services, makeLink)}`;
      case 'leave':
        return updateDevice(
          req,
          res,
          services,
          services.addressQuota.counting(req, unlessSignedOut(leave)),
        ).then(() => done('left'));
      case 'sign-out':
        return updateDevice(req, res, services, unlessSignedOut(signOthersOut)).then(() =>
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

  router.get('/you/erase', async (req, res) => {
    const player = await readPlayer(req, res, services);
    const viewer = viewerOf(req, services, player);
    sendPage(req, res, viewer, erasePage(viewer, player.profile.value.devices));
  });

  router.post('/you/erase', async (req, res) => {
    const { action } = formOf(req, ['action']);
    if (action !== 'erase') throw new HttpError(400, { kind: 'you.badForm' });
    await updateDevice(req, res, services, unlessSignedOut(erase));
    forgetZone(req, res);
    redirectWithNotice(req, res, 'erased');
  });

  exportRoutes(router, services);
  linkRoutes(router, services);
}
