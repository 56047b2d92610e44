/**
 * The pupils that a teacher adds to a class, and the cards with which they sign in.
 *
 * @module
 */
import { ok, refuse, type Result } from '../../engine/core/result';
import { randomCode } from '../codes';
import { distinctName } from '../names';
import { Player } from '../player';
import { Transaction } from '../transaction';
import { Group, MAX_MEMBERS, playerOf, randomKey, setRole } from './group';
import { eraseRemoved, removeMembers } from './removal';
import { Member } from './schemas';

/** How long a pupil stays signed in with a card. A forgotten tablet is signed out by the next day. */
export const SIGN_IN_MS = 12 * 60 * 60_000;
const SECRET_LENGTH = 6;

function newCard(): Member['card'] {
  return { key: randomKey(), secret: randomCode(SECRET_LENGTH) };
}

/**
 * Adds a pupil for each name, and gives the number that were added. A name that a member has or had
 * is left out, so that sending a list twice is harmless. Pupils of one name in one list are numbered.
 */
export async function addPupils(group: Group, names: readonly string[]): Promise<Result<number>> {
  const members = await group.members();
  const known = new Set(
    members
      .flatMap(({ name, formerNames = [] }) => [name, ...formerNames])
      .map((name) => name.toLowerCase()),
  );
  const batch = randomCode(8);
  const listed: Member[] = [];
  for (const name of names) {
    listed.push({ id: randomKey(), name: distinctName(name, listed), card: newCard(), batch });
  }
  const added = listed.filter(({ name }) => !known.has(name.toLowerCase()));
  if (members.length + added.length > MAX_MEMBERS) {
    return refuse({ kind: 'groups.full', most: MAX_MEMBERS });
  }
  group.setMembers([...members, ...added]);
  return ok(added.length);
}

/** Takes back one pasted list. A pupil who has used their card is only removed, and so can be put back. */
export async function undoBatch(
  transaction: Transaction,
  group: Group,
  batch: string,
): Promise<void> {
  const added = (await group.members()).filter((member) => member.batch === batch);
  await removeMembers(transaction, group, added);
  await eraseRemoved(
    transaction,
    group,
    ({ member }) => member.batch === batch && !!member.card && !member.player,
  );
}

/** Gives a pupil a new card, and signs them out of every device on which they used the old one. */
export async function replaceCard(
  transaction: Transaction,
  group: Group,
  pupil: Member,
): Promise<void> {
  await group.updateMember(pupil.id, { card: newCard() });
  const profile = (await playerOf(transaction, pupil))?.profile;
  profile?.update({ generation: profile.value.generation + 1 });
}

/** A pupil's player. It is made when their card is first used, or again if it has expired. */
export async function pupilPlayer(
  transaction: Transaction,
  group: Group,
  pupil: Member,
): Promise<Player> {
  const known = await playerOf(transaction, pupil);
  if (known) return known;
  const player = transaction.createPlayer();
  player.preferences.setName(pupil.name);
  setRole(player, group.id, { id: group.id, kind: 'class', isOwner: false, member: pupil.id });
  await group.updateMember(pupil.id, { player: player.id });
  return player;
}
