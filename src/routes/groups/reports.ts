/**
 * What is read from a group's results: a pupil's report, the class's summary, and the CSV files.
 *
 * @module
 */
import { GAME_NAMES } from '../../engine/games/names';
import { allAssignments, isListedIn, tasksOf } from '../../players/groups/assignments';
import { type Group, playerOf } from '../../players/groups/group';
import type { Member } from '../../players/groups/schemas';
import { rowKey, WRONG_SUMS } from '../../players/groups/work-schemas';
import { yielding } from '../../players/yielding';
import { Csv, SEPARATORS } from '../../views/groups/csv';
import { reportPage, type ReportedWork } from '../../views/groups/report';
import { summaryPage } from '../../views/groups/summary';
import type { Context, Routes } from '../http/context';
import { sendLongPage, streamText } from '../http/long-reply';
import { sendPage } from '../http/reply';
import { HttpError, queryOf } from '../http/request';
import { allowIf, type GroupVisit, memberOf, visitGroup } from './access';
import { assignmentIn, resultsOf, tablesOf, visibleMembers } from './results';
import { summaryOf } from './summary';

/** A pupil's part in each assignment that was set for them, newest first. */
async function workOf(group: Group, member: Member): Promise<ReportedWork[]> {
  const work = [];
  for (const assignment of await allAssignments(group)) {
    if (!isListedIn(assignment, member)) continue;
    const key = rowKey(member.id, assignment.id);
    const taskIds =
      assignment.taskIds?.split(' ') ??
      (await tasksOf(group, assignment, member.id)).map(({ id }) => id);
    const wrongSums = (await group.records.get(WRONG_SUMS, key)) ?? [];
    work.push({ assignment, taskIds, attempts: await group.row(key), wrongSums });
  }
  return work;
}

/** The writer of a CSV file with the separator that the address asks for. */
function csvFor(ctx: Context): Csv {
  const { separator } = queryOf(ctx, ['separator']);
  const chosen = SEPARATORS.find((each) => each === separator);
  if (separator && !chosen) throw new HttpError(400, { kind: 'work.badSeparator' });
  return new Csv(ctx.viewer, chosen);
}

/** Sends a file that is named after the group, `title` and today's date. */
function sendCsv(
  ctx: Context,
  group: Group,
  title: string,
  lines: AsyncIterable<string>,
): Promise<void> {
  const name = `${group.value.name} ${title}`.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ');
  ctx.res.attachment(`${`${name} ${ctx.viewer.today}`.trim().replace(/ +/g, '-')}.csv`);
  return streamText(ctx, 'text/csv', lines);
}

/** The lines of every assignment's results. One assignment is loaded at a time. */
async function* yearLines(ctx: Context, visit: GroupVisit, csv: Csv): AsyncGenerator<string> {
  const { group } = visit;
  const members = await visibleMembers(visit);
  const assignments = await allAssignments(group);
  yield csv.yearHeader();
  for (const assignment of assignments) {
    const { rows } = await resultsOf(visit, ctx.services.solver, members, assignment);
    for (const row of rows) {
      const sums = await group.records.get(WRONG_SUMS, rowKey(row.member.id, assignment.id));
      yield csv.yearLines(assignment, row, sums ?? []);
    }
  }
  yield csv.key();
}

/** Adds the reports, the summary and the downloads. */
export function reportRoutes(router: Routes): void {
  router.get('/groups/:id/report', async (ctx) => {
    const visit = await visitGroup(ctx);
    const { group, role, viewer } = visit;
    allowIf(role.kind === 'class');
    const member = await memberOf(ctx, visit);
    const work = await workOf(group, member);
    const player = await playerOf(visit.device.transaction, member);
    const standings = [];
    for (const game of GAME_NAMES)
      if (player) standings.push({ game, standing: await player.ratings.standing(game) });
    await sendLongPage(ctx, reportPage(viewer, group, role, { member, work, standings }));
  });

  router.get('/groups/:id/summary', async (ctx) => {
    const visit = await visitGroup(ctx);
    const { group, role, viewer } = visit;
    allowIf(role.kind === 'class' && role.isOwner);
    const members = await visibleMembers(visit);
    const summary = await summaryOf(group, members, await allAssignments(group));
    sendPage(ctx, summaryPage(viewer, group, summary));
  });

  router.get('/groups/:id/results.csv', async (ctx) => {
    const visit = await visitGroup(ctx);
    const csv = csvFor(ctx);
    const assignment = await assignmentIn(ctx, visit);
    const results = await tablesOf(visit, ctx.services.solver, assignment);
    await sendCsv(ctx, visit.group, assignment?.title ?? '', yielding(csv.table(results)));
  });

  router.get('/groups/:id/year.csv', async (ctx) => {
    const visit = await visitGroup(ctx);
    await sendCsv(ctx, visit.group, '', yearLines(ctx, visit, csvFor(ctx)));
  });
}
