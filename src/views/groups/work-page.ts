/**
 * A group's own page, as a teacher, a pupil or a friend sees it.
 *
 * @module
 */
import type { Link } from '../links';
import { type LongPage, SLOT } from '../slots';
import { template, type Viewer } from '../viewer';
import { assignmentTitle, assignmentUrl, describeDates } from './assignment';
import { defaultSeparator, SEPARATORS } from './csv';
import { groupUrl } from './links';
import { groupsLayout, linkToGroup, type NoticeView } from './page';
import type { GroupResults, OpenWork, ShownAssignment, TaskColumn } from './result-types';
import { type TypedWork, workFormHtml } from './set-work';
import type { GroupFrame } from './setup';
import { resultsHtml, starsIn } from './tables';
import { cardsHtml, chipOf, ownPuzzlesHtml, type TaskCard } from './tasks';
import type { ShownGroup } from './types';

/** What a group's page is made from. */
export interface GroupPageData extends GroupFrame {
  notice: NoticeView;
  results: GroupResults;
  /** The entity tag of the results, which the page sends back when it asks for newer ones. */
  version: string;
  /** For a teacher: the class's assignments. */
  open: ShownAssignment[];
  archived: ShownAssignment[];
  /** For a pupil: their open assignments. */
  work: OpenWork[];
  typed: TypedWork;
}

type AssignmentLink = Link & { dates: string };
type SharedView = Omit<GroupPageData, 'results'> & Link & { slot: string };

const renderPupil = template<SharedView & { nextUrl: string | undefined }>('groups/pupil');
const renderHeading = template<AssignmentLink>('groups/assignment-heading');
const renderFriends = template<SharedView & { isOwner: boolean; hasTasks: boolean }>(
  'groups/friends',
);
const renderTeacher = template<
  SharedView & {
    today: string;
    shown:
      | (ShownAssignment & AssignmentLink & { isOpen: boolean; projectorUrl: string | false })
      | undefined;
    assignments: (AssignmentLink & { isOpen: boolean; isShown: boolean })[];
    separators: readonly string[];
    separator: string;
    form: string;
  }
>('groups/teacher');

function linkTo(viewer: Viewer, groupId: string, assignment: ShownAssignment): AssignmentLink {
  return {
    name: assignmentTitle(viewer, assignment),
    url: assignmentUrl(groupId, assignment.id),
    dates: describeDates(viewer, assignment),
  };
}

/** The cards of the assignment that is shown, with the viewer's stars if they are a member. */
function cardsOf({ id, role, rows, tasks, assignment }: GroupResults, isOpen: boolean): TaskCard[] {
  const own = rows.find(({ member }) => member.id === role.member);
  const url =
    role.kind === 'class' ? `${assignmentUrl(id, assignment?.id ?? 0)}&` : `${groupUrl(id)}?`;
  // A class's task cannot be put back, so it has no button once it has results, or if it is the last.
  const isSpare = (task: TaskColumn): boolean =>
    role.kind === 'friends' ||
    (tasks.length > 1 && !rows.some(({ attempts }) => attempts[task.id]));
  return (own?.tasks ?? tasks).map((task) => ({
    ...task,
    stars: own && starsIn(own, task),
    removeUrl: role.isOwner && isOpen && isSpare(task) ? `${url}task=${task.id}` : undefined,
  }));
}

/** A pupil's open assignments. The one that is shown has cards and results, and the others only numbers. */
function* pupilWorkHtml(viewer: Viewer, { work, results }: GroupPageData): Generator<string> {
  for (const { assignment, tasks, attempts } of work) {
    yield renderHeading(viewer, linkTo(viewer, results.id, assignment));
    if (assignment.id === results.assignment?.id) yield* cardsHtml(viewer, cardsOf(results, true));
    else {
      const chips = tasks.map(({ id, address }) => chipOf(attempts[id], `/${address}`));
      yield viewer.partial('groups/chips', { chips, isTask: true });
    }
  }
}

function teacherHtml(
  viewer: Viewer,
  group: ShownGroup,
  view: SharedView,
  results: GroupResults,
): string {
  const { open, archived, typed } = view;
  const { assignment, tasks } = results;
  const isOpen = ({ id }: ShownAssignment): boolean => open.some((each) => each.id === id);
  return renderTeacher(viewer, {
    ...view,
    today: viewer.say({ kind: 'date', date: viewer.today }),
    shown: assignment && {
      id: assignment.id,
      due: assignment.due ?? '',
      ...linkTo(viewer, group.id, assignment),
      isOpen: isOpen(assignment),
      projectorUrl: tasks.length > 0 && assignmentUrl(group.id, assignment.id, 'projector'),
    },
    assignments: [...open, ...archived]
      .sort((a, b) => b.id - a.id)
      .map((each) => ({
        ...linkTo(viewer, group.id, each),
        isOpen: isOpen(each),
        isShown: each.id === assignment?.id,
      })),
    separators: SEPARATORS,
    separator: defaultSeparator(viewer),
    form: workFormHtml(viewer, group, typed),
  });
}

/** A group's page. */
export function groupPage(viewer: Viewer, group: ShownGroup, data: GroupPageData): LongPage {
  const { results, work, open } = data;
  const { role, assignment, tasks } = results;
  const view = { ...data, ...linkToGroup(group), slot: SLOT };
  const tables = resultsHtml(viewer, results);
  const page = (body: string, ...parts: Iterable<string>[]): LongPage => ({
    ...groupsLayout(group.value.name, body),
    showsProgress: !role.isOwner,
    parts,
  });
  if (role.kind === 'friends') {
    const body = renderFriends(viewer, {
      ...view,
      isOwner: role.isOwner,
      hasTasks: tasks.length > 0,
    });
    return page(body, tables, cardsHtml(viewer, cardsOf(results, true)));
  }
  if (role.isOwner) {
    const isOpen = open.some(({ id }) => id === assignment?.id);
    const lists = (assignment ? results.rows : []).map((row) => ({
      ...row,
      puzzles: row.tasks.map(({ puzzle }) => puzzle),
    }));
    const cards = tasks.length
      ? cardsHtml(viewer, cardsOf(results, isOpen))
      : ownPuzzlesHtml(viewer, lists);
    return page(teacherHtml(viewer, group, view, results), tables, cards);
  }
  const [next] = work.flatMap(
    (each) => each.tasks.find(({ id }) => !each.attempts[id]?.bestWin) ?? [],
  );
  const body = renderPupil(viewer, { ...view, nextUrl: next && `/${next.address}` });
  return page(body, pupilWorkHtml(viewer, data), tables);
}
