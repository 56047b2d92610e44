/**
 * Pupils who go to another class, or leave with their player. A printed card names the class that
 * printed it, so a forwarding record says where the card leads now.
 *
 * @module
 */
import { ok, refuse, type Result } from '../../engine/core/result';
import { LIFETIME_MS } from '../lifetime';
import { distinctName } from '../names';
import { digest, type RecordSource } from '../records';
import type { Transaction } from '../transaction';
import {
  type Group,
  lockPlayers,
  MAX_MEMBERS,
  playerOf,
  roleIn,
  rowLeftBy,
  setRole,
} from './group';
import { noteEarlierPlay } from './progress';
import { pupilPlayer } from './pupils';
import { removedFrom, removeMembers, setRemoved } from './removal';
import { FORWARDING, type Forwarding, type Member } from './schemas';

/** Whether a member is still in the class. One who has left may have a row there, but no card or player. */
export function isEnrolled({ card, player }: Member): boolean {
  return !!(card ?? player);
}

/** Where the card with this key leads, if its pupil has left the class that printed it. */
export function forwardingOf(source: RecordSource, key: string): Promise<Forwarding | undefined> {
  return source.records(`card:${digest(key)}`).get(FORWARDING);
}

/** Makes the card with this key lead somewhere, for a whole lifetime from now. */
export function forwardCard(source: RecordSource, key: string, to: Forwarding): void {
  const records = source.records(`card:${digest(key)}`);
  records.set(FORWARDING.prefix, to);
  records.expireAt(source.now + LIFETIME_MS);
}

/** Takes the cards and players of pupils out of a class. Their rows stay, or are removed. */
async function leaveRows(
  transaction: Transaction,
  group: Group,
  pupils: readonly Member[],
  keepsRows: boolean,
): Promise<void> {
  for (const pupil of pupils) {
    const player = await playerOf(transaction, pupil);
    const role = player && roleIn(player, group.id);
    if (role) setRole(player, group.id, role.isOwner ? { ...role, member: undefined } : undefined);
  }
  const rows = new Map(pupils.map((pupil) => [pupil.id, rowLeftBy(group, pupil)]));
  group.setMembers((await group.members()).map((member) => rows.get(member.id) ?? member));
  if (!keepsRows) await removeMembers(transaction, group, [...rows.values()]);
}

/** Moves pupils to another class, with their cards and players. They stay signed in. */
export async function movePupils(
  transaction: Transaction,
  from: Group,
  to: Group,
  pupils: readonly Member[],
  keepsRows: boolean,
): Promise<Result<undefined>> {
  // A pupil keeps their id, so one who comes back to a class takes up their old row.
  const ids = new Set(pupils.map(({ id }) => id));
  const members = (await to.members()).filter(({ id }) => !ids.has(id));
  if (members.length + pupils.length > MAX_MEMBERS) {
    return refuse({ kind: 'groups.full', most: MAX_MEMBERS });
  }
  lockPlayers(transaction, pupils);
  for (const pupil of pupils) {
    const player = await playerOf(transaction, pupil);
    const role = player && roleIn(player, to.id);
    // Someone who joined both classes by name has a row there already.
    if (role?.member) continue;
    members.push({ ...pupil, name: distinctName(pupil.name, members), batch: undefined });
    if (pupil.card) forwardCard(transaction, pupil.card.key, { group: to.id });
    if (!player) continue;
    const isOwner = !!role?.isOwner;
    setRole(player, to.id, { id: to.id, kind: 'class', isOwner, member: pupil.id });
    await noteEarlierPlay(to, pupil.id, player);
  }
  to.setMembers(members);
  setRemoved(
    to,
    (await removedFrom(to)).filter(({ member }) => !ids.has(member.id)),
  );
  await leaveRows(transaction, from, pupils, keepsRows);
  return ok(undefined);
}

/** Lets pupils leave with their players. From then on, a card makes its player one of the device's own. */
export async function releasePupils(
  transaction: Transaction,
  group: Group,
  pupils: readonly Member[],
  keepsRows: boolean,
): Promise<void> {
  lockPlayers(transaction, pupils);
  const leavers: Member[] = [];
  for (const pupil of pupils) {
    const player = pupil.card && (await pupilPlayer(transaction, group, pupil));
    if (player) forwardCard(transaction, pupil.card!.key, { player: player.ref, isUsed: false });
    leavers.push({ ...pupil, player: player?.id ?? pupil.player });
  }
  await leaveRows(transaction, group, leavers, keepsRows);
}
