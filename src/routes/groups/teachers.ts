/**
 * The page of a class's teachers' cards, and what its forms do.
 *
 * @module
 */
import type { Message } from '../../engine/core/message';
import type { TeacherCard } from '../../players/groups/schemas';
import {
  addColleague,
  cardHeldBy,
  cardsShownTo,
  dismissTeachers,
  isInCharge,
  issueFirstCard,
  markCardSeen,
  replaceTeacherCard,
  withdrawCard,
} from '../../players/groups/teachers';
import { teacherCardsPage } from '../../views/groups/cards';
import { groupUrl } from '../../views/groups/links';
import type { Context, Routes } from '../http/context';
import { formHandler, sendPage } from '../http/reply';
import { badForm, formOf, postedName, required } from '../http/request';
import { type Action, allowIf, type GroupVisit, updateGroup, visitGroup } from './access';

/** The card that the form names. A form that is sent twice names one that is gone, and so does nothing. */
function postedCard(ctx: Context, { group, device }: GroupVisit): TeacherCard | undefined {
  const { card } = formOf(ctx, ['card']);
  return cardsShownTo(group, device.player).find(({ key }) => key === card);
}

const ACTIONS: Record<string, Action> = {
  async 'replace-teacher-card'(ctx, visit) {
    const { transaction, player } = visit.device;
    const card = postedCard(ctx, visit);
    if (card) await replaceTeacherCard(transaction, visit.group, card, player);
  },
  'add-colleague'(ctx, { group, device }) {
    allowIf(isInCharge(group, device.player));
    required(addColleague(group, postedName(ctx)));
  },
  async 'withdraw-card'(ctx, visit) {
    const { group, device } = visit;
    allowIf(isInCharge(group, device.player));
    const card = postedCard(ctx, visit);
    if (card?.name) await withdrawCard(device.transaction, group, card);
  },
  async 'close-class'(_ctx, { group, device }) {
    await dismissTeachers(device.transaction, group, [device.player.id]);
    return '/groups';
  },
};

/** Runs `change` for one of the class's teachers. The class has a card by then. */
function updateAsTeacher<T>(
  ctx: Context,
  change: (visit: GroupVisit) => T | Promise<T>,
): Promise<T> {
  return updateGroup(ctx, (visit) => {
    allowIf(visit.role.isOwner && visit.role.kind === 'class');
    issueFirstCard(visit.group, visit.device.player);
    return change(visit);
  });
}

function act(ctx: Context): Promise<string> {
  const { action = '' } = formOf(ctx, ['action']);
  if (!Object.hasOwn(ACTIONS, action)) throw badForm();
  return updateAsTeacher(
    ctx,
    async (visit) => (await ACTIONS[action](ctx, visit)) ?? groupUrl(visit.group.id, 'teachers'),
  );
}

async function show(ctx: Context, refusal?: Message): Promise<void> {
  const before = await visitGroup(ctx);
  if (!cardHeldBy(before.group, before.device.player)?.isSeen) {
    await updateAsTeacher(ctx, ({ group, device }) => markCardSeen(group, device.player));
  }
  const { group, device, viewer } = await visitGroup(ctx);
  const cards = cardsShownTo(group, device.player);
  sendPage(ctx, teacherCardsPage(viewer, group, cards, isInCharge(group, device.player), refusal));
}

/** Adds `/groups/ID/teachers`. */
export function teacherRoutes(router: Routes): void {
  router.get('/groups/:id/teachers', (ctx) => show(ctx));
  router.post('/groups/:id/teachers', formHandler(act, show));
}
