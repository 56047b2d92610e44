/**
 * Leads back to `/you` with a notice of what was done.
 *
 * @module
 */
import type { Notice } from '../../views/you/you';
import type { Context } from '../http/context';
import { setFlash } from '../http/flash';
import { redirect } from '../http/reply';

/** Redirects to `/you`, which shows the notice once. */
export function redirectWithNotice(ctx: Context, notice: Notice): void {
  setFlash(ctx, notice);
  redirect(ctx, '/you');
}
