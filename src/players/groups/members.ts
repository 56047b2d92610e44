/**
 * Making, joining, leaving and deleting groups. A player's profile lists their groups, and that
 * list is what lets them in.
 *
 * @module
 */
import type { Puzzle } from '../../engine/core/puzzle';
import { type GroupKind } from '../format/schemas';
import { distinctName } from '../names';
import { Player } from '../player';
import { Transaction } from '../transaction';
import {
  Group,
  groupsOf,
  lockPlayers,
  playerOf,
  randomKey,
  roleIn,
  rowLeftBy,
  setRole,
} from './group';
import { noteEarlierPlay } from './progress';
import { erasePupil, removedFrom, shutOut } from './removal';
import { deleteResults, mergeRows } from './rows';
import { Member } from './schemas';
import { dismissTeachers, handOnCard, isInCharge, issueFirstCard, teacherIds } from './teachers';

/** The most groups that one player can make or join. */
export const MAX_GROUPS = 50;

/** Whether a player can be in one more group. Groups that have expired are dropped from their list. */
export async function hasRoomForGroup(player: Player): Promise<boolean> {
  const groups = (await groupsOf(player)).map(({ role }) => role);
  player.profile.update({ groups: groups.length ? groups : undefined });
  return groups.length < MAX_GROUPS;
}

/** Makes a group that `owner` owns, with an invitation. A class gets its teacher's card. */
export function createGroup(owner: Player, kind: GroupKind, name: string): Group {
  const group = new Group(owner.transaction, randomKey(), { kind, name, tasks: [] });
  group.invite();
  issueFirstCard(group, owner);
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
  await noteEarlierPlay(group, member.id, player, dailies);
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
  if (name === member.name) return;
  // The first name is the one on the teacher's list, so it is never dropped.
  const [first, ...later] = new Set([...(member.formerNames ?? []), member.name]);
  await group.updateMember(member.id, { name, formerNames: [first, ...later.slice(-3)] });
  if (member.card) (await playerOf(transaction, member))?.preferences.setName(name);
}

async function deleteMember(group: Group, memberId: string): Promise<void> {
  await deleteResults(group, memberId);
  group.setMembers((await group.members()).filter(({ id }) => id !== memberId));
}

/** Parts a member from their row. A friend's row is deleted. A class keeps it, since only a teacher may erase results. */
async function giveUpRow(group: Group, memberId: string): Promise<void> {
  if (group.value.kind === 'friends') return deleteMember(group, memberId);
  const members = await group.members();
  group.setMembers(members.map((each) => (each.id === memberId ? rowLeftBy(group, each) : each)));
}

/** Takes a member who joined by name out of a group, at their own wish. */
export async function leaveGroup(
  transaction: Transaction,
  group: Group,
  member: Member,
): Promise<void> {
  await shutOut(transaction, group, member);
  await giveUpRow(group, member.id);
}

/** Deletes a group, and erases the players that it made. */
export async function deleteGroup(
  transaction: Transaction,
  group: Group,
  owner: Player,
): Promise<void> {
  const members = await group.members();
  const all = [...members, ...(await removedFrom(group)).map(({ member }) => member)];
  lockPlayers(transaction, all);
  for (const member of members) await shutOut(transaction, group, member);
  for (const member of all) await erasePupil(transaction, member);
  await dismissTeachers(transaction, group, teacherIds(group));
  setRole(owner, group.id);
  group.clear();
}

/** Locks all of a player's groups at once, and loads them. */
function lockGroupsOf(transaction: Transaction, player: Player): ReturnType<typeof groupsOf> {
  transaction.lock(...(player.profile.value.groups ?? []).map(({ id }) => `group:${id}`));
  return groupsOf(player);
}

/** For a player who is about to be erased: deletes the groups that only they run, and leaves the rest. */
export async function leaveAllGroups(transaction: Transaction, player: Player): Promise<void> {
  for (const { group, role } of await lockGroupsOf(transaction, player)) {
    const isAlone = teacherIds(group).every((id) => id === player.id);
    if (role.isOwner && isAlone && isInCharge(group, player)) {
      await deleteGroup(transaction, group, player);
      continue;
    }
    if (role.isOwner) await dismissTeachers(transaction, group, [player.id]);
    if (role.member) await giveUpRow(group, role.member);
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
    handOnCard(group, into, from);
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
