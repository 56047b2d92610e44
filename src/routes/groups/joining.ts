/**
 * The ways into a group by its invitation: its code, joining by name, and a class's list of names.
 *
 * @module
 */
import type { Message } from '../../engine/core/message';
import type { Device } from '../../players/devices/device';
import { normaliseCode } from '../../players/devices/links';
import { changeToPupil, closeGuest, playersOf } from '../../players/devices/switching';
import {
  classOf,
  Group,
  groupsOf,
  groupWithCode,
  lockGroup,
  MAX_MEMBERS,
  readGroup,
  roleIn,
} from '../../players/groups/group';
import { addMember, renameMember } from '../../players/groups/members';
import type { Player } from '../../players/player';
import { invitationPage, signInPage } from '../../views/groups/joining';
import { cardUrl, groupUrl, invitationUrl } from '../../views/groups/links';
import type { Context, Routes } from '../http/context';
import { changePlayer } from '../http/change-player';
import { GuessLimiter } from '../http/guesses';
import { formHandler, redirect, sendPage } from '../http/reply';
import { formOf, HttpError, postedName, queryOf, requireAction } from '../http/request';
import type { Services } from '../services';
import { notGuest } from '../you/guards';
import { requireRoom } from '../you/players';
import { groupIdOf } from './access';
import { cardRoutes, classesTaught, enterWithSecret } from './cards';
import { checkRoom, orAskForCode } from './list';
import { todaysDailies } from './results';

const WINDOW_MS = 10 * 60_000;
const REFUSAL: Message = { kind: 'you.tooManyGuesses' };
/** A whole school may mistype its class codes from one address. */
const MAX_WRONG_CODES = 300;
/** Wrong secrets are counted for each card, so that one pupil's mistakes lock nobody else out. */
const MAX_WRONG_SECRETS = 10;

/** The group that the address invites to, unless that invitation has ended. */
function invitedTo(ctx: Context, group: Group | undefined): Group {
  const { key } = queryOf(ctx, ['key']);
  if (group && key && group.value.invitation?.key === key) return group;
  throw new HttpError(404, { kind: 'groups.badInvitation' });
}

const read = (ctx: Context): Promise<Group | undefined> =>
  readGroup(ctx.services.players.read(), groupIdOf(ctx));

/** Throws if the group is full, or the present player is in too many. */
async function checkRoomIn(group: Group, device: Device): Promise<void> {
  if ((await group.members()).length >= MAX_MEMBERS) {
    throw new HttpError(400, { kind: 'groups.full', most: MAX_MEMBERS });
  }
  await checkRoom(device);
}

/** A friend who joins again only changes their name. */
async function joinFriends(ctx: Context): Promise<void> {
  const name = postedName(ctx);
  const dailies = await todaysDailies(ctx.services.solver, (await ctx.visitor()).viewer.today);
  await ctx.updateDevice(async (device) => {
    const { transaction, player } = notGuest(device);
    const group = invitedTo(ctx, await lockGroup(transaction, groupIdOf(ctx)));
    const own = (await group.members()).find(({ id }) => id === roleIn(player, group.id)?.member);
    if (own) return renameMember(transaction, group, own, name);
    await checkRoomIn(group, device);
    await addMember(group, player, name, dailies);
  });
}

/** The one of `players` who joined the class under this name. */
async function memberNamed(
  group: Group,
  players: readonly Player[],
  name: string,
): Promise<Player | undefined> {
  const ids = (await group.members())
    .filter((member) =>
      [member.name.replace(/ \(\d+\)$/, ''), member.name, ...(member.formerNames ?? [])].some(
        (each) => each.toLowerCase() === name.toLowerCase(),
      ),
    )
    .map(({ id }) => id);
  return players.find((player) => {
    const role = roleIn(player, group.id);
    return role?.member && !role.isOwner && ids.includes(role.member);
  });
}

/** Whether a player is in this class already, or is a pupil of another under some other name. */
async function isSomeoneElse(player: Player, group: Group, name: string): Promise<boolean> {
  if (roleIn(player, group.id)) return true;
  for (const { group: other, role } of await groupsOf(player)) {
    const isPupil = role.kind === 'class' && !role.isOwner;
    if (isPupil && !(await memberNamed(other, [player], name))) return true;
  }
  return false;
}

/** A first child without a player's name could not be told from the second on `/you`. */
async function nameAfterRow(player: Player): Promise<void> {
  const id = player.preferences.name ? undefined : classOf(player);
  const group = id ? await readGroup(player.transaction, id) : undefined;
  const row = (await group?.members())?.find((member) => member.player === player.id);
  if (row) player.preferences.setName(row.name);
}

/**
 * A tablet may be shared, so each name has a player of its own. The present player joins, unless
 * they are someone else. A child who types their name again gets their player back.
 */
async function joinClass(ctx: Context): Promise<void> {
  const name = postedName(ctx);
  ctx.ignoreTag();
  await changePlayer(ctx, async (device) => {
    const { transaction } = device;
    const group = invitedTo(ctx, await lockGroup(transaction, groupIdOf(ctx)));
    await closeGuest(device);
    const players = await playersOf(device);
    const known = await memberNamed(group, players, name);
    if (known) return changeToPupil(device, known);
    if (await isSomeoneElse(device.player, group, name)) {
      requireRoom(players.length + 1);
      await nameAfterRow(device.player);
      const player = transaction.createPlayer();
      player.preferences.setName(name);
      await changeToPupil(device, player);
    }
    await checkRoomIn(group, device);
    await addMember(group, device.player, name, new Map());
  });
}

async function showInvitation(ctx: Context, refusal?: Message): Promise<void> {
  const group = invitedTo(ctx, await read(ctx));
  const { player, viewer } = await ctx.visitor();
  const pupils = (await group.members()).filter(({ card }) => card);
  const { member } = queryOf(ctx, ['member']);
  const pupil = pupils.find(({ id }) => id === member);
  const taught = await classesTaught(ctx);
  if (pupil) {
    const listUrl = invitationUrl(group);
    const url = `${listUrl}&member=${pupil.id}`;
    const signIn = { name: pupil.name, about: group.value.name, url, listUrl, taught };
    return sendPage(ctx, signInPage(viewer, signIn, refusal));
  }
  const name = formOf(ctx, ['name']).name ?? player.preferences.name ?? '';
  const closing = taught.some(({ id }) => id === group.id) ? taught : [];
  sendPage(ctx, invitationPage(viewer, group, { pupils, name, taught: closing }, refusal));
}

/** Adds the pages by which players join groups, and pupils and teachers sign in. */
export function joiningRoutes(router: Routes, services: Services): void {
  const { players, now } = services;
  const limit = { windowMs: WINDOW_MS, refusal: REFUSAL };
  const codes = new GuessLimiter({ ...limit, most: MAX_WRONG_CODES }, now);
  const secrets = new GuessLimiter({ ...limit, most: MAX_WRONG_SECRETS }, now);

  async function followCode(ctx: Context): Promise<void> {
    const code = normaliseCode(queryOf(ctx, ['code']).code ?? '');
    const group = await codes.guess(ctx, () => groupWithCode(players.read(), code));
    if (!group) throw new HttpError(404, { kind: 'groups.badInvitation' });
    const isInvitation = group.value.invitation?.code === code;
    redirect(ctx, isInvitation ? invitationUrl(group) : cardUrl(group.id, code));
  }

  async function accept(ctx: Context): Promise<string> {
    const group = invitedTo(ctx, await read(ctx));
    if (formOf(ctx, ['action']).action === 'enter') {
      ctx.ignoreTag();
      const { member } = queryOf(ctx, ['member']);
      const pupil = (await group.members()).find(({ id }) => id === member);
      if (!pupil?.card) throw new HttpError(404, { kind: 'groups.badCard' });
      return enterWithSecret(ctx, secrets, group, [pupil], pupil.card.key);
    }
    requireAction(ctx, 'join');
    await (group.value.kind === 'class' ? joinClass : joinFriends)(ctx);
    return groupUrl(group.id);
  }

  router.get('/groups/join', orAskForCode(followCode));
  router.get('/groups/:id/join', orAskForCode(showInvitation));
  router.post('/groups/:id/join', orAskForCode(formHandler(accept, showInvitation)));
  cardRoutes(router, secrets);
}
