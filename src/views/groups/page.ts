/**
 * The list of a player's groups, and the pages that change a group.
 *
 * @module
 */
import type { Params } from '../../engine/core/backend';
import type { Message } from '../../engine/core/message';
import { localeOf } from '../language/languages';
import type { Link } from '../links';
import { type Page, template, type Viewer } from '../viewer';
import { groupUrl } from './links';
import type { ShownGroup, ShownMember, ViewerRole } from './types';

/** The data of `groups/notice`. */
export interface NoticeView {
  text: string | undefined;
  isRefusal: boolean;
}

const renderList = template<{
  groups: (Link & { kind: string })[];
  isGuest: boolean;
  typed: Params;
  ownName: string;
  notice: NoticeView;
}>('groups/list');

const renderMember = template<{
  group: Link;
  member: ShownMember;
  secret: string | undefined;
  isOwner: boolean;
  canMove: boolean;
  /** What Remove or Leave does. */
  removal: string;
}>('groups/member');
const renderDelete = template<{ group: Link; isClass: boolean }>('groups/delete');

/** A page about groups. None has a canonical address, so none is indexed. */
export function groupsLayout(title: string, body: string): Page {
  return { title, body, section: 'you', files: ['you.css', 'groups.css', 'work.css', 'groups.js'] };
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

/** Making a collator takes longer than sorting a class, so each language keeps its own. */
const collators = new Map<string, Intl.Collator>();

/** Members in the order of their names, in the viewer's language. */
export function inOrderOfName<T extends { name: string }>(
  { language }: Viewer,
  all: readonly T[],
): T[] {
  const collator =
    collators.get(language) ?? new Intl.Collator(localeOf(language), { numeric: true });
  collators.set(language, collator);
  return [...all].sort((a, b) => collator.compare(a.name, b.name));
}

/** `/groups`. `typed` is what its forms are to hold, and `playerName` is used if no own name is typed. */
export function groupsPage(
  viewer: Viewer,
  all: readonly ShownGroup[],
  isGuest: boolean,
  typed: Params,
  playerName: string | undefined,
  refusal?: Message,
): Page {
  const groups = all.map((group) => ({
    ...linkToGroup(group),
    kind: viewer.t(`groups.${group.value.kind}`),
  }));
  const body = renderList(viewer, {
    groups,
    isGuest,
    typed: { name: '', 'own-name': '', code: '', ...typed },
    ownName: playerName ?? '',
    notice: noticeView(viewer, refusal),
  });
  return groupsLayout(viewer.t('groups.title'), body);
}

/** The page on which a member is renamed, given a new card or removed, or leaves. */
export function memberPage(
  viewer: Viewer,
  group: ShownGroup,
  role: ViewerRole,
  member: ShownMember,
  undoDays: number,
): Page {
  const isClass = group.value.kind === 'class';
  const leaving = isClass ? 'groups.leaveClassAbout' : 'groups.removeAbout';
  const body = renderMember(viewer, {
    group: linkToGroup(group),
    member,
    secret: member.card?.secret,
    isOwner: role.isOwner,
    canMove: role.isOwner && isClass && !!(member.card ?? member.player),
    removal: viewer.t(member.id === role.member ? leaving : 'groups.removedAbout', {
      days: undoDays,
    }),
  });
  return groupsLayout(group.value.name, body);
}

/** Says what deleting a group does, and asks whether to. */
export function deletePage(viewer: Viewer, group: ShownGroup): Page {
  const isClass = group.value.kind === 'class';
  const body = renderDelete(viewer, { group: linkToGroup(group), isClass });
  return groupsLayout(viewer.t('groups.delete'), body);
}
