/**
 * A class or a group of friends, as one transaction sees it.
 *
 * @module
 */
import { randomBytes } from 'node:crypto';
import { randomCode } from '../codes';
import { GroupRole } from '../format/schemas';
import { LIFETIME_MS } from '../lifetime';
import { Player } from '../player';
import { digest, Records, type RecordSource } from '../records';
import { Transaction } from '../transaction';
import { GROUP, INVITATION, Member, MEMBERS, SavedGroup, type TeacherCard } from './schemas';
import { type Row, ROWS } from './work-schemas';

/** The most members in a group. */
export const MAX_MEMBERS = 200;

/** Random text that is too long to guess, for an id or a key. */
export function randomKey(): string {
  return randomBytes(12).toString('base64url');
}

/**
 * A group's records. A member's row and moves are written under their player's lock, so that a
 * class does not queue for one lock. Everything else is written under the group's.
 */
export class Group {
  readonly records: Records;

  constructor(
    private readonly source: RecordSource,
    readonly id: string,
    public value: SavedGroup,
  ) {
    this.records = source.records(`group:${id}`);
  }

  /** Changes some of its fields. */
  update(changes: Partial<SavedGroup>): void {
    this.value = { ...this.value, ...changes };
    this.records.set(GROUP.prefix, this.value);
    this.renew();
  }

  /** Keeps the group for a whole lifetime from now. */
  renew(): void {
    const expires = this.source.now + LIFETIME_MS;
    this.records.expireAt(expires);
    for (const code of this.codes()) this.codeRecords(code).expireAt(expires);
  }

  /** Its members. */
  async members(): Promise<Member[]> {
    return (await this.records.get(MEMBERS)) ?? [];
  }

  /** Replaces its members. */
  setMembers(members: readonly Member[]): void {
    this.records.set(MEMBERS.prefix, members);
    this.renew();
  }

  /** Changes some of a member's fields. */
  async updateMember(id: string, changes: Partial<Member>): Promise<void> {
    const members = await this.members();
    this.setMembers(members.map((each) => (each.id === id ? { ...each, ...changes } : each)));
  }

  /** A member's attempts in one assignment, by their `rowKey`. */
  async row(key: string): Promise<Row> {
    return (await this.records.get(ROWS, key)) ?? {};
  }

  /** The codes that lead to the group when they are typed. */
  private codes(): string[] {
    const { invitation, teacherCards = [] } = this.value;
    return [...(invitation ? [invitation.code] : []), ...teacherCards.map(({ key }) => key)];
  }

  private codeRecords(code: string): Records {
    return this.source.records(`invitation:${digest(code)}`);
  }

  /** Changes fields that hold codes. New codes start to work, and those that are gone stop. */
  private updateCodes(changes: Partial<SavedGroup>): void {
    const before = this.codes();
    this.update(changes);
    const after = this.codes();
    for (const code of before) if (!after.includes(code)) this.codeRecords(code).clear();
    for (const code of after) this.codeRecords(code).set(INVITATION.prefix, { id: this.id });
  }

  /** Replaces its teachers' cards. */
  setTeacherCards(teacherCards: TeacherCard[]): void {
    this.updateCodes({ teacherCards });
  }

  /** Opens `invitation`, or else a new one, unless one is open. */
  invite(invitation: SavedGroup['invitation'] = { key: randomKey(), code: randomCode(8) }): void {
    if (!this.value.invitation) this.updateCodes({ invitation, endedInvitation: undefined });
  }

  /** Ends the invitation. Members stay, and cards go on working. */
  endInvitation(): void {
    const { invitation } = this.value;
    if (invitation) this.updateCodes({ invitation: undefined, endedInvitation: invitation });
  }

  /** Deletes all of its records and codes. */
  clear(): void {
    for (const code of this.codes()) this.codeRecords(code).clear();
    this.records.clear();
  }
}

/** The group with this id, without its lock. */
export async function readGroup(source: RecordSource, id: string): Promise<Group | undefined> {
  const value = await source.records(`group:${id}`).get(GROUP);
  return value && new Group(source, id, value);
}

/** Locks and loads the group with this id. */
export function lockGroup(transaction: Transaction, id: string): Promise<Group | undefined> {
  transaction.lock(`group:${id}`);
  return readGroup(transaction, id);
}

/** The group whose invitation has this code, or whose teacher's card has it as its key. */
export async function groupWithCode(
  source: RecordSource,
  code: string,
): Promise<Group | undefined> {
  const found = await source.records(`invitation:${digest(code)}`).get(INVITATION);
  return found && readGroup(source, found.id);
}

/** A player's groups, each with the player's role in it. Reads no record if there are none. */
export async function groupsOf(player: Player): Promise<{ group: Group; role: GroupRole }[]> {
  const found = [];
  for (const role of player.profile.value.groups ?? []) {
    const group = await readGroup(player.transaction, role.id);
    if (group) found.push({ group, role });
  }
  return found;
}

/** A player's role in a group, if they have one. */
export function roleIn({ profile }: Player, id: string): GroupRole | undefined {
  return profile.value.groups?.find((role) => role.id === id);
}

/** A teacher can set work, and so can any friend. */
export function canSetWork({ isOwner, kind }: GroupRole): boolean {
  return isOwner || kind === 'friends';
}

/** The id of a class that the player is a pupil of. */
export function classOf({ profile }: Player): string | undefined {
  return profile.value.groups?.find(({ kind, isOwner }) => kind === 'class' && !isOwner)?.id;
}

/** Whether the player teaches any class. */
export function isTeacher({ profile }: Player): boolean {
  return !!profile.value.groups?.some(({ kind, isOwner }) => kind === 'class' && isOwner);
}

/** Sets or removes a player's role in a group. */
export function setRole({ profile }: Player, id: string, role?: GroupRole): void {
  const groups = (profile.value.groups ?? []).filter((each) => each.id !== id);
  if (role) groups.push(role);
  profile.update({ groups: groups.length ? groups : undefined, lasting: true });
}

/** The row that a class keeps of a pupil who leaves it now. It has no card or player. */
export function rowLeftBy({ value }: Group, { id, name, formerNames }: Member): Member {
  return { id, name, formerNames, leftAfter: value.lastAssignment ?? 0 };
}

/** Locks and loads a member's player, if there is one. */
export async function playerOf(
  transaction: Transaction,
  { player: id }: Member,
): Promise<Player | undefined> {
  return id ? transaction.findPlayer({ id }) : undefined;
}

/** Locks these members' players at once. One by one, each would start the transaction again. */
export function lockPlayers(transaction: Transaction, members: readonly Member[]): void {
  transaction.lock(...members.flatMap(({ player }) => player ?? []));
}
