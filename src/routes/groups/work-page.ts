/**
 * A group's own page, with its work and results.
 *
 * @module
 */
import type { Message } from '../../engine/core/message';
import { archivedHeadings, openAssignments, tasksOf } from '../../players/groups/assignments';
import type { Group } from '../../players/groups/group';
import { GROUP, MEMBERS } from '../../players/groups/schemas';
import { REVISION, rowKey } from '../../players/groups/work-schemas';
import { digest } from '../../players/records';
import type { OpenWork } from '../../views/groups/result-types';
import { resultsHtml } from '../../views/groups/tables';
import { groupPage } from '../../views/groups/work-page';
import type { Context, Routes } from '../http/context';
import { sendLongPage, sendPieces } from '../http/long-reply';
import { wantsFragment } from '../http/request';
import { type GroupVisit, visitGroup } from './access';
import { frameOf } from './frame';
import { previewRoutes, typedWork } from './preview';
import { projectorRoute } from './projector';
import { replayLinkRoute } from './replay';
import { reportRoutes } from './reports';
import { assignmentIn, tablesOf, visibleMembers } from './results';
import { summaryOf } from './summary';

/**
 * An entity tag that changes whenever the viewer's tables may have. It parses no record. It must be
 * read before the results, so that a change in between is fetched again and never missed.
 */
async function versionOf({ group, role, viewer }: GroupVisit): Promise<string> {
  const names = [REVISION, GROUP.prefix, MEMBERS.prefix];
  await group.records.prefetch(names);
  const texts = await Promise.all(names.map((name) => group.records.text(name)));
  const { language, today, release, playerTag } = viewer;
  return `W/"${digest([...texts, JSON.stringify(role), language, today, release, playerTag].join())}"`;
}

/** A pupil's open assignments, with the tasks of each and their attempts at those. */
async function openWorkOf(group: Group, memberId: string): Promise<OpenWork[]> {
  const work = [];
  for (const assignment of openAssignments(group, memberId)) {
    const tasks = await tasksOf(group, assignment, memberId);
    work.push({ assignment, tasks, attempts: await group.row(rowKey(memberId, assignment.id)) });
  }
  return work;
}

/** Sends a group's page, or only its results. */
export async function sendGroupPage(ctx: Context, refusal?: Message): Promise<void> {
  const visit = await visitGroup(ctx);
  const { group, role, viewer } = visit;
  const isRefresh = wantsFragment(ctx) && !refusal;
  const version = await versionOf(visit);
  if (isRefresh) ctx.res.set({ ETag: version, 'Cache-Control': 'no-store' });
  if (isRefresh && ctx.req.get('If-None-Match') === version) return void ctx.res.status(304).end();

  const isClass = role.kind === 'class';
  const isTeacher = isClass && role.isOwner;
  // A form is refused if its assignment has been deleted, and the page must still say so.
  const assignment = await assignmentIn(ctx, visit).catch((error) => {
    if (!refusal) throw error;
    return undefined;
  });
  const results = await tablesOf(visit, ctx.services.solver, assignment);
  if (isTeacher && assignment)
    results.summary = await summaryOf(group, await visibleMembers(visit), [assignment]);
  if (isRefresh) return sendPieces(ctx, resultsHtml(viewer, results));

  const page = groupPage(viewer, group, {
    ...(await frameOf(ctx, visit, refusal)),
    results,
    version,
    open: isTeacher ? openAssignments(group) : [],
    archived: isTeacher ? await archivedHeadings(group) : [],
    work: isClass && !isTeacher && role.member ? await openWorkOf(group, role.member) : [],
    typed: await typedWork(ctx, visit),
  });
  await sendLongPage(ctx, page);
}

/** Adds the pages that set work, and those that are made from its results. */
export function workRoutes(router: Routes): void {
  previewRoutes(router);
  reportRoutes(router);
  replayLinkRoute(router);
  projectorRoute(router);
}
