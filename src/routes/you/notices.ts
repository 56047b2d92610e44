/**
 * Leads back to `/you` with a notice of what was done.
 *
 * @module
 */
import type { Request, Response } from 'express';
import type { Notice } from '../../views/you/you';
import { setFlash } from '../http/flash';
import { redirect } from '../http/reply';

/** Redirects to `/you`, which shows the notice once. */
export function redirectWithNotice(req: Request, res: Response, notice: Notice): void {
  setFlash(req, res, notice);
  redirect(req, res, '/you');
}
