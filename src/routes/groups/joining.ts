/**
 * The ways into a group: an invitation, a class's list of names, and a pupil's card.
 *
 * @module
 */
import type { Message } from '../../engine/core/message';
import type { Device } from '../../players/devices/device';
import { normaliseCode } from '../../players/devices/links';
import { closeGuest, openGuest } from '../../players/devices/switching';
import {
  Group,
  groupWithCode,
  lockGroup,
  MAX_MEMBERS,
  readGroup,
  roleIn,
} from '../../players/groups/group';
import { addMember, hasRoomForGroup, MAX_GROUPS, renameMember } from '../../players/groups/members';
import { pupilPlayer, SIGN_IN_MS } from '../../players/groups/pupils';
import { Member } from '../../players/groups/schemas';
import { invitationPage, signInPage } from '../../views/groups/joining';
import { groupUrl, invitationUrl } from '../../views/groups/links';
import type { Context, Routes } from '../http/context';
import { changePlayer } from '../http/change-player';
import { GuessLimiter } from '../http/guesses';
import { formHandler, redirect, sendPage } from '../http/reply';
import { clientOf, formOf, HttpError, postedName, queryOf, requireAction } from '../http/request';
import type { Services } from '../services';
import { notGuest } from '../you/guards';
import { groupIdOf } from './access';
import { todaysDailies } from './results';

const WINDOW_MS = 10 * 60_000;
const REFUSAL: Message = { kind: 'you.tooManyGuesses' };
/** A whole school may mistype its class codes from one address. */
const MAX_WRONG_CODES = 300;
/** Wrong secrets are counted for each card, so that one pupil's mistakes lock nobody else out. */
const MAX_WRONG_SECRETS = 10;

/** Throws if the player has no room for another group. A guest belongs to their class alone. */
export async function checkRoom(device: Device): Promise<void> {
  if (await hasRoomForGroup(notGuest(device).player)) return;
  throw new HttpError(400, { kind: 'groups.tooMany', most: MAX_GROUPS });
}

/** The group that the address invites to, unless that invitation has ended. */
function invitedTo(ctx: Context, group: Group | undefined): Group {
  const { key } = queryOf(ctx, ['key']);
  if (group && key && group.value.invitation?.key === key) return group;
  throw new HttpError(404, { kind: 'groups.badInvitation' });
}

/** The pupil whose card has this key. Keys are too long to guess, so a right one always works. */
async function pupilWithKey(group?: Group, key?: string): Promise<[Group, Member]> {
  const pupil = (await group?.members())?.find(({ card }) => card && card.key === key);
  if (group && pupil) return [group, pupil];
  throw new HttpError(404, { kind: 'groups.badCard' });
}

const read = (ctx: Context): Promise<Group | undefined> =>
  readGroup(ctx.services.players.read(), groupIdOf(ctx));

async function enter(ctx: Context, key?: string): Promise<void> {
  ctx.ignoreTag();
  await changePlayer(ctx, async (device) => {
    const { transaction } = device;
    const [group, pupil] = await pupilWithKey(await lockGroup(transaction, groupIdOf(ctx)), key);
    await openGuest(device, await pupilPlayer(transaction, group, pupil), SIGN_IN_MS);
  });
}

async function joinByName(ctx: Context, { value }: Group): Promise<void> {
  const name = postedName(ctx);
  const { viewer } = await ctx.visitor();
  const dailies =
    value.kind === 'friends' ? await todaysDailies(ctx.services.solver, viewer.today) : new Map();
  await ctx.updateDevice(async (device) => {
    const { transaction, player } = notGuest(device);
    const group = invitedTo(ctx, await lockGroup(transaction, groupIdOf(ctx)));
    const members = await group.members();
    const own = members.find(({ id }) => id === roleIn(player, group.id)?.member);
    if (own) return renameMember(transaction, group, own, name);
    if (members.length >= MAX_MEMBERS) {
      throw new HttpError(400, { kind: 'groups.full', most: MAX_MEMBERS });
    }
    await checkRoom(device);
    await addMember(group, player, name, dailies);
  });
}

async function showInvitation(ctx: Context, refusal?: Message): Promise<void> {
  const group = invitedTo(ctx, await read(ctx));
  const { player, viewer } = await ctx.visitor();
  const pupils = (await group.members()).filter(({ card }) => card);
  const { member } = queryOf(ctx, ['member']);
  const pupil = pupils.find(({ id }) => id === member);
  const name = formOf(ctx, ['name']).name ?? player.preferences.name ?? '';
  const page = pupil
    ? signInPage(viewer, group, pupil, 'secret', refusal)
    : invitationPage(viewer, group, pupils, name, refusal);
  sendPage(ctx, page);
}

/** Adds the pages by which players join groups, and pupils sign in. */
export function joiningRoutes(router: Routes, services: Services): void {
  const { players, now } = services;
  const limit = { windowMs: WINDOW_MS, refusal: REFUSAL };
  const codes = new GuessLimiter({ ...limit, most: MAX_WRONG_CODES }, now);
  const secrets = new GuessLimiter({ ...limit, most: MAX_WRONG_SECRETS }, now);

  async function enterWithSecret(ctx: Context, group: Group): Promise<void> {
    ctx.ignoreTag();
    const { member } = queryOf(ctx, ['member']);
    const card = (await group.members()).find(({ id }) => id === member)?.card;
    if (!card) throw new HttpError(404, { kind: 'groups.badCard' });
    const typed = normaliseCode(formOf(ctx, ['secret']).secret ?? '');
    const lookUp = async (): Promise<string | undefined> =>
      typed === card.secret ? card.key : undefined;
    const key = await secrets.guess(ctx, lookUp, `${clientOf(ctx)} ${card.key}`);
    if (!key) throw new HttpError(403, { kind: 'groups.badSecret' });
    await enter(ctx, key);
  }

  router.get('/groups/join', async (ctx) => {
    const code = normaliseCode(queryOf(ctx, ['code']).code ?? '');
    const group = await codes.guess(ctx, () => groupWithCode(players.read(), code));
    if (!group) throw new HttpError(404, { kind: 'groups.badInvitation' });
    redirect(ctx, invitationUrl(group));
  });

  async function accept(ctx: Context): Promise<string> {
    const group = invitedTo(ctx, await read(ctx));
    const { action } = formOf(ctx, ['action']);
    if (action !== 'enter') requireAction(ctx, 'join');
    await (action === 'enter' ? enterWithSecret : joinByName)(ctx, group);
    return groupUrl(group.id);
  }

  router.get('/groups/:id/join', showInvitation);
  router.post('/groups/:id/join', formHandler(accept, showInvitation));

  router.get('/groups/:id/card', async (ctx) => {
    const [group, pupil] = await pupilWithKey(await read(ctx), queryOf(ctx, ['key']).key);
    const { viewer } = await ctx.visitor();
    sendPage(ctx, signInPage(viewer, group, pupil, 'card'));
  });

  router.post('/groups/:id/card', async (ctx) => {
    requireAction(ctx, 'enter');
    await enter(ctx, queryOf(ctx, ['key']).key);
    redirect(ctx, groupUrl(groupIdOf(ctx)));
  });

  // The form carries the invitation's key, so this works even if the pupil is signed out already.
  router.post('/groups/:id/next', async (ctx) => {
    ctx.ignoreTag();
    await changePlayer(ctx, closeGuest);
    const group = await read(ctx);
    const { key } = formOf(ctx, ['key']);
    const isInvited = group && key && group.value.invitation?.key === key;
    redirect(ctx, isInvited ? invitationUrl(group) : '/groups');
  });
}
