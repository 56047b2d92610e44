/**
 * The addresses of a group's pages.
 *
 * @module
 */
import type { ShownGroup, ShownMember } from './types';

/** A group's page, or a page under it. */
export function groupUrl(id: string, page?: string): string {
  return page ? `/groups/${id}/${page}` : `/groups/${id}`;
}

/** The address to join a group by. It must have an invitation. */
export function invitationUrl({ id, value }: ShownGroup): string {
  return groupUrl(id, `join?key=${value.invitation?.key}`);
}

/** The address that a pupil's card leads to. */
export function cardUrl({ id }: ShownGroup, { card }: ShownMember): string {
  return groupUrl(id, `card?key=${card?.key}`);
}
