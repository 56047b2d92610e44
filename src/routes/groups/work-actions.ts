/**
 * What the forms that set, change and remove work do.
 *
 * @module
 */
import { dayOf } from '../../engine/core/dates';
import { quote } from '../../engine/core/message';
import { findAssignment, openAssignments } from '../../players/groups/assignments';
import { canSetWork, type Group } from '../../players/groups/group';
import {
  addAssignment,
  addChallenges,
  archive,
  deleteAssignment,
  removeTasks,
  unarchive,
  updateAssignment,
} from '../../players/groups/tasks';
import { type Assignment, rowKey } from '../../players/groups/work-schemas';
import { tidyName } from '../../players/names';
import { assignmentUrl } from '../../views/groups/assignment';
import { MAX_TITLE_LENGTH } from '../../views/groups/set-work';
import type { Context } from '../http/context';
import { setFlash } from '../http/flash';
import { formOf, HttpError, queryOf, required } from '../http/request';
import { allowIf, type GroupVisit, updateGroup, visitGroup } from './access';
import { ownPuzzles, tickedIn } from './own-level';
import { typedWork } from './preview';
import { readWork } from './work';

/** What a form does. It gives the path to go to, if that is not the group's page. */
type WorkAction = (ctx: Context) => Promise<string | void>;

/** The posted title and due date. Each is left out if it is blank. The fields' names begin with `prefix`. */
function postedHeading(ctx: Context, prefix: string = ''): Pick<Assignment, 'title' | 'due'> {
  const form = formOf(ctx, [`${prefix}title`, `${prefix}due`]);
  const title = tidyName(form[`${prefix}title`] ?? '');
  const due = form[`${prefix}due`]?.trim();
  if ([...title].length > MAX_TITLE_LENGTH)
    throw new HttpError(400, { kind: 'work.longTitle', most: MAX_TITLE_LENGTH });
  if (due && Number.isNaN(dayOf(due)))
    throw new HttpError(400, { kind: 'work.badDate', text: quote(due) });
  return { title: title || undefined, due: due || undefined };
}

/**
 * Sets the form's work. Puzzles are generated before the group is locked, because that can be slow.
 */
async function assign(ctx: Context): Promise<void> {
  const visit = await visitGroup(ctx);
  const { today } = visit.viewer;
  allowIf(canSetWork(visit.role));
  const { title, due } = postedHeading(ctx);
  const typed = await typedWork(ctx, visit);
  const work = await readWork(ctx, typed);
  const members = tickedIn(typed, await visit.group.members())?.map(({ id }) => id);
  const own = await ownPuzzles(ctx, visit, typed, work);
  const puzzles = own ? new Map(own.map((each) => [each.member.id, each.puzzles])) : work.puzzles;
  const after = Number(typed.draw) || 0;
  const draft = { title: title ?? work.title, date: today, due, members, puzzles, after };
  const hasArchived = await updateGroup(ctx, async ({ device: { transaction }, group }) =>
    group.value.kind === 'class'
      ? required(await addAssignment(transaction, group, draft, today))
      : required(await addChallenges(transaction, group, work.puzzles)),
  );
  setFlash(ctx, hasArchived ? 'madeRoom' : 'assigned');
}

/**
 * Acts on the open assignment in `?assignment=`, or on all of them. With `?task=`, it removes that
 * task. Otherwise it archives a class's assignment, or removes all of a friends' group's
 * challenges.
 */
function unassign(ctx: Context): Promise<string | void> {
  return updateGroup(ctx, async ({ group, role }) => {
    allowIf(role.isOwner);
    const { task, assignment: id } = queryOf(ctx, ['task', 'assignment']);
    const isNamed = (each: Assignment): boolean => !id || each.id === Number(id);
    for (const each of openAssignments(group).filter(isNamed)) {
      if (!task && role.kind === 'class') await archive(group, each);
      else if (!task || each.taskIds?.includes(task)) {
        // The button may be on a page that was opened before the pupils began.
        if (task && role.kind === 'class' && (await isBegun(group, each, task)))
          throw new HttpError(400, { kind: 'work.hasResults' });
        await removeTasks(group, each, task);
      }
    }
    const left = id && openAssignments(group).find(isNamed);
    return left ? assignmentUrl(group.id, left.id) : undefined;
  });
}

/** Whether any member has a result on a task. */
async function isBegun(group: Group, { id }: Assignment, taskId: string): Promise<boolean> {
  for (const member of await group.members())
    if ((await group.row(rowKey(member.id, id)))[taskId]) return true;
  return false;
}

/** An action of a teacher on the assignment that the address names. A deleted one leads to the class's page. */
function onAssignment(
  act: (ctx: Context, visit: GroupVisit, assignment: Assignment) => Promise<void>,
): WorkAction {
  return (ctx) =>
    updateGroup(ctx, async (visit) => {
      const { group, role } = visit;
      allowIf(role.isOwner && role.kind === 'class');
      const id = Number(queryOf(ctx, ['assignment']).assignment || NaN);
      const assignment = await findAssignment(group, id);
      if (assignment) await act(ctx, visit, assignment);
      return (await findAssignment(group, id)) && assignmentUrl(group.id, id);
    });
}

/** The actions on a group's work, by the value of the field `action`. */
export const WORK_ACTIONS: Record<string, WorkAction> = {
  assign,
  unassign,
  archive: onAssignment((_ctx, { group }, assignment) => archive(group, assignment)),
  unarchive: onAssignment(async (ctx, { group, device, viewer }, assignment) => {
    if (await unarchive(device.transaction, group, assignment, viewer.today))
      setFlash(ctx, 'madeRoom');
  }),
  'edit-assignment': onAssignment((ctx, { group }, assignment) => {
    const { title = assignment.title, due } = postedHeading(ctx, 'new-');
    return updateAssignment(group, { ...assignment, title, due });
  }),
  'delete-assignment': onAssignment((_ctx, { group }, assignment) =>
    deleteAssignment(group, assignment),
  ),
};
