/**
 * One pupil's report: their level over time, their assignments, and each sum that they got wrong.
 *
 * @module
 */
import type { GameName } from '../../engine/games/names';
import type { Standing } from '../../engine/next/rating';
import { withSchoolSigns } from '../language/numbers';
import type { Link } from '../links';
import { type LongPage, piecesOf, SLOT } from '../slots';
import { joinNotes, template, type Viewer } from '../viewer';
import {
  assignmentTitle,
  assignmentUrl,
  describeCounts,
  describeDates,
  replayLink,
  reportUrl,
} from './assignment';
import { levelsHtml } from './levels';
import { groupUrl } from './links';
import { groupsLayout, linkToGroup } from './page';
import type { Attempts, ShownAssignment, ShownWrongSum } from './result-types';
import { type Chip, chipOf } from './tasks';
import type { ShownGroup, ShownMember, ViewerRole } from './types';

/** A pupil's part in one assignment. */
export interface ReportedWork {
  assignment: ShownAssignment;
  taskIds: string[];
  attempts: Attempts;
  wrongSums: ShownWrongSum[];
}

/** What a report is made from. */
export interface Report {
  member: ShownMember;
  work: ReportedWork[];
  standings: { game: GameName; standing: Standing }[];
}

const renderReport = template<{
  group: Link;
  name: string;
  today: string;
  memberUrl: string | undefined;
  levels: string;
  work: string | undefined;
}>('groups/report');
const renderWork = template<
  Link & {
    about: string;
    chips: Chip[];
    wrongSums: { calculation: string; answer: string; number: number }[];
  }
>('groups/report-work');

function workHtml(
  viewer: Viewer,
  groupId: string,
  member: ShownMember,
  work: ReportedWork,
): string {
  const { assignment, taskIds, attempts } = work;
  const won = taskIds.filter((id) => attempts[id]?.bestWin).length;
  return renderWork(viewer, {
    name: assignmentTitle(viewer, assignment),
    url: assignmentUrl(groupId, assignment.id),
    about: joinNotes(
      describeDates(viewer, assignment),
      viewer.t('library.wonOf', { won, total: taskIds.length }),
    ),
    chips: taskIds.map((id) => {
      const attempt = attempts[id];
      const url = attempt?.tries ? replayLink(groupId, member, assignment.id, id) : undefined;
      return { ...chipOf(attempt, url), about: attempt && describeCounts(viewer, attempt) };
    }),
    wrongSums: work.wrongSums.map(({ task, calculation, answer }) => ({
      calculation: withSchoolSigns(viewer.language, calculation),
      answer,
      number: taskIds.indexOf(task) + 1,
    })),
  });
}

/** `/groups/ID/report`, for the teacher or for the pupil. */
export function reportPage(
  viewer: Viewer,
  group: ShownGroup,
  role: ViewerRole,
  { member, work, standings }: Report,
): LongPage {
  const body = renderReport(viewer, {
    group: linkToGroup(group),
    name: member.name,
    today: viewer.say({ kind: 'date', date: viewer.today }),
    memberUrl: role.isOwner ? groupUrl(group.id, `member?member=${member.id}`) : undefined,
    levels: standings.map(({ game, standing }) => levelsHtml(viewer, game, standing)).join(''),
    work: work.length ? SLOT : undefined,
  });
  const parts = [piecesOf(work, (each) => workHtml(viewer, group.id, member, each))];
  // A page's title stays in the browser's history, so it does not name the pupil.
  return { ...groupsLayout(group.value.name, body), parts };
}

/** The name of the member whose replay is shown, and links back to their report and their group. */
export function replayAuthor(
  viewer: Viewer,
  group: ShownGroup,
  member: ShownMember,
  assignmentId: number,
): { name: string; links: Link[] } {
  const { name } = member;
  if (group.value.kind === 'friends') return { name, links: [linkToGroup(group)] };
  const links = [
    { name: viewer.t('work.reportOf', { name }), url: reportUrl(group.id, member) },
    { name: group.value.name, url: assignmentUrl(group.id, assignmentId) },
  ];
  return { name, links };
}
