/**
 * What a teacher prints or projects: the invitation's code, the pupils' cards and the teachers' cards.
 *
 * @module
 */
import type { Message } from '../../engine/core/message';
import type { Link } from '../links';
import { type QrView, qrView } from '../parts/qr';
import { type Page, template, type Viewer } from '../viewer';
import { cardUrl, invitationUrl } from './links';
import { groupsLayout, linkToGroup, type NoticeView, noticeView } from './page';
import type { ShownGroup, ShownMember, ShownTeacherCard } from './types';

/** How to get in without a camera. */
interface TypedWay {
  address: string;
  code: string;
}

/** The address that a card opens, and its QR code. */
interface ScannedWay {
  url: string;
  qr: QrView;
}

const renderCode = template<{
  group: Link;
  origin: string;
  qr: QrView | undefined;
  typed: TypedWay | undefined;
}>('groups/code');
const renderCards = template<{
  group: Link;
  origin: string;
  typed: TypedWay | undefined;
  cards: (ScannedWay & { name: string; secret: string })[];
}>('groups/cards');
const renderTeacherCards = template<{
  group: Link;
  origin: string;
  cards: (ScannedWay & TypedWay & { key: string; name: string | undefined })[];
  isInCharge: boolean;
  notice: NoticeView;
}>('groups/teacher-cards');

/** A code with a dash after every `size` letters. */
function dashed(code: string, size: number): string {
  return code.replace(new RegExp(`.{${size}}(?=.)`, 'g'), '$&-');
}

function typedAddress(viewer: Viewer): string {
  return (viewer.origin + viewer.url('/groups')).replace(/^\w+:\/\//, '');
}

function scannedWay(viewer: Viewer, group: ShownGroup, key: string): ScannedWay {
  const url = viewer.origin + viewer.url(cardUrl(group.id, key));
  return { url, qr: qrView(url) };
}

/** The address and the code of a group's invitation, if it has one. */
export function typedWay(viewer: Viewer, { value }: ShownGroup): TypedWay | undefined {
  const address = typedAddress(viewer);
  return value.invitation && { address, code: dashed(value.invitation.code, 4) };
}

/** The invitation's code, large enough to project. */
export function codeScreenPage(viewer: Viewer, group: ShownGroup): Page {
  const typed = typedWay(viewer, group);
  const qr = typed && qrView(viewer.origin + viewer.url(invitationUrl(group)));
  return groupsLayout(
    group.value.name,
    renderCode(viewer, { group: linkToGroup(group), origin: viewer.origin, qr, typed }),
  );
}

/** The cards of those of `members` who have one, to print and cut. */
export async function cardsPage(
  viewer: Viewer,
  group: ShownGroup,
  members: AsyncIterable<ShownMember>,
): Promise<Page> {
  const cards = [];
  for await (const { name, card } of members) {
    if (!card) continue;
    cards.push({ name, secret: dashed(card.secret, 3), ...scannedWay(viewer, group, card.key) });
  }
  const typed = typedWay(viewer, group);
  const body = renderCards(viewer, {
    group: linkToGroup(group),
    origin: viewer.origin,
    typed,
    cards,
  });
  return groupsLayout(viewer.t('groups.cards'), body);
}

/** Teachers' cards to print and replace. A teacher who `isInCharge` can make and withdraw colleagues' too. */
export function teacherCardsPage(
  viewer: Viewer,
  group: ShownGroup,
  shown: readonly ShownTeacherCard[],
  isInCharge: boolean,
  refusal?: Message,
): Page {
  const cards = shown.map(({ key, name }) => ({
    key,
    name,
    address: typedAddress(viewer),
    code: dashed(key, 4),
    ...scannedWay(viewer, group, key),
  }));
  const notice = noticeView(viewer, refusal);
  const body = renderTeacherCards(viewer, {
    group: linkToGroup(group),
    origin: viewer.origin,
    cards,
    isInCharge,
    notice,
  });
  return groupsLayout(viewer.t('groups.teacherCard'), body);
}
