/**
 * Loads who needs help with what: the pupils who are stuck, and the sums that are missed most.
 *
 * @module
 */
import { openAssignments, tasksOf } from '../../players/groups/assignments';
import type { Group } from '../../players/groups/group';
import { isEnrolled } from '../../players/groups/moving';
import type { Member } from '../../players/groups/schemas';
import { type Assignment, rowKey, STUCK, WRONG_SUMS } from '../../players/groups/work-schemas';
import type { StuckPupil, Summary } from '../../views/groups/result-types';
import { MissedSums } from '../../views/groups/summary';

/** The pupils who are still in the class, and stuck on a task that is still open. */
async function stuckPupils(group: Group, members: readonly Member[]): Promise<StuckPupil[]> {
  const saved = await group.records.all(STUCK);
  const found = [];
  for (const member of members.filter(isEnrolled)) {
    const stuck = saved.get(member.id);
    const assignment = stuck && openAssignments(group).find(({ id }) => id === stuck.assignment);
    if (!assignment) continue;
    const tasks = await tasksOf(group, assignment, member.id);
    const number = tasks.findIndex(({ id }) => id === stuck.task) + 1;
    if (number) found.push({ ...stuck, member, assignment, number });
  }
  return found;
}

/** Who of `members` is stuck now, and the sums that they missed in these assignments. */
export async function summaryOf(
  group: Group,
  members: readonly Member[],
  assignments: readonly Assignment[],
): Promise<Summary> {
  const missed = new MissedSums();
  for (const assignment of assignments) {
    const keys = members.map(({ id }) => rowKey(id, assignment.id));
    await group.records.prefetch(keys.map((key) => WRONG_SUMS.prefix + key));
    for (const [at, key] of keys.entries())
      missed.add(members[at].name, (await group.records.get(WRONG_SUMS, key)) ?? []);
  }
  return { stuck: await stuckPupils(group, members), ...missed.mostMissed() };
}
