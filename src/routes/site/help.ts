/**
 * The help page.
 * @module
 */
import type { Router } from 'express';
import { teachersPage } from '../../views/groups/page';
import { helpPage } from '../../views/site/pages';
import { sendPage } from '../http/reply';
import { tryLoadVisitor } from '../http/visitor';
import type { Services } from '../services';

/** Adds the help page. */
export function helpRoutes(router: Router, services: Services): void {
  router.get('/help', async (req, res) => {
    const { viewer } = await tryLoadVisitor(req, res, services);
    sendPage(req, res, viewer, helpPage(viewer));
  });
  router.get('/help/teachers', async (req, res) => {
    const { viewer } = await tryLoadVisitor(req, res, services);
    sendPage(req, res, viewer, teachersPage(viewer));
  });
}
