/**
 * The records of a group. They are part of the saved format, as a player's are.
 *
 * @module
 */
import * as v from 'valibot';
import { GROUP_KINDS } from '../format/schemas';
import { WORK_FIELDS } from './work-schemas';

/** `group`: all that a member's move needs to read. */
export const SavedGroup = v.object({
  kind: v.picklist(GROUP_KINDS),
  name: v.string(),
  // The key is for the link, and the short code for typing.
  invitation: v.optional(v.object({ key: v.string(), code: v.string() })),
  ...WORK_FIELDS,
});
export type SavedGroup = v.InferOutput<typeof SavedGroup>;

/** One of `members`. The id is known only in this group. */
export const Member = v.object({
  id: v.string(),
  name: v.string(),
  // A pupil has no player until their card is first used.
  player: v.optional(v.string()),
  // Only a pupil whom the class made has a card. The key is in its QR code, and the secret is typed.
  card: v.optional(v.object({ key: v.string(), secret: v.string() })),
});
export type Member = v.InferOutput<typeof Member>;

/** `group`. */
export const GROUP = { prefix: 'group', schema: SavedGroup };
/** `members`, in the order in which they came. */
export const MEMBERS = { prefix: 'members', schema: v.array(Member) };
/** The record of the bucket `invitation:HASH`, by which a typed code finds its group. */
export const INVITATION = { prefix: 'group', schema: v.object({ id: v.string() }) };
