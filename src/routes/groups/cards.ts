/**
 * Signing in with a card: a pupil's, a teacher's, or that of a pupil who has left with their player.
 *
 * @module
 */
import type { Message } from '../../engine/core/message';
import type { Device } from '../../players/devices/device';
import { normaliseCode } from '../../players/devices/links';
import {
  changeTo,
  changeToPupil,
  closeGuest,
  openGuest,
  playersOf,
  unlockTeachers,
} from '../../players/devices/switching';
import {
  classOf,
  type Group,
  groupsOf,
  isTeacher,
  lockGroup,
  readGroup,
  roleIn,
} from '../../players/groups/group';
import { forwardCard, forwardingOf } from '../../players/groups/moving';
import { pupilPlayer, SIGN_IN_MS } from '../../players/groups/pupils';
import type { Member, TeacherCard } from '../../players/groups/schemas';
import { admitTeacher } from '../../players/groups/teachers';
import type { Player } from '../../players/player';
import type { Transaction } from '../../players/transaction';
import { cardAgainPage, signInPage } from '../../views/groups/joining';
import { cardUrl, groupUrl, invitationUrl } from '../../views/groups/links';
import { changePlayer } from '../http/change-player';
import type { Context, Routes } from '../http/context';
import type { GuessLimiter } from '../http/guesses';
import { isPlayPath } from '../http/lapsed-card';
import { formHandler, redirect, sendPage } from '../http/reply';
import { clientOf, formOf, HttpError, queryOf, requireAction } from '../http/request';
import { groupIdOf } from './access';
import { checkRoom, orAskForCode } from './list';

/** What a card opens. */
type Opened =
  | { kind: 'pupil'; group: Group; pupil: Member }
  | { kind: 'teacher'; group: Group; card: TeacherCard }
  | { kind: 'leaver'; player: Player; isUsed: boolean };

const badCard = (): HttpError => new HttpError(404, { kind: 'groups.badCard' });

/**
 * What the card with this group's id and this key opens. Keys are too long to guess, so attempts
 * are not limited.
 */
async function findCard(transaction: Transaction, id: string, key: string): Promise<Opened> {
  const group = await lockGroup(transaction, id);
  const card = group?.value.teacherCards?.find((each) => each.key === key);
  if (group && card) return { kind: 'teacher', group, card };
  const pupil = (await group?.members())?.find((each) => each.card?.key === key);
  if (group && pupil) return { kind: 'pupil', group, pupil };
  const to = await forwardingOf(transaction, key);
  if (!to) throw badCard();
  if ('group' in to) {
    if (to.group === id) throw badCard();
    return findCard(transaction, to.group, key);
  }
  const player = await transaction.findPlayer(to.player);
  if (!player || player.isMissing) throw badCard();
  return { kind: 'leaver', player, isUsed: to.isUsed };
}

async function enterAsTeacher(device: Device, group: Group, card: TeacherCard): Promise<void> {
  const { transaction } = device;
  const holdsCard = ({ id }: Player): boolean => card.holders.includes(id);
  await closeGuest(device);
  await unlockTeachers(device, holdsCard);
  // On a shared tablet, the present player may be a pupil who joined by name.
  const isPupil = classOf(device.player) && !isTeacher(device.player);
  const teacher =
    (await playersOf(device)).find(holdsCard) ??
    (isPupil ? transaction.createPlayer() : device.player);
  await changeTo(device, teacher);
  if (!roleIn(teacher, group.id)) await checkRoom(device);
  await admitTeacher(transaction, group, card, teacher);
}

/** Signs in with a card, and gives the path to go to. */
export async function enter(ctx: Context, id: string, key: string): Promise<string> {
  let path = '/you';
  ctx.ignoreTag();
  await changePlayer(ctx, async (device) => {
    const { transaction } = device;
    const opened = await findCard(transaction, id, key);
    if (opened.kind === 'leaver') {
      const { player, isUsed } = opened;
      const isNewDevice = isUsed && !(await playersOf(device)).includes(player);
      if (isNewDevice) player.profile.update({ devices: player.profile.value.devices + 1 });
      forwardCard(transaction, key, { player: player.ref, isUsed: true });
      return changeToPupil(device, player);
    }
    const { group } = opened;
    path = groupUrl(group.id);
    if (opened.kind === 'teacher') return enterAsTeacher(device, group, opened.card);
    // Using a moved pupil's card renews its forwarding record.
    if (await forwardingOf(transaction, key)) forwardCard(transaction, key, { group: group.id });
    await openGuest(device, await pupilPlayer(transaction, group, opened.pupil), SIGN_IN_MS);
  });
  return path;
}

/** Signs in the one of `pupils` whose secret was posted. Wrong secrets are counted for the address and `subject`. */
export async function enterWithSecret(
  ctx: Context,
  secrets: GuessLimiter,
  group: Group,
  pupils: readonly Member[],
  subject: string,
): Promise<string> {
  const typed = normaliseCode(formOf(ctx, ['secret']).secret ?? '');
  const lookUp = async (): Promise<string | undefined> =>
    pupils.find(({ card }) => card?.secret === typed)?.card?.key;
  const key = await secrets.guess(ctx, lookUp, `${clientOf(ctx)} ${subject}`);
  if (!key) throw new HttpError(403, { kind: 'groups.badSecret' });
  return enter(ctx, group.id, key);
}

/**
 * The classes that the present player teaches. Once a pupil signs in on this device, the teacher
 * needs their card to reach them again.
 */
export async function classesTaught(ctx: Context): Promise<Group[]> {
  const groups = await groupsOf(await ctx.player());
  return groups.flatMap(({ group, role }) => (role.isOwner && role.kind === 'class' ? group : []));
}

const keyOf = (ctx: Context): string => queryOf(ctx, ['key']).key ?? '';

async function showCard(ctx: Context): Promise<void> {
  const id = groupIdOf(ctx);
  const key = keyOf(ctx);
  const opened = await findCard(ctx.services.players.read(), id, key);
  const { viewer } = await ctx.visitor();
  const url = cardUrl(id, key);
  if (opened.kind === 'teacher') {
    const { name } = opened.group.value;
    const about = viewer.t('groups.teacherCard');
    return sendPage(ctx, signInPage(viewer, { name, about, url, isTeacher: true, taught: [] }));
  }
  const [name = '', about] =
    opened.kind === 'pupil'
      ? [opened.pupil.name, opened.group.value.name]
      : [opened.player.preferences.name, viewer.t('groups.ownPlayer')];
  sendPage(ctx, signInPage(viewer, { name, about, url, taught: await classesTaught(ctx) }));
}

/** The puzzle that a pupil was at when they were asked for their card. */
function backOf(ctx: Context): string | undefined {
  const { back } = queryOf(ctx, ['back']);
  return back && isPlayPath(back) ? back : undefined;
}

async function showCardAgain(ctx: Context, refusal?: Message): Promise<void> {
  const { lapsedGuest } = await ctx.device();
  if (!lapsedGuest) return redirect(ctx, backOf(ctx) ?? '/groups');
  sendPage(ctx, cardAgainPage(ctx.viewer, backOf(ctx), refusal));
}

/** Takes the secret of anyone in the lapsed pupil's class, since a shared tablet may have changed hands. */
async function signInAgain(ctx: Context, secrets: GuessLimiter): Promise<string> {
  ctx.ignoreTag();
  const { lapsedGuest, transaction } = await ctx.device();
  const back = backOf(ctx);
  if (!lapsedGuest) return back ?? '/groups';
  if (formOf(ctx, ['action']).action === 'without-card') {
    await changePlayer(ctx, closeGuest);
    return back ?? '/';
  }
  requireAction(ctx, 'enter');
  const pupil = await transaction.findPlayer({ id: lapsedGuest.id });
  const id = pupil && classOf(pupil);
  const group = id && (await readGroup(transaction, id));
  if (!group) throw badCard();
  const path = await enterWithSecret(ctx, secrets, group, await group.members(), lapsedGuest.id);
  return back && (await ctx.player()).id === lapsedGuest.id ? back : path;
}

/** Adds the pages that cards lead to, and "Next pupil". `secrets` counts wrong secrets. */
export function cardRoutes(router: Routes, secrets: GuessLimiter): void {
  router.get('/groups/card', (ctx) => showCardAgain(ctx));
  router.post(
    '/groups/card',
    formHandler((ctx) => signInAgain(ctx, secrets), showCardAgain),
  );

  router.get('/groups/:id/card', orAskForCode(showCard));
  router.post(
    '/groups/:id/card',
    orAskForCode(async (ctx) => {
      requireAction(ctx, 'enter');
      redirect(ctx, await enter(ctx, groupIdOf(ctx), keyOf(ctx)));
    }),
  );

  // The form carries the invitation's key, so this works even if the pupil is signed out already.
  router.post('/groups/:id/next', async (ctx) => {
    ctx.ignoreTag();
    await changePlayer(ctx, closeGuest);
    const group = await readGroup(ctx.services.players.read(), groupIdOf(ctx));
    const { key } = formOf(ctx, ['key']);
    const isInvited = group && key && group.value.invitation?.key === key;
    redirect(ctx, isInvited ? invitationUrl(group) : '/groups');
  });
}
