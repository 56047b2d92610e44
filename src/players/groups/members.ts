/**
 * Making, joining, leaving and deleting groups. A player's profile lists their groups, and that
 * list is what lets them in.
 *
 * @module
 */
import type { Puzzle } from '../../engine/core/puzzle';
import { type GroupKind, GroupRole } from '../format/schemas';
import { MAX_NAME_LENGTH } from '../names';
import { Player } from '../player';
import { erasePlayer } from '../tombstone';
import { Transaction } from '../transaction';
import { Group, groupsOf, randomKey, roleIn } from './group';
import { mergeRows, noteEarlierPlay } from './progress';
import { Member } from './schemas';
import { MOVES, ROWS } from './work-schemas';
import { puzzlesOf } from './tasks';

/** The most groups that one player can make or join. */
export const MAX_GROUPS = 50;

/** Sets or removes a player's role in a group. */
export function setRole({ profile }: Player, id: string, role?: GroupRole): void {
  const groups = (profile.value.groups ?? []).filter((each) => each.id !== id);
  if (role) groups.push(role);
  profile.update({ groups: groups.length ? groups : undefined, lasting: true });
}

/** Whether a player can be in one more group. Groups that have expired are dropped from their list. */
export async function hasRoomForGroup(player: Player): Promise<boolean> {
  const groups = (await groupsOf(player)).map(({ role }) => role);
  player.profile.update({ groups: groups.length ? groups : undefined });
  return groups.length < MAX_GROUPS;
}

/** The name, with a number after it if one of `others` has it too. It is cut to make room for that. */
export function distinctName(name: string, others: readonly { name: string }[]): string {
  const taken = new Set(others.map((other) => other.name.toLowerCase()));
  let distinct = name;
  for (let number = 2; taken.has(distinct.toLowerCase()); number++) {
    const ending = ` (${number})`;
    distinct =
      [...name]
        .slice(0, MAX_NAME_LENGTH - ending.length)
        .join('')
        .trimEnd() + ending;
  }
  return distinct;
}

/** Makes a group that `owner` owns, with an invitation. */
export function createGroup(owner: Player, kind: GroupKind, name: string): Group {
  const group = new Group(owner.transaction, randomKey(), { kind, name, tasks: [] });
  group.invite();
  setRole(owner, group.id, { id: group.id, kind, isOwner: true });
  return group;
}

/** Adds a player to a group, and copies in their earlier results on its tasks and on `dailies`. */
export async function addMember(
  group: Group,
  player: Player,
  name: string,
  dailies: ReadonlyMap<string, Puzzle>,
): Promise<void> {
  const { id, value } = group;
  const members = await group.members();
  const member = { id: randomKey(), name: distinctName(name, members), player: player.id };
  group.setMembers([...members, member]);
  const isOwner = roleIn(player, id)?.isOwner ?? false;
  setRole(player, id, { id, kind: value.kind, isOwner, member: member.id });
  await noteEarlierPlay(group, member.id, player, new Map([...puzzlesOf(group), ...dailies]));
}

/** Renames a member. A pupil's player bears that name too. */
export async function renameMember(
  transaction: Transaction,
  group: Group,
  member: Member,
  wanted: string,
): Promise<void> {
  const others = (await group.members()).filter(({ id }) => id !== member.id);
  const name = distinctName(wanted, others);
  await group.updateMember(member.id, { name });
  if (member.card) (await playerOf(transaction, member))?.preferences.setName(name);
}

/** Locks and loads a member's player, if there is one. */
export async function playerOf(
  transaction: Transaction,
  { player: id }: Member,
): Promise<Player | undefined> {
  return id ? transaction.findPlayer({ id }) : undefined;
}

/**
 * Removes a member's role. If the class created the pupil's player, that player is erased, because
 * the class's card was the only way to sign in to it.
 */
async function release(transaction: Transaction, group: Group, member: Member): Promise<void> {
  const player = await playerOf(transaction, member);
  if (!player) return;
  if (member.card) return erasePlayer(player);
  const role = roleIn(player, group.id);
  setRole(player, group.id, role?.isOwner ? { ...role, member: undefined } : undefined);
}

async function deleteMember(group: Group, memberId: string): Promise<void> {
  const { records } = group;
  const moves = await records.texts(`${MOVES.prefix}${memberId}:`);
  for (const name of [ROWS.prefix + memberId, ...moves.keys()]) records.setText(name, undefined);
  group.setMembers((await group.members()).filter(({ id }) => id !== memberId));
}

/** Takes a member out of a group, with their name and results. */
export async function removeMember(
  transaction: Transaction,
  group: Group,
  member: Member,
): Promise<void> {
  await release(transaction, group, member);
  await deleteMember(group, member.id);
}

/** Deletes a group, and erases the players that it made. */
export async function deleteGroup(
  transaction: Transaction,
  group: Group,
  owner: Player,
): Promise<void> {
  const members = await group.members();
  transaction.lock(...members.flatMap(({ player }) => player ?? []));
  for (const member of members) await release(transaction, group, member);
  setRole(owner, group.id);
  group.endInvitation();
  group.records.clear();
}

/** Locks all of a player's groups at once, and loads them. */
function lockGroupsOf(transaction: Transaction, player: Player): ReturnType<typeof groupsOf> {
  transaction.lock(...(player.profile.value.groups ?? []).map(({ id }) => `group:${id}`));
  return groupsOf(player);
}

/** For a player who is about to be erased: deletes the groups that they own, and leaves the rest. */
export async function leaveAllGroups(transaction: Transaction, player: Player): Promise<void> {
  for (const { group, role } of await lockGroupsOf(transaction, player)) {
    if (role.isOwner) await deleteGroup(transaction, group, player);
    else if (role.member) await deleteMember(group, role.member);
  }
}

/**
 * Moves a player's groups to the player that they are merged into. If both were members of one
 * group, the two members are merged too.
 */
export async function handOnGroups(
  transaction: Transaction,
  into: Player,
  from: Player,
): Promise<void> {
  for (const { group, role } of await lockGroupsOf(transaction, from)) {
    const own = roleIn(into, group.id);
    const member = own?.member ?? role.member;
    if (member && role.member && member !== role.member) {
      await mergeRows(group, member, role.member, transaction.now);
      await deleteMember(group, role.member);
    }
    if (member) await group.updateMember(member, { player: into.id });
    setRole(into, group.id, { ...role, member, isOwner: role.isOwner || !!own?.isOwner });
  }
}
