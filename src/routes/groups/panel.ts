/**
 * What a member's groups add to the play page, and to the pages that a device keeps for offline play.
 *
 * @module
 */
import { gameIdOf, type Puzzle } from '../../engine/core/puzzle';
import { findTask, puzzleOfTask } from '../../players/groups/assignments';
import { type Group, groupsOf } from '../../players/groups/group';
import type { Player } from '../../players/player';
import { groupUrl } from '../../views/groups/links';
import { playUrl } from '../../views/links';
import type { OnwardLink } from '../../views/play/page-data';
import type { Viewer } from '../../views/viewer';

/** How many upcoming tasks of each group a device gets for offline play. */
const TASKS_AHEAD = 5;

/** The index of a puzzle among a group's tasks, or -1. */
function placeIn({ value: { tasks } }: Group, puzzle: Puzzle): number {
  const task = findTask(tasks, puzzle);
  return task ? tasks.indexOf(task) : -1;
}

/** The next few tasks that a member has not won, starting after index `at` and wrapping around. */
async function tasksAfter(group: Group, memberId: string, at: number): Promise<Puzzle[]> {
  const { tasks } = group.value;
  const row = await group.row(memberId);
  return [...tasks.slice(at + 1), ...tasks.slice(0, Math.max(at, 0))]
    .filter(({ id }) => !row[id]?.bestWin)
    .slice(0, TASKS_AHEAD)
    .map(puzzleOfTask);
}

/** The next tasks in each of the player's groups. They follow the first of `recent` that is a task there. */
export async function nextTasks(player: Player, recent: readonly Puzzle[]): Promise<Puzzle[]> {
  const next: Puzzle[] = [];
  for (const { group, role } of await groupsOf(player)) {
    const places = recent.map((puzzle) => placeIn(group, puzzle));
    if (role.member)
      next.push(...(await tasksAfter(group, role.member, places.find((at) => at >= 0) ?? -1)));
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
    const { tasks, name } = group.value;
    const at = placeIn(group, puzzle);
    if (at < 0 || !role.member) continue;
    const url = groupUrl(group.id);
    const next = await tasksAfter(group, role.member, at);
    return {
      html: viewer.partial('groups/place', { name, url, number: at + 1, total: tasks.length }),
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
