/**
 * The cards that open a class for its teachers. The first card is that of the teacher who made the
 * class. Its holders can also make cards for colleagues, and delete the class.
 *
 * @module
 */
import { ok, refuse, type Result } from '../../engine/core/result';
import { randomCode } from '../codes';
import type { Player } from '../player';
import type { Transaction } from '../transaction';
import { type Group, roleIn, setRole } from './group';
import type { TeacherCard } from './schemas';

const MAX_TEACHER_CARDS = 10;
/** When more players than this use one card, the class closes for the earliest. */
const MAX_HOLDERS = 20;

const newKey = (): string => randomCode(20);
const cardsOf = ({ value }: Group): TeacherCard[] => value.teacherCards ?? [];

function changeCard(group: Group, card: TeacherCard, changes: Partial<TeacherCard>): void {
  group.setTeacherCards(
    cardsOf(group).map((each) => (each.key === card.key ? { ...each, ...changes } : each)),
  );
}

/** The card by which a player teaches the class. */
export function cardHeldBy(group: Group, player: Player): TeacherCard | undefined {
  return cardsOf(group).find(({ holders }) => holders.includes(player.id));
}

/**
 * Whether this owner holds the first teacher's card, and so is no colleague. It is also true if the
 * group has no cards.
 */
export function isInCharge(group: Group, owner: Player): boolean {
  return cardHeldBy(group, owner) === cardsOf(group).at(0);
}

/** The cards that a teacher may see and replace: all of them, or a colleague's own. */
export function cardsShownTo(group: Group, teacher: Player): TeacherCard[] {
  const own = cardHeldBy(group, teacher);
  return cardsOf(group).filter((card) => card === own || isInCharge(group, teacher));
}

/** The ids of all who teach the class by a card. */
export function teacherIds(group: Group): string[] {
  return cardsOf(group).flatMap(({ holders }) => holders);
}

/** Gives a class its first card, unless it has one. A class from format version 3 has none. */
export function issueFirstCard(group: Group, owner: Player): void {
  if (group.value.kind !== 'class' || cardsOf(group).length) return;
  group.setTeacherCards([{ key: newKey(), holders: [owner.id] }]);
}

/** Notes that a teacher has seen their card, so that the class's page stops asking them to print it. */
export function markCardSeen(group: Group, teacher: Player): void {
  const card = cardHeldBy(group, teacher);
  if (card) changeCard(group, card, { isSeen: true });
}

/** Makes a card for a colleague, unless one has that name already. */
export function addColleague(group: Group, name: string): Result<undefined> {
  const cards = cardsOf(group);
  if (cards.some((card) => card.name === name)) return ok(undefined);
  if (cards.length >= MAX_TEACHER_CARDS) {
    return refuse({ kind: 'groups.tooManyCards', most: MAX_TEACHER_CARDS });
  }
  group.setTeacherCards([...cards, { key: newKey(), name, holders: [], isSeen: true }]);
  return ok(undefined);
}

/** Takes the teacher's role from these players. The cards stay valid, so they can sign in again. */
export async function dismissTeachers(
  transaction: Transaction,
  group: Group,
  ids: readonly string[],
): Promise<void> {
  if (!ids.length) return;
  transaction.lock(...ids);
  for (const id of ids) {
    const player = await transaction.findPlayer({ id });
    const role = player && roleIn(player, group.id);
    if (role) setRole(player, group.id, role.member ? { ...role, isOwner: false } : undefined);
  }
  const without = (card: TeacherCard): string[] => card.holders.filter((id) => !ids.includes(id));
  group.setTeacherCards(cardsOf(group).map((card) => ({ ...card, holders: without(card) })));
}

/** Lets a player teach the class by this card. One who teaches it already can only move up to the first card. */
export async function admitTeacher(
  transaction: Transaction,
  group: Group,
  card: TeacherCard,
  player: Player,
): Promise<void> {
  const held = cardHeldBy(group, player);
  if (held && held !== card && card !== cardsOf(group)[0]) return;
  const holders = [...card.holders.filter((id) => id !== player.id), player.id];
  await dismissTeachers(transaction, group, [player.id, ...holders.slice(0, -MAX_HOLDERS)]);
  changeCard(group, card, { holders: holders.slice(-MAX_HOLDERS), isSeen: true });
  const { id } = group;
  setRole(player, id, { ...roleIn(player, id), id, kind: 'class', isOwner: true });
}

/** Gives a card a new key, and closes the class for all who held it, except the teacher who asks. */
export async function replaceTeacherCard(
  transaction: Transaction,
  group: Group,
  card: TeacherCard,
  teacher: Player,
): Promise<void> {
  const others = card.holders.filter((id) => id !== teacher.id);
  await dismissTeachers(transaction, group, others);
  changeCard(group, card, { key: newKey() });
}

/** Ends a colleague's card, and closes the class for all who held it. */
export async function withdrawCard(
  transaction: Transaction,
  group: Group,
  card: TeacherCard,
): Promise<void> {
  await dismissTeachers(transaction, group, card.holders);
  group.setTeacherCards(cardsOf(group).filter(({ key }) => key !== card.key));
}

/** Gives `into` the card of a player who is merged into them. Of two cards, they keep the earlier. */
export function handOnCard(group: Group, into: Player, from: Player): void {
  if (!cardHeldBy(group, from)) return;
  const isEither = (id: string): boolean => id === into.id || id === from.id;
  const kept = cardsOf(group).find(({ holders }) => holders.some(isEither));
  group.setTeacherCards(
    cardsOf(group).map((card) => {
      const holders = card.holders.filter((id) => !isEither(id));
      return { ...card, holders: card === kept ? [...holders, into.id] : holders };
    }),
  );
}
