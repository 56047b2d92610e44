/**
 * What the forms that set and remove work do.
 *
 * @module
 */
import { canSetWork } from '../../players/groups/group';
import { setTasks } from '../../players/groups/tasks';
import type { Context } from '../http/context';
import { setFlash } from '../http/flash';
import { queryOf, required } from '../http/request';
import { allowIf, updateGroup, visitGroup } from './access';
import { postedTasks } from './work';

/** Puzzles may have to be generated, which is done before anything is locked. */
async function assign(ctx: Context): Promise<void> {
  allowIf(canSetWork((await visitGroup(ctx)).role));
  const tasks = await postedTasks(ctx);
  await updateGroup(ctx, async ({ device, group }) =>
    required(await setTasks(device.transaction, group, tasks)),
  );
  setFlash(ctx, 'assigned');
}

function unassign(ctx: Context): Promise<void> {
  return updateGroup(ctx, ({ group, role }) => {
    allowIf(role.isOwner);
    const { task } = queryOf(ctx, ['task']);
    group.update({ tasks: task ? group.value.tasks.filter(({ id }) => id !== task) : [] });
  });
}

/** The actions on a group's work. Each gives the path to go to, if that is not the group's page. */
export const WORK_ACTIONS: Record<string, (ctx: Context) => Promise<string | void>> = {
  assign,
  unassign,
};
