/**
 * The pages that link one device to another.
 * @module
 */
import type { Request, Response, Router } from 'express';
import { type DeviceLink, findLink, LINK_MS, normaliseCode } from '../../players/devices/links';
import { join } from '../../players/devices/sharing';
import { codePage, joinPage } from '../../views/you/confirm';
import { linkPage } from '../../views/you/link';
import { GuessLimiter } from '../http/guesses';
import { updateDevice } from '../http/player';
import { redirect, sendPage } from '../http/reply';
import { formOf, HttpError, queryOf } from '../http/request';
import { loadVisitor } from '../http/visitor';
import type { Services } from '../services';
import { unlessGuest } from './guards';
import { redirectWithNotice } from './notices';

/** How many wrong codes one address may try while a link lasts. */
const MAX_GUESSES = 20;

function codeOf(req: Request): string {
  return normaliseCode(queryOf(req, ['code']).code ?? '');
}

/** Adds `/you/link`, which shows a code, and `/you/join`, which takes one. */
export function linkRoutes(router: Router, services: Services): void {
  const { players } = services;
  const guesses = new GuessLimiter(
    { most: MAX_GUESSES, windowMs: LINK_MS, refusal: { kind: 'you.tooManyGuesses' } },
    services.now,
  );

  async function guessLink(req: Request): Promise<DeviceLink | undefined> {
    const code = codeOf(req);
    return code ? guesses.guess(req, () => findLink(players.read(), code)) : undefined;
  }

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
    else if (link.used) redirectWithNotice(req, res, 'joined');
    else sendPage(req, res, viewer, linkPage(viewer, codeOf(req)));
  });

  router.get('/you/join', async (req, res) => {
    const link = await guessLink(req);
    const { player, viewer } = await loadVisitor(req, res, services);
    if (link?.player.id === player.id) {
      redirect(req, res, link.used ? '/you' : `/you/link?code=${codeOf(req)}`);
    } else if (!link || link.used) await askForCode(req, res);
    else sendPage(req, res, viewer, joinPage(viewer, codeOf(req), player.profile.value.devices));
  });

  router.post('/you/join', async (req, res) => {
    const { action } = formOf(req, ['action']);
    if (action !== 'join') throw new HttpError(400, { kind: 'you.badForm' });
    const code = codeOf(req);
    const link = await guessLink(req);
    if (
      link &&
      (await updateDevice(
        req,
        res,
        services,
        unlessGuest((device) => join(device, code, services.limits)),
      ))
    ) {
      redirectWithNotice(req, res, 'joined');
    } else await askForCode(req, res);
  });
}
