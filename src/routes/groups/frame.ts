/**
 * Gathers what a group's page shows around its work: the heading, the notice and the forms for setting up.
 *
 * @module
 */
import type { Message } from '../../engine/core/message';
import { eraseRemoved, isFinal, removedFrom, UNDO_DAYS } from '../../players/groups/removal';
import { cardHeldBy, isInCharge, issueFirstCard } from '../../players/groups/teachers';
import { type NoticeView, noticeView } from '../../views/groups/page';
import { type GroupFrame, groupFrame, SETUP_NEWS } from '../../views/groups/setup';
import type { Context } from '../http/context';
import { takeFlash } from '../http/flash';
import { formOf } from '../http/request';
import { type GroupVisit, updateGroup, visitGroup } from './access';

const WORK_NEWS = {
  assigned: { kind: 'groups.assigned' },
  madeRoom: { kind: 'work.madeRoom' },
} as const;

/** At an owner's visit, an older class gets its teacher's card, and removals that are past undoing are erased. */
async function bringUpToDate(ctx: Context, visit: GroupVisit): Promise<GroupVisit> {
  const { now } = visit.device.transaction;
  const { kind, teacherCards } = visit.group.value;
  const isDue = (await removedFrom(visit.group)).some((each) => isFinal(each, now));
  if (!isDue && (kind !== 'class' || teacherCards)) return visit;
  await updateGroup(ctx, ({ group, device }) => {
    issueFirstCard(group, device.player);
    return eraseRemoved(device.transaction, group, (each) => isFinal(each, now));
  });
  return visitGroup(ctx);
}

/** The frame of the visited group's page. */
export async function frameOf(
  ctx: Context,
  visit: GroupVisit,
  refusal?: Message,
): Promise<GroupFrame & { notice: NoticeView }> {
  const { role, viewer } = visit;
  const { group, device } = role.isOwner ? await bringUpToDate(ctx, visit) : visit;
  const frame = groupFrame(viewer, group, role, {
    members: await group.members(),
    removed: role.isOwner ? await removedFrom(group) : [],
    undoDays: UNDO_DAYS,
    teacherCard: cardHeldBy(group, device.player),
    mayDelete: isInCharge(group, device.player),
    news: role.isOwner ? takeFlash(ctx, SETUP_NEWS) : undefined,
    typed: formOf(ctx, ['names', 'name']),
  });
  const flash = takeFlash(ctx, ['assigned', 'madeRoom'] as const);
  const notice = noticeView(viewer, refusal ?? (flash && WORK_NEWS[flash]), !!refusal);
  return { ...frame, notice };
}
