/**
 * The ways into a group: an invitation, a class's list of names, and a pupil's card.
 *
 * @module
 */
import type { Request, Response, Router } from 'express';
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
import { changePlayer } from '../http/change-player';
import { GuessLimiter } from '../http/guesses';
import { postedName } from '../http/name';
import { updateDevice } from '../http/player';
import { redirect, sendPage } from '../http/reply';
import { clientOf, formOf, HttpError, queryOf } from '../http/request';
import { loadVisitor } from '../http/visitor';
import type { Services } from '../services';
import { unlessGuest } from '../you/guards';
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
  if (await unlessGuest(({ player }) => hasRoomForGroup(player))(device)) return;
  throw new HttpError(400, { kind: 'groups.tooMany', most: MAX_GROUPS });
}

/** The group that the address invites to, unless that invitation has ended. */
function invitedTo(req: Request, group: Group | undefined): Group {
  const { key } = queryOf(req, ['key']);
  if (group && key && group.value.invitation?.key === key) return group;
  throw new HttpError(404, { kind: 'groups.badInvitation' });
}

/** The pupil whose card has this key. Keys are too long to guess, so a right one always works. */
async function pupilWithKey(group?: Group, key?: string): Promise<[Group, Member]> {
  const pupil = (await group?.members())?.find(({ card }) => card && card.key === key);
  if (group && pupil) return [group, pupil];
  throw new HttpError(404, { kind: 'groups.badCard' });
}

/** Adds the pages by which players join groups, and pupils sign in. */
export function joiningRoutes(router: Router, services: Services): void {
  const { players, solver, now } = services;
  const limit = { windowMs: WINDOW_MS, refusal: REFUSAL };
  const codes = new GuessLimiter({ ...limit, most: MAX_WRONG_CODES }, now);
  const secrets = new GuessLimiter({ ...limit, most: MAX_WRONG_SECRETS }, now);
  const read = (req: Request): Promise<Group | undefined> =>
    readGroup(players.read(), groupIdOf(req));

  async function enter(req: Request, res: Response, key?: string): Promise<void> {
    await changePlayer(req, res, services, async (device) => {
      const { transaction } = device;
      const [group, pupil] = await pupilWithKey(await lockGroup(transaction, groupIdOf(req)), key);
      await openGuest(device, await pupilPlayer(transaction, group, pupil), SIGN_IN_MS);
    });
  }

  async function enterWithSecret(req: Request, res: Response, group: Group): Promise<void> {
    const { member } = queryOf(req, ['member']);
    const card = (await group.members()).find(({ id }) => id === member)?.card;
    if (!card) throw new HttpError(404, { kind: 'groups.badCard' });
    const typed = normaliseCode(formOf(req, ['secret']).secret ?? '');
    const lookUp = async (): Promise<string | undefined> =>
      typed === card.secret ? card.key : undefined;
    const key = await secrets.guess(req, lookUp, `${clientOf(req)} ${card.key}`);
    if (!key) throw new HttpError(403, { kind: 'groups.badSecret' });
    await enter(req, res, key);
  }

  async function joinByName(req: Request, res: Response, { value }: Group): Promise<void> {
    const name = postedName(req);
    const { viewer } = await loadVisitor(req, res, services);
    const dailies =
      value.kind === 'friends' ? await todaysDailies(solver, viewer.today) : new Map();
    await updateDevice(
      req,
      res,
      services,
      unlessGuest(async (device) => {
        const { transaction, player } = device;
        const group = invitedTo(req, await lockGroup(transaction, groupIdOf(req)));
        const members = await group.members();
        const own = members.find(({ id }) => id === roleIn(player, group.id)?.member);
        if (own) return renameMember(transaction, group, own, name);
        if (members.length >= MAX_MEMBERS) {
          throw new HttpError(400, { kind: 'groups.full', most: MAX_MEMBERS });
        }
        await checkRoom(device);
        await addMember(group, player, name, dailies);
      }),
    );
  }

  async function showInvitation(req: Request, res: Response, refusal?: Message): Promise<void> {
    const group = invitedTo(req, await read(req));
    const { player, viewer } = await loadVisitor(req, res, services);
    const pupils = (await group.members()).filter(({ card }) => card);
    const { member } = queryOf(req, ['member']);
    const pupil = pupils.find(({ id }) => id === member);
    const name = formOf(req, ['name']).name ?? player.preferences.name ?? '';
    const page = pupil
      ? signInPage(viewer, group, pupil, 'secret', refusal)
      : invitationPage(viewer, group, pupils, name, refusal);
    sendPage(req, res, viewer, page);
  }

  router.get('/groups/join', async (req, res) => {
    const code = normaliseCode(queryOf(req, ['code']).code ?? '');
    const group = await codes.guess(req, () => groupWithCode(players.read(), code));
    if (!group) throw new HttpError(404, { kind: 'groups.badInvitation' });
    redirect(req, res, invitationUrl(group));
  });

  router.get('/groups/:id/join', (req, res) => showInvitation(req, res));

  router.post('/groups/:id/join', async (req, res) => {
    const group = invitedTo(req, await read(req));
    const { action } = formOf(req, ['action']);
    try {
      if (action === 'enter') await enterWithSecret(req, res, group);
      else if (action === 'join') await joinByName(req, res, group);
      else throw new HttpError(400, { kind: 'you.badForm' });
      redirect(req, res, groupUrl(group.id));
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
      await showInvitation(req, res.status(error.status), error.reason);
    }
  });

  router.get('/groups/:id/card', async (req, res) => {
    const [group, pupil] = await pupilWithKey(await read(req), queryOf(req, ['key']).key);
    const { viewer } = await loadVisitor(req, res, services);
    sendPage(req, res, viewer, signInPage(viewer, group, pupil, 'card'));
  });

  router.post('/groups/:id/card', async (req, res) => {
    if (formOf(req, ['action']).action !== 'enter')
      throw new HttpError(400, { kind: 'you.badForm' });
    await enter(req, res, queryOf(req, ['key']).key);
    redirect(req, res, groupUrl(groupIdOf(req)));
  });

  // The form carries the invitation's key, so this works even if the pupil is closed already.
  router.post('/groups/:id/next', async (req, res) => {
    await changePlayer(req, res, services, closeGuest);
    const group = await read(req);
    const { key } = formOf(req, ['key']);
    const isInvited = group && key && group.value.invitation?.key === key;
    redirect(req, res, isInvited ? invitationUrl(group) : '/groups');
  });
}
