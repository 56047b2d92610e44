/**
 * The list of lessons. A lesson's step is an ordinary play page.
 * @module
 */
import type { Router } from 'express';
import { stepsDone } from '../../engine/lessons/lessons';
import { lessonsPage } from '../../views/lessons/page';
import { sendPage } from '../http/reply';
import { loadVisitor } from '../http/visitor';
import type { Services } from '../services';

/** Adds `GET /learn`. */
export function lessonRoutes(router: Router, services: Services): void {
  router.get('/learn', async (req, res) => {
    const { player, viewer } = await loadVisitor(req, res, services);
    sendPage(req, res, viewer, lessonsPage(viewer, await stepsDone(player)));
  });
}
