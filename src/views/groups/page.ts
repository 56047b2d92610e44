/**
 * The list of a player's groups, a group's own page, and the pages that change a group.
 *
 * @module
 */
import type { Params } from '../../engine/core/backend';
import type { Message } from '../../engine/core/message';
import { quizOf } from '../../engine/games';
import type { DiagramView } from '../board/diagram';
import { pictureOf } from '../library/cards';
import type { Link } from '../links';
import { puzzleName } from '../names';
import { type StarsView, starsView } from '../parts/stars';
import { type Page, template, type Viewer } from '../viewer';
import { groupUrl, invitationUrl } from './links';
import { resultsHtml, starsIn } from './tables';
import type { GroupResults, ShownGroup, ShownMember, ViewerRole } from './types';

/** The data of `groups/notice`. */
export interface NoticeView {
  text: string | undefined;
  isRefusal: boolean;
}

interface TaskView extends Link {
  id: string;
  picture: DiagramView;
  asksSums: boolean;
  /** The viewer's own, if they are a member. */
  stars: StarsView | undefined;
}

const renderList = template<{
  groups: (Link & { kind: string })[];
  isGuest: boolean;
  typed: Params;
  notice: NoticeView;
}>('groups/list');

const renderGroup = template<{
  url: string;
  name: string;
  isClass: boolean;
  isOwner: boolean;
  isPupil: boolean;
  hasCards: boolean;
  hasMembers: boolean;
  invitation: { key: string; address: string } | undefined;
  tasks: TaskView[];
  nextUrl: string | undefined;
  results: string;
  typed: Params;
  notice: NoticeView;
}>('groups/group');

const renderMember = template<{
  group: Link;
  member: ShownMember;
  secret: string | undefined;

  isOwner: boolean;
}>('groups/member');
const renderDelete = template<{ group: Link; isClass: boolean }>('groups/delete');
const renderSetWork = template<{ groups: Link[]; puzzles: string; hasClass: boolean }>(
  'groups/set',
);
const renderTeachers = template<object>('groups/teachers');

/** A page about groups. None has a canonical address, so none is indexed. */
export function groupsLayout(title: string, body: string): Page {
  return { title, body, section: 'you', files: ['you.css', 'groups.css', 'groups.js'] };
}

/** What a page has to say about the last form, if anything. */
export function noticeView(
  viewer: Viewer,
  message?: Message,
  isRefusal: boolean = true,
): NoticeView {
  return { text: message && viewer.say(message), isRefusal };
}

/** A group's name, and the address of its page. */
export function linkToGroup({ id, value }: ShownGroup): Link {
  return { name: value.name, url: groupUrl(id) };
}

/** `/groups`. `typed` is what its form is to hold. */
export function groupsPage(
  viewer: Viewer,
  all: readonly ShownGroup[],
  isGuest: boolean,
  typed: Params,
  refusal?: Message,
): Page {
  const groups = all.map((group) => ({
    ...linkToGroup(group),
    kind: viewer.t(`groups.${group.value.kind}`),
  }));
  const body = renderList(viewer, {
    groups,
    isGuest,
    typed: { name: '', 'own-name': '', ...typed },
    notice: noticeView(viewer, refusal),
  });
  return groupsLayout(viewer.t('groups.title'), body);
}

/** A group's page, as its owner, a pupil or a friend sees it. `typed` is what its forms are to hold. */
export function groupPage(
  viewer: Viewer,
  group: ShownGroup,
  results: GroupResults,
  typed: Params,
  notice: NoticeView,
): Page {
  const { kind, name, invitation } = group.value;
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
    isPupil: own?.member.card !== undefined,
    hasCards: rows.some(({ member }) => member.card),
    hasMembers: rows.length > 0,
    invitation: invitation && {
      key: invitation.key,
      address: viewer.origin + viewer.url(invitationUrl(group)),
    },
    tasks,
    nextUrl: tasks.find(({ stars }) => stars?.count === 0)?.url,
    results: resultsHtml(viewer, results),
    typed: { names: '', puzzles: '', sums: '', ...typed },
    notice,
  });
  return { ...groupsLayout(name, body), showsProgress: !role.isOwner };
}

/** The page on which a member is renamed, given a new card or removed, or leaves. */
export function memberPage(
  viewer: Viewer,
  group: ShownGroup,
  role: ViewerRole,
  member: ShownMember,
): Page {
  const body = renderMember(viewer, {
    group: linkToGroup(group),
    member,
    secret: member.card?.secret,

    isOwner: role.isOwner,
  });
  return groupsLayout(group.value.name, body);
}

/** Says what deleting a group does, and asks whether to. */
export function deletePage(viewer: Viewer, group: ShownGroup): Page {
  const isClass = group.value.kind === 'class';
  const body = renderDelete(viewer, { group: linkToGroup(group), isClass });
  return groupsLayout(viewer.t('groups.delete'), body);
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
