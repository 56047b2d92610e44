/**
 * The page on which a teacher moves pupils to another class, or lets them leave.
 *
 * @module
 */
import type { Message } from '../../engine/core/message';
import { lockGroup, roleIn } from '../../players/groups/group';
import { isEnrolled, movePupils, releasePupils } from '../../players/groups/moving';
import { groupUrl } from '../../views/groups/links';
import { movePage, NO_CLASS } from '../../views/groups/moving';
import type { Context, Routes } from '../http/context';
import { setFlash } from '../http/flash';
import { formHandler, sendPage } from '../http/reply';
import { formOf, HttpError, queryOf, requireAction, required } from '../http/request';
import { allowIf, updateGroup, visitGroup } from './access';
import { classesTaught } from './cards';

/** The members whose boxes are ticked. A box is named by its member's id, and fields are read in lower case. */
function tickedOf<T extends { id: string }>(ctx: Context, members: readonly T[]): T[] {
  const fieldOf = ({ id }: T): string => `pupil-${id.toLowerCase()}`;
  const form = formOf(ctx, members.map(fieldOf));
  return members.filter((member) => form[fieldOf(member)] !== undefined);
}

async function move(ctx: Context): Promise<string> {
  requireAction(ctx, 'move');
  const { to = '', keep } = formOf(ctx, ['to', 'keep']);
  const id = await updateGroup(ctx, async ({ group, role, device: { transaction, player } }) => {
    allowIf(role.isOwner && role.kind === 'class');
    // Pupils who have gone already are passed over, so that sending the form twice is harmless.
    const pupils = tickedOf(ctx, await group.members()).filter(isEnrolled);
    const hasTicks = String(ctx.req.body).includes('pupil-');
    if (!to || !hasTicks) throw new HttpError(400, { kind: 'groups.noPupils' });
    if (to === NO_CLASS) {
      await releasePupils(transaction, group, pupils, !!keep);
      return group.id;
    }
    const there = roleIn(player, to);
    const target = there?.isOwner && there.kind === 'class' && (await lockGroup(transaction, to));
    if (!target || to === group.id) throw new HttpError(403, { kind: 'groups.notAllowed' });
    required(await movePupils(transaction, group, target, pupils, !!keep));
    return target.id;
  });
  setFlash(ctx, to === NO_CLASS ? 'left' : 'moved');
  return groupUrl(id);
}

async function show(ctx: Context, refusal?: Message): Promise<void> {
  const { group, role, viewer } = await visitGroup(ctx);
  allowIf(role.isOwner && role.kind === 'class');
  const classes = (await classesTaught(ctx)).filter(({ id }) => id !== group.id);
  const pupils = (await group.members()).filter(isEnrolled);
  const { member } = queryOf(ctx, ['member']);
  const ticked = refusal
    ? tickedOf(ctx, pupils)
    : pupils.filter(({ id }) => !member || id === member);
  sendPage(ctx, movePage(viewer, group, { pupils, ticked, classes }, refusal));
}

/** Adds `/groups/ID/move`. */
export function movingRoutes(router: Routes): void {
  router.get('/groups/:id/move', (ctx) => show(ctx));
  router.post('/groups/:id/move', formHandler(move, show));
}
