/**
 * The player's own page: results, settings, devices, export, import and erasing.
 * @module
 */
import type { Request, Response, Router } from 'express';
import type { Message } from '../../engine/core/message';
import { makeLink } from '../../players/devices/links';
import { erase, leave, signOthersOut } from '../../players/devices/sharing';
import { erasePage } from '../../views/you/confirm';
import { type Notice, NOTICES, youPage } from '../../views/you/you';
import { readPlayer, updateDevice } from '../http/player';
import { redirect, sendPage } from '../http/reply';
import { cookieOf, formOf, HttpError, queryOf } from '../http/request';
import { loadVisitor, viewerOf } from '../http/visitor';
import type { Services } from '../services';
import { linkRoutes } from './link';
import { forgetZone, saveSettings } from './settings';
import { exportRoutes, importFile } from './transfer';

/** Adds `/you` and the pages under it. */
export function youRoutes(router: Router, services: Services): void {
  async function show(req: Request, res: Response, message?: Message): Promise<void> {
    const { player, viewer } = await loadVisitor(req, res, services);
    const page = await youPage(viewer, player, {
      now: services.now(),
      devices: player.profile.value.devices,
      isZoneChosen: Boolean(cookieOf(req, 'tz-chosen')),
      message,
      refused: res.statusCode !== 200,
    });
    sendPage(req, res, viewer, page);
  }

  /** Does what the form asks, and gives the page to go to. */
  async function act(req: Request, res: Response): Promise<string> {
    const done = (notice: Notice): string => `/you?done=${notice}`;
    if (req.is('multipart/form-data'))
      return importFile(req, res, services).then(() => done('imported'));
    switch (formOf(req, ['action']).action) {
      case 'settings':
        return saveSettings(req, res, services).then(() => done('saved'));
      case 'link':
        return `/you/link?code=${await updateDevice(req, res, services, makeLink)}`;
      case 'leave':
        return updateDevice(req, res, services, leave).then(() => done('left'));
      case 'sign-out':
        return updateDevice(req, res, services, signOthersOut).then(() => done('signedOut'));
      case 'import':
        throw new HttpError(400, { kind: 'import.noFile' });
      default:
        throw new HttpError(400, { kind: 'you.badForm' });
    }
  }

  router.get('/you', (req, res) => {
    const { done } = queryOf(req, ['done']);
    const notice = NOTICES.find((each) => each === done);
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

  router.get('/you/erase', async (req, res) => {
    const player = await readPlayer(req, res, services);
    const viewer = viewerOf(req, services, player);
    sendPage(req, res, viewer, erasePage(viewer, player.profile.value.devices));
  });

  router.post('/you/erase', async (req, res) => {
    const { action } = formOf(req, ['action']);
    if (action !== 'erase') throw new HttpError(400, { kind: 'you.badForm' });
    await updateDevice(req, res, services, erase);
    forgetZone(req, res);
    redirect(req, res, '/you?done=erased');
  });

  exportRoutes(router, services);
  linkRoutes(router, services);
}
