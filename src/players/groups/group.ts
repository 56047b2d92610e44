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
import { GROUP, INVITATION, Member, MEMBERS, SavedGroup } from './schemas';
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
    this.invitationRecords()?.expireAt(expires);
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

  /** A member's attempts. */
  async row(memberId: string): Promise<Row> {
    return (await this.records.get(ROWS, memberId)) ?? {};
  }

  private invitationRecords(): Records | undefined {
    const { invitation } = this.value;
    return invitation && this.source.records(`invitation:${digest(invitation.code)}`);
  }

  /** Makes an invitation, unless there is one. */
  invite(): void {
    if (this.value.invitation) return;
    this.update({ invitation: { key: randomKey(), code: randomCode(8) } });
    this.invitationRecords()?.set(INVITATION.prefix, { id: this.id });
  }

  /** Ends the invitation. Members stay, and cards go on working. */
  endInvitation(): void {
    this.invitationRecords()?.clear();
    this.update({ invitation: undefined });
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

/** The group whose invitation has this code. */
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
