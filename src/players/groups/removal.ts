/**
 * Removing members. A removed member can be put back for 30 days, and is erased after that. If more
 * than a full group is waiting, the oldest are erased early.
 *
 * @module
 */
import { DAY_MS } from '../../engine/core/dates';
import { ok, refuse, type Result } from '../../engine/core/result';
import { distinctName } from '../names';
import { erasePlayer } from '../tombstone';
import type { Transaction } from '../transaction';
import { type Group, lockPlayers, MAX_MEMBERS, playerOf, roleIn, setRole } from './group';
import { noteEarlierPlay } from './progress';
import { deleteResults } from './rows';
import { type Member, REMOVED, type RemovedMember } from './schemas';

/** How many days a removed member can be put back for. */
export const UNDO_DAYS = 30;

/** The members who have been removed and not yet erased, the oldest first. */
export async function removedFrom(group: Group): Promise<RemovedMember[]> {
  return (await group.records.get(REMOVED)) ?? [];
}

/** Replaces the list of removed members. */
export function setRemoved(group: Group, removed: readonly RemovedMember[]): void {
  group.records.setText(REMOVED.prefix, removed.length ? JSON.stringify(removed) : undefined);
  group.renew();
}

/** Whether the time to undo a removal is over. */
export function isFinal({ time }: RemovedMember, now: number): boolean {
  return now - time >= UNDO_DAYS * DAY_MS;
}

/** Takes away a member's role. A pupil with a card is signed out of every device. */
export async function shutOut(
  transaction: Transaction,
  group: Group,
  member: Member,
): Promise<void> {
  const player = await playerOf(transaction, member);
  if (!player) return;
  const role = roleIn(player, group.id);
  setRole(player, group.id, role?.isOwner ? { ...role, member: undefined } : undefined);
  if (member.card) player.profile.update({ generation: player.profile.value.generation + 1 });
}

/** Erases a pupil's player if the class made it, because their card was the only way to it. */
export async function erasePupil(transaction: Transaction, member: Member): Promise<void> {
  const player = member.card && (await playerOf(transaction, member));
  if (player) erasePlayer(player);
}

/** Erases the removed members that `isDue` picks, with their results. */
export async function eraseRemoved(
  transaction: Transaction,
  group: Group,
  isDue: (removed: RemovedMember, index: number) => boolean,
): Promise<void> {
  const removed = await removedFrom(group);
  const due = removed.filter(isDue).map(({ member }) => member);
  if (!due.length) return;
  lockPlayers(transaction, due);
  for (const member of due) {
    await erasePupil(transaction, member);
    await deleteResults(group, member.id);
  }
  setRemoved(
    group,
    removed.filter(({ member }) => !due.includes(member)),
  );
}

/** Takes members out of a group, and keeps all that is needed to put them back. */
export async function removeMembers(
  transaction: Transaction,
  group: Group,
  members: readonly Member[],
): Promise<void> {
  lockPlayers(transaction, members);
  for (const member of members) await shutOut(transaction, group, member);
  const ids = new Set(members.map(({ id }) => id));
  group.setMembers((await group.members()).filter(({ id }) => !ids.has(id)));
  const time = transaction.now;
  const removed = [...(await removedFrom(group)), ...members.map((member) => ({ member, time }))];
  setRemoved(group, removed);
  await eraseRemoved(transaction, group, (_, at) => at < removed.length - MAX_MEMBERS);
}

/** Puts a removed member back, with their card and results. It does nothing if they are back already. */
export async function restoreMember(
  transaction: Transaction,
  group: Group,
  memberId: string,
): Promise<Result<undefined>> {
  const removed = await removedFrom(group);
  const found = removed.find(({ member }) => member.id === memberId);
  if (!found) return ok(undefined);
  const members = await group.members();
  if (members.length >= MAX_MEMBERS) return refuse({ kind: 'groups.full', most: MAX_MEMBERS });
  const member = { ...found.member, name: distinctName(found.member.name, members) };
  const player = await playerOf(transaction, member);
  const { id, value } = group;
  const role = player && roleIn(player, id);
  // If the player is gone, or has joined again as a new member, the old row comes back without a
  // player.
  if (!player || role?.member) member.player = undefined;
  else {
    setRole(player, id, { id, kind: value.kind, isOwner: !!role?.isOwner, member: member.id });
    await noteEarlierPlay(group, member.id, player);
  }
  group.setMembers([...members, member]);
  setRemoved(
    group,
    removed.filter((each) => each !== found),
  );
  return ok(undefined);
}
