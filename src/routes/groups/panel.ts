/**
 * What a group adds to the play page of one of its tasks.
 *
 * @module
 */
import type { Puzzle } from '../../engine/core/puzzle';
import { groupsOf, taskId } from '../../players/groups/group';
import { Player } from '../../players/player';
import { groupUrl } from '../../views/groups/links';
import { taskPanel } from '../../views/groups/panel';
import type { Panel } from '../../views/play/panel';
import type { Viewer } from '../../views/viewer';

/** The way back to the group, and on to the next task that is not yet won. It is there before the win too. */
export async function groupPanel(viewer: Viewer, player: Player, puzzle: Puzzle): Promise<Panel> {
  if (!player.profile.value.groups) return {};
  const id = taskId(puzzle.key);
  for (const { group, role } of await groupsOf(player)) {
    const { tasks, name } = group.value;
    const at = tasks.findIndex((task) => task.id === id);
    if (at < 0 || !role.member) continue;
    const row = await group.row(role.member);
    const following = [...tasks.slice(at + 1), ...tasks.slice(0, at)];
    const next = following.find((task) => !row[task.id]?.bestWin);
    const place = { name, url: groupUrl(group.id), number: at + 1, total: tasks.length };
    return taskPanel(viewer, place, next && `/${next.address}`);
  }
  return {};
}
