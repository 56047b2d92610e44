/**
 * A group's own page, with its work and results, and the pages that set work.
 *
 * @module
 */
import type { Params } from '../../engine/core/backend';
import { quizOf } from '../../engine/games';
import type { DiagramView } from '../board/diagram';
import { pictureOf } from '../library/cards';
import type { Link } from '../links';
import { puzzleName } from '../names';
import { type StarsView, starsView } from '../parts/stars';
import { type Page, template, type Viewer } from '../viewer';
import { groupsLayout, linkToGroup, type NoticeView } from './page';
import type { GroupResults } from './result-types';
import type { GroupFrame } from './setup';
import { resultsHtml, starsIn } from './tables';
import type { ShownGroup } from './types';

interface TaskView extends Link {
  id: string;
  picture: DiagramView;
  asksSums: boolean;
  /** The viewer's own, if they are a member. */
  stars: StarsView | undefined;
}

const renderGroup = template<{
  url: string;
  name: string;
  isClass: boolean;
  isOwner: boolean;
  heading: string;
  setup: string;
  hasMembers: boolean;
  tasks: TaskView[];
  nextUrl: string | undefined;
  results: string;
  typed: Params;
  notice: NoticeView;
}>('groups/group');

const renderSetWork = template<{ groups: Link[]; puzzles: string; hasClass: boolean }>(
  'groups/set',
);
const renderTeachers = template<object>('groups/teachers');

/** A group's page, as its owner, a pupil or a friend sees it. `typed` is what its forms are to hold. */
export function groupPage(
  viewer: Viewer,
  group: ShownGroup,
  results: GroupResults,
  frame: GroupFrame,
  typed: Params,
  notice: NoticeView,
): Page {
  const { kind, name } = group.value;
  const { role, rows } = results;
  const own = rows.find(({ member }) => member.id === role.member);
  const tasks = results.tasks.map((task) => ({
    id: task.id,
    name: puzzleName(viewer, task.puzzle),
    url: task.url,
    picture: pictureOf(task.puzzle),
    asksSums: quizOf(task.puzzle) !== undefined,
    stars: own && starsView(viewer, starsIn(own, task)),
  }));
  const body = renderGroup(viewer, {
    ...linkToGroup(group),
    isClass: kind === 'class',
    isOwner: role.isOwner,
    ...frame,
    hasMembers: rows.length > 0,
    tasks,
    nextUrl: tasks.find(({ stars }) => stars?.count === 0)?.url,
    results: resultsHtml(viewer, results),
    typed: { puzzles: '', sums: '', ...typed },
    notice,
  });
  return { ...groupsLayout(name, body), showsProgress: !role.isOwner };
}

/** Asks which group the puzzles at an address are to be set in. */
export function setWorkPage(viewer: Viewer, groups: readonly ShownGroup[], puzzles: string): Page {
  const hasClass = groups.some(({ value }) => value.kind === 'class');
  const body = renderSetWork(viewer, { groups: groups.map(linkToGroup), puzzles, hasClass });
  return groupsLayout(viewer.t('groups.set'), body);
}

/** `/help/teachers`: one lesson, step by step. */
export function teachersPage(viewer: Viewer): Page {
  return {
    title: viewer.t('teachers.title'),
    body: renderTeachers(viewer, {}),
    section: 'help',
    canonical: '/help/teachers',
  };
}
