/**
 * The pages that lead into a group: its invitation, the projected code, and the pupils' cards.
 *
 * @module
 */
import type { Message } from '../../engine/core/message';
import { localeOf } from '../language/languages';
import type { Link } from '../links';
import { type QrView, qrView } from '../parts/qr';
import { type Page, template, type Viewer } from '../viewer';
import { cardUrl, invitationUrl } from './links';
import { groupsLayout, linkToGroup, type NoticeView, noticeView } from './page';
import type { ShownGroup, ShownMember } from './types';

/** How to reach the list of names without a camera. */
interface TypedWay {
  address: string;
  code: string;
}

const renderInvitation = template<{
  groupName: string;
  url: string;
  pupils: Link[];
  name: string;
  notice: NoticeView;
}>('groups/invitation');
const renderSignIn = template<{
  groupName: string;
  name: string;
  url: string;
  /** The list of names, if the pupil came from it and has to type their secret. */
  listUrl: string | undefined;
  notice: NoticeView;
}>('groups/sign-in');
const renderCode = template<{ group: Link; qr: QrView | undefined; typed: TypedWay | undefined }>(
  'groups/code',
);
const renderCards = template<{
  group: Link;
  typed: TypedWay | undefined;
  cards: (Link & { qr: QrView; secret: string })[];
}>('groups/cards');

function inHalves(code: string): string {
  return `${code.slice(0, code.length / 2)}-${code.slice(code.length / 2)}`;
}

function typedWay(viewer: Viewer, { value }: ShownGroup): TypedWay | undefined {
  const address = (viewer.origin + viewer.url('/groups')).replace(/^\w+:\/\//, '');
  return value.invitation && { address, code: inHalves(value.invitation.code) };
}

/** An invitation: a class's list of names, and a form to join by. `name` is what the form is to hold. */
export function invitationPage(
  viewer: Viewer,
  group: ShownGroup,
  members: readonly ShownMember[],
  name: string,
  refusal?: Message,
): Page {
  const url = invitationUrl(group);
  const { compare } = new Intl.Collator(localeOf(viewer.language), { numeric: true });
  const pupils = members
    .map((pupil) => ({ name: pupil.name, url: `${url}&member=${pupil.id}` }))
    .sort((a, b) => compare(a.name, b.name));
  const notice = noticeView(viewer, refusal);
  const groupName = group.value.name;
  return groupsLayout(
    groupName,
    renderInvitation(viewer, { groupName, url, pupils, name, notice }),
  );
}

/** The page on which a pupil opens their player, by their card's address or by typing its secret. */
export function signInPage(
  viewer: Viewer,
  group: ShownGroup,
  pupil: ShownMember,
  by: 'card' | 'secret',
  refusal?: Message,
): Page {
  const listUrl = by === 'secret' ? invitationUrl(group) : undefined;
  const body = renderSignIn(viewer, {
    groupName: group.value.name,
    name: pupil.name,
    url: listUrl ? `${listUrl}&member=${pupil.id}` : cardUrl(group, pupil),
    listUrl,
    notice: noticeView(viewer, refusal),
  });
  return groupsLayout(group.value.name, body);
}

/** The invitation's code, large enough to project. */
export function codeScreenPage(viewer: Viewer, group: ShownGroup): Page {
  const typed = typedWay(viewer, group);
  const qr = typed && qrView(viewer.origin + viewer.url(invitationUrl(group)));
  return groupsLayout(
    group.value.name,
    renderCode(viewer, { group: linkToGroup(group), qr, typed }),
  );
}

/** The cards of those of `members` who have one, to print and cut. */
export async function cardsPage(
  viewer: Viewer,
  group: ShownGroup,
  members: AsyncIterable<ShownMember>,
): Promise<Page> {
  const cards = [];
  for await (const member of members) {
    if (!member.card) continue;
    const url = viewer.origin + viewer.url(cardUrl(group, member));
    cards.push({ name: member.name, url, qr: qrView(url), secret: inHalves(member.card.secret) });
  }
  const typed = typedWay(viewer, group);
  const body = renderCards(viewer, { group: linkToGroup(group), typed, cards });
  return groupsLayout(viewer.t('groups.cards'), body);
}
