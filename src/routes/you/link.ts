/**
 * The pages that link one device to another.
 * @module
 */
import type { Request, Response, Router } from 'express';
import { rateLimit } from 'express-rate-limit';
import { findLink, LINK_MS, normaliseCode } from '../../players/devices/links';
import { join } from '../../players/devices/sharing';
import { codePage, joinPage } from '../../views/you/confirm';
import { linkPage } from '../../views/you/link';
import { updateDevice } from '../http/player';
import { redirect, sendPage } from '../http/reply';
import { formOf, HttpError, queryOf } from '../http/request';
import { loadVisitor } from '../http/visitor';
import type { Services } from '../services';

/** How many wrong codes one address may try while a link lasts. */
const MAX_GUESSES = 20;

function codeOf(req: Request): string {
  return normaliseCode(queryOf(req, ['code']).code ?? '');
}

/** Adds `/you/link`, which shows a code, and `/you/join`, which takes one. */
export function linkRoutes(router: Router, services: Services): void {
  const { players } = services;
  const limitGuesses = rateLimit({
    limit: MAX_GUESSES,
    windowMs: LINK_MS,
    skipSuccessfulRequests: true,
    legacyHeaders: false,
    standardHeaders: false,
    // Its advice on proxies would go to the console, outside the log.
    validate: false,
    handler(_req, res, next) {
      res.set('Retry-After', String(LINK_MS / 1000));
      next(new HttpError(429, { kind: 'you.tooManyGuesses' }));
    },
  });

  async function askForCode(req: Request, res: Response): Promise<void> {
    const { viewer } = await loadVisitor(req, res, services);
    const code = codeOf(req);
    sendPage(req, res.status(code ? 404 : 200), viewer, codePage(viewer, code));
  }

  // Only its maker sees a link here, so this page tells a guesser nothing.
  router.get('/you/link', async (req, res) => {
    const { player, viewer } = await loadVisitor(req, res, services);
    const link = await findLink(players.read(), codeOf(req));
    if (link?.player.id !== player.id) redirect(req, res, '/you');
    else if (link.used) redirect(req, res, '/you?done=joined');
    else sendPage(req, res, viewer, linkPage(viewer, codeOf(req)));
  });

  router.get('/you/join', limitGuesses, async (req, res) => {
    const { player, viewer } = await loadVisitor(req, res, services);
    const link = await findLink(players.read(), codeOf(req));
    if (link?.player.id === player.id) {
      redirect(req, res, `/you/link?code=${codeOf(req)}`);
    } else if (!link || link.used) await askForCode(req, res);
    else sendPage(req, res, viewer, joinPage(viewer, codeOf(req), player.profile.value.devices));
  });

  router.post('/you/join', limitGuesses, async (req, res) => {
    const { action } = formOf(req, ['action']);
    if (action !== 'join') throw new HttpError(400, { kind: 'you.badForm' });
    const code = codeOf(req);
    if (await updateDevice(req, res, services, (device) => join(device, code))) {
      redirect(req, res, '/you?done=joined');
    } else await askForCode(req, res);
  });
}
