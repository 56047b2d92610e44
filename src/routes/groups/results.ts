/**
 * Loads the results that a player may see in a group.
 *
 * @module
 */
import { dateOf, dayOf } from '../../engine/core/dates';
import type { Puzzle } from '../../engine/core/puzzle';
import type { Par } from '../../engine/core/score';
import { weekdayOf } from '../../engine/library/daily/week';
import { GAME_NAMES, type GameName } from '../../engine/games/names';
import { parSourceOf } from '../../engine/library/pars';
import type { GroupRole } from '../../players/format/schemas';
import {
  findAssignment,
  isFor,
  isListedIn,
  openAssignments,
  puzzleOfTask,
  tasksOf,
} from '../../players/groups/assignments';
import type { Group } from '../../players/groups/group';
import { dailyId } from '../../players/groups/progress';
import type { Member } from '../../players/groups/schemas';
import { type Assignment, type Row, rowKey, ROWS } from '../../players/groups/work-schemas';
import { yielding } from '../../players/yielding';
import type { Solver } from '../../solving/solver';
import { unlessFailed } from '../../threads/errors';
import { inOrderOfName } from '../../views/groups/page';
import type {
  DailyColumn,
  GroupResults,
  ResultRow,
  TaskColumn,
} from '../../views/groups/result-types';
import { dailyUrl } from '../../views/library/links';
import type { Context } from '../http/context';
import { HttpError, queryOf } from '../http/request';
import type { GroupVisit } from './access';

/** Who looks at which group. */
export type GroupView = Pick<GroupVisit, 'group' | 'role' | 'viewer'>;

/** Whether a role may see a member's name and results. A pupil sees only their own. */
export function maySee(role: GroupRole, memberId: string): boolean {
  return role.kind === 'friends' || role.isOwner || memberId === role.member;
}

/** The members whom the viewer may see, by name. */
export async function visibleMembers({ group, role, viewer }: GroupView): Promise<Member[]> {
  const members = (await group.members()).filter(({ id }) => maySee(role, id));
  return inOrderOfName(viewer, members);
}

/** The assignment that `assignment` in the address names, or else the viewer's newest open one. */
export async function assignmentIn(
  ctx: Context,
  { group, role }: GroupView,
): Promise<Assignment | undefined> {
  const memberId = role.isOwner ? undefined : role.member;
  const { assignment: id } = queryOf(ctx, ['assignment']);
  if (!id) return openAssignments(group, memberId)[0];
  const found = await findAssignment(group, Number(id));
  if (found && (!memberId || isFor(found, memberId))) return found;
  throw new HttpError(404, { kind: 'work.notFound' });
}

/** The members' rows in one assignment, in the members' order. */
async function rowsOf(group: Group, members: Member[], assignmentId: number): Promise<Row[]> {
  const keys = members.map(({ id }) => rowKey(id, assignmentId));
  const saved = await group.records.getMany(ROWS, keys);
  return keys.map((key) => saved.get(key) ?? {});
}

/** The par of a daily puzzle, if one of `rows` has won it. Making a past day's puzzle can take a while. */
async function dailyPar(
  solver: Solver,
  rows: readonly Row[],
  { id, game, date }: { id: string; game: GameName; date?: string },
): Promise<Par | undefined> {
  if (!date || !rows.some((row) => row[id]?.bestWin)) return undefined;
  return (await unlessFailed(solver.daily(game, date)))?.par;
}

/** The results of `members` in one assignment, or their names alone if there is none. */
export async function resultsOf(
  { group, role }: GroupView,
  solver: Solver,
  members: readonly Member[],
  assignment?: Assignment,
): Promise<GroupResults> {
  const listed = members.filter((member) => !assignment || isListedIn(assignment, member));
  const attempts = assignment ? await rowsOf(group, listed, assignment.id) : [];

  async function columnsOf(memberId?: string): Promise<TaskColumn[]> {
    const columns = [];
    const tasks = assignment ? await tasksOf(group, assignment, memberId) : [];
    for await (const task of yielding(tasks)) {
      const puzzle = puzzleOfTask(task);
      const column = { id: task.id, game: puzzle.game, url: `/${task.address}`, puzzle };
      const par =
        parSourceOf(puzzle)?.par ??
        (await dailyPar(solver, attempts, { ...column, date: puzzle.daily }));
      columns.push({ ...column, par });
    }
    return columns;
  }

  const isShared = !assignment || assignment.taskIds !== undefined;
  const tasks = isShared ? await columnsOf() : [];
  const rows: ResultRow[] = [];
  for (const [at, member] of listed.entries()) {
    const own = isShared ? tasks : await columnsOf(member.id);
    rows.push({ member, attempts: attempts[at] ?? {}, tasks: own });
  }
  const others = members.filter((member) => assignment && !isListedIn(assignment, member));
  return { id: group.id, group: group.value, role, assignment, rows, others, tasks, dailies: [] };
}

/** The results, with this week's daily puzzles if the group is one of friends. */
async function withDailies(
  { group, viewer }: GroupView,
  solver: Solver,
  results: GroupResults,
): Promise<GroupResults> {
  if (group.value.kind !== 'friends') return results;
  const members = results.rows.map(({ member }) => member);
  const saved = await rowsOf(group, members, 0);
  const dailies: DailyColumn[] = [];
  const lastDay = dayOf(viewer.today);
  for (let day = lastDay - weekdayOf(lastDay); day <= lastDay; day++) {
    const date = dateOf(day);
    for (const game of GAME_NAMES) {
      const column = { id: dailyId(game, date), game, url: dailyUrl(game, date), date };
      dailies.push({ ...column, par: await dailyPar(solver, saved, column) });
    }
  }
  const rows = [];
  for await (const [at, row] of yielding(results.rows.entries())) {
    const played = Object.fromEntries(dailies.map(({ id }) => [id, saved[at][id]]));
    rows.push({ ...row, attempts: { ...row.attempts, ...played } });
  }
  return { ...results, rows, dailies };
}

/** All that a group's tables show the viewer of one assignment. */
export async function tablesOf(
  view: GroupView,
  solver: Solver,
  assignment?: Assignment,
): Promise<GroupResults> {
  const members = await visibleMembers(view);
  return withDailies(view, solver, await resultsOf(view, solver, members, assignment));
}

/** Today's daily puzzles, by their id in a row. One that cannot be made now is left out. */
export async function todaysDailies(solver: Solver, today: string): Promise<Map<string, Puzzle>> {
  const puzzles = new Map<string, Puzzle>();
  for (const game of GAME_NAMES) {
    const daily = await unlessFailed(solver.daily(game, today));
    if (daily) puzzles.set(dailyId(game, today), daily.puzzle);
  }
  return puzzles;
}
