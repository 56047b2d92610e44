/**
 * What a device needs in order to open the site with no connection.
 *
 * @module
 */
import type { Router } from 'express';
import { puzzleAt } from '../../engine/address';
import type { Puzzle } from '../../engine/core/puzzle';
import { listingOf, nextListing } from '../../engine/packs/packs';
import { Player } from '../../players/player';
import { offlinePage } from '../../views/offline';
import { sendPage } from '../http/reply';
import { queryOf } from '../http/request';
import { loadVisitor } from '../http/visitor';
import type { Services } from '../services';

/** How many of a device's recent games are listed, and how many puzzles of their pack. */
const MAX_RECENT = 6;
const PACK_AHEAD = 3;

/** The next puzzles of the pack that the latest listed one of these games is in. */
async function nextInPack(recent: readonly Puzzle[], player: Player): Promise<Puzzle[]> {
  const next: Puzzle[] = [];
  let last = recent.find(({ key }) => listingOf(key));
  while (last && next.length < PACK_AHEAD) {
    last = (await nextListing(last, player))?.puzzle;
    if (last) next.push(last);
  }
  return next;
}

/** Adds the service worker, and the page that lists what it has cached. */
export function offlineRoutes(router: Router, services: Services): void {
  const { contents, paths } = services.assets;

  // Its address cannot have a hash, and must lie above all of the pages that it serves.
  router.get('/service-worker.js', (_req, res) => {
    res.set('Cache-Control', 'no-cache').type('js').send(contents.get(paths['service-worker.js']));
  });

  router.get('/offline', async (req, res) => {
    const { player, viewer } = await loadVisitor(req, res, services);
    const onDevice = queryOf(req, ['recent']).recent?.split(' ', MAX_RECENT) ?? [];
    const puzzles = [...onDevice, ...Object.values(viewer.lastPlayed)].flatMap(
      (address) => puzzleAt(address) ?? [],
    );
    const recent = puzzles.filter(
      ({ key }, at) => puzzles.findIndex((each) => each.key === key) === at,
    );
    sendPage(req, res, viewer, offlinePage(viewer, recent, await nextInPack(recent, player)));
  });
}
