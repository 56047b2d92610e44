/**
 * What a member's groups add to the play page, and to the pages that a device keeps for offline play.
 *
 * @module
 */
import { gameIdOf, type Puzzle } from '../../engine/core/puzzle';
import {
  openAssignments,
  type Placement,
  placementsOf,
  puzzleOfTask,
  tasksOf,
} from '../../players/groups/assignments';
import { type Group, groupsOf } from '../../players/groups/group';
import { type Assignment, rowKey, type Task } from '../../players/groups/work-schemas';
import type { Player } from '../../players/player';
import { groupUrl } from '../../views/groups/links';
import { playUrl } from '../../views/links';
import type { OnwardLink } from '../../views/play/page-data';
import type { Viewer } from '../../views/viewer';

/** How many upcoming tasks of each group a device gets for offline play. */
const TASKS_AHEAD = 5;

/**
 * The next few tasks that a member has not won. First come the others in the assignment of `after`,
 * wrapping around, and then those of the other open assignments, newest first.
 */
async function tasksAfter(group: Group, memberId: string, after?: Placement): Promise<Puzzle[]> {
  const next = new Map<string, Task>();
  async function add({ id }: Assignment, tasks: readonly Task[]): Promise<void> {
    const row = await group.row(rowKey(memberId, id));
    for (const task of tasks)
      if (!row[task.id]?.bestWin && task.id !== after?.task.id) next.set(task.id, task);
  }
  if (after) {
    const at = after.tasks.indexOf(after.task);
    await add(after.assignment, [...after.tasks.slice(at), ...after.tasks.slice(0, at)]);
  }
  for (const assignment of openAssignments(group, memberId)) {
    if (next.size < TASKS_AHEAD && assignment.id !== after?.assignment.id)
      await add(assignment, await tasksOf(group, assignment, memberId));
  }
  return [...next.values()].slice(0, TASKS_AHEAD).map(puzzleOfTask);
}

/**
 * The next tasks in each of the player's groups. They follow the first of `recent` that is in the
 * newest assignment there, or else they begin with that assignment.
 */
export async function nextTasks(player: Player, recent: readonly Puzzle[]): Promise<Puzzle[]> {
  const next: Puzzle[] = [];
  for (const { group, role } of await groupsOf(player)) {
    if (!role.member || next.length >= 2 * TASKS_AHEAD) continue;
    const [newest] = openAssignments(group, role.member);
    let after: Placement | undefined;
    for (const puzzle of recent) {
      const [found] = after ? [] : await placementsOf(group, role.member, puzzle);
      if (found && found.assignment.id === newest.id) after = found;
    }
    next.push(...(await tasksAfter(group, role.member, after)));
  }
  return next.slice(0, 2 * TASKS_AHEAD);
}

/** If the puzzle is set in a group of the player's: its place in the work, and where a win leads. */
export async function taskOf(
  viewer: Viewer,
  player: Player,
  puzzle: Puzzle,
): Promise<{ html: string; onward: OnwardLink[] } | undefined> {
  for (const { group, role } of await groupsOf(player)) {
    const [found] = role.member ? await placementsOf(group, role.member, puzzle) : [];
    if (!found || !role.member) continue;
    const { tasks, task } = found;
    const url = groupUrl(group.id);
    const place = { number: tasks.indexOf(task) + 1, total: tasks.length };
    const next = await tasksAfter(group, role.member, found);
    return {
      html: viewer.partial('groups/place', { name: group.value.name, url, ...place }),
      onward: [
        ...next.map((each) => ({
          name: viewer.t('groups.next'),
          url: playUrl(each),
          // The page records wins by puzzle key, which does not tell whether a guided step was won.
          gameId: gameIdOf(each),
        })),
        { name: viewer.t('groups.back'), url },
      ],
    };
  }
  return undefined;
}
