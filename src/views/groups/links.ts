/**
 * The addresses of a group's pages.
 *
 * @module
 */
import type { ShownGroup } from './types';

/** A group's page, or a page under it. */
export function groupUrl(id: string, page?: string): string {
  return page ? `/groups/${id}/${page}` : `/groups/${id}`;
}

/** The address to join a group by. It must have an invitation. */
export function invitationUrl({ id, value }: ShownGroup): string {
  return groupUrl(id, `join?key=${value.invitation?.key}`);
}

/** The page that asks a pupil for their card again. `back` is the puzzle that they were at. */
export function cardAgainUrl(back?: string): string {
  return back ? `/groups/card?back=${encodeURIComponent(back)}` : '/groups/card';
}

/** The address that a pupil's or a teacher's card leads to. The key is in the query, which logs leave out. */
export function cardUrl(id: string, key: string): string {
  return groupUrl(id, `card?key=${key}`);
}
