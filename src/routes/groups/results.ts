/**
 * Loads the results that a player may see in a group, and serves their replays and CSV.
 *
 * @module
 */
import { dateOf, dayOf } from '../../engine/core/dates';
import type { Puzzle } from '../../engine/core/puzzle';
import type { Par } from '../../engine/core/score';
import { weekdayOf } from '../../engine/library/daily/week';
import { GAME_NAMES, type GameName } from '../../engine/games/names';
import { parListingOf } from '../../engine/library/packs/packs';
import { GroupRole } from '../../players/format/schemas';
import { puzzleOfTask } from '../../players/groups/assignments';
import { Group } from '../../players/groups/group';
import { dailyId } from '../../players/groups/progress';
import { MOVES, ROWS, type Task } from '../../players/groups/work-schemas';
import { yielding } from '../../players/yielding';
import { unlessFailed } from '../../threads/errors';
import { Solver } from '../../solving/solver';
import { resultsCsv } from '../../views/groups/csv';
import { mayReplay } from '../../views/groups/tables';
import type { DailyColumn, GroupResults, TaskColumn } from '../../views/groups/result-types';
import { dailyUrl } from '../../views/library/links';
import type { Routes } from '../http/context';
import { redirect } from '../http/reply';
import { HttpError, queryOf } from '../http/request';
import type { Services } from '../services';
import { visitGroup } from './access';

/**
 * Loads what the tables show. A pupil gets only their own row.
 * @param shownTasks - the tasks that get a column.
 */
export async function resultsOf(
  group: Group,
  role: GroupRole,
  today: string,
  solver: Solver,
  shownTasks: readonly Task[] = group.value.tasks,
): Promise<GroupResults> {
  const isFriends = group.value.kind === 'friends';
  const members = (await group.members()).filter(
    ({ id }) => isFriends || role.isOwner || id === role.member,
  );
  const saved = await group.records.getMany(
    ROWS,
    members.map(({ id }) => id),
  );
  const rows = members.map((member) => ({ member, attempts: saved.get(member.id) ?? {} }));

  /** Only a win needs the par, and making a past day's puzzle can take a while. */
  async function dailyPar(id: string, game: GameName, date?: string): Promise<Par | undefined> {
    if (!date || !rows.some(({ attempts }) => attempts[id]?.bestWin)) return undefined;
    return (await unlessFailed(solver.daily(game, date)))?.par;
  }

  const tasks: TaskColumn[] = [];
  for await (const task of yielding(shownTasks)) {
    const { id, address } = task;
    const puzzle = puzzleOfTask(task);
    const par = parListingOf(puzzle)?.par ?? (await dailyPar(id, puzzle.game, puzzle.daily));
    tasks.push({ id, game: puzzle.game, url: `/${address}`, puzzle, par });
  }
  const dailies: DailyColumn[] = [];
  const lastDay = dayOf(today);
  for (let day = lastDay - weekdayOf(lastDay); isFriends && day <= lastDay; day++) {
    const date = dateOf(day);
    for (const game of GAME_NAMES) {
      const id = dailyId(game, date);
      dailies.push({
        id,
        game,
        url: dailyUrl(game, date),
        date,
        par: await dailyPar(id, game, date),
      });
    }
  }
  return { id: group.id, group: group.value, role, rows, tasks, dailies };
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

/** Adds a group's replays, and the download of its results. */
export function resultRoutes(router: Routes, services: Services): void {
  router.get('/groups/:id/replay', async (ctx) => {
    const { group, role } = await visitGroup(ctx);
    const { member = '', puzzle: id = '' } = queryOf(ctx, ['member', 'puzzle']);
    const own = role.member ? await group.row(role.member) : {};
    if (!mayReplay(role, member, own[id])) {
      const kind = role.kind === 'friends' ? 'groups.winFirst' : 'groups.notAllowed';
      throw new HttpError(403, { kind });
    }
    const saved = await group.records.get(MOVES, `${member}:${id}`);
    if (!saved) throw new HttpError(404, { kind: 'groups.noMoves' });
    redirect(ctx, `/${saved.address.replace('?', '/replay?')}&moves=${saved.moves}`);
  });

  router.get('/groups/:id/results.csv', async (ctx) => {
    const { group, role, viewer } = await visitGroup(ctx);
    const results = await resultsOf(group, role, viewer.today, services.solver);
    const name = group.value.name.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ');
    ctx.res.attachment(`${`${name} ${viewer.today}`.trim().replace(/ +/g, '-')}.csv`);
    ctx.res.set('Cache-Control', 'no-store').send(resultsCsv(viewer, results));
  });
}
