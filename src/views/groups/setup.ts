/**
 * The parts of a group's page that are about its members and its settings.
 *
 * @module
 */
import type { Params } from '../../engine/core/backend';
import type { Link } from '../links';
import { template, type Viewer } from '../viewer';
import { cardUrl, invitationUrl } from './links';
import { linkToGroup } from './page';
import type { ShownGroup, ShownMember, ShownTeacherCard, ViewerRole } from './types';

/** What an owner may just have done to a group's members or invitation. */
export const SETUP_NEWS = [
  'added',
  'addedSome',
  'addedNone',
  'removed',
  'moved',
  'left',
  'ended',
  'invited',
  'sameGroup',
] as const;

/** The HTML that goes above and below a group's work and results. */
export interface GroupFrame {
  heading: string;
  setup: string;
}

/** What the frame is made from. */
interface SetupState {
  members: readonly ShownMember[];
  removed: readonly { member: ShownMember; time: number }[];
  undoDays: number;
  /** The card by which the viewer teaches the class. */
  teacherCard: ShownTeacherCard | undefined;
  mayDelete: boolean;
  news: (typeof SETUP_NEWS)[number] | undefined;
  /** What a refused form held. */
  typed: Params;
}

/** What was just done. `action`, with the address's `query` or the field `batch`, undoes it. */
interface NewsView {
  text: string;
  action?: string;
  query?: string;
  batch?: string;
}

interface SetupView extends Link, Pick<SetupState, 'removed' | 'undoDays' | 'mayDelete' | 'typed'> {
  isClass: boolean;
  isOwner: boolean;
  isPupil: boolean;
  hasCards: boolean;
  canMove: boolean;
  /** The forms for setting up are unfolded. */
  isOpen: boolean;
  invitation: { key: string; address: string } | undefined;
  canReopen: boolean;
  teacherCard: { address: string; isSeen: boolean } | undefined;
  news: NewsView | undefined;
}

const renderHeading = template<SetupView>('groups/heading');
const renderSetup = template<SetupView>('groups/setup');

function newsView({ t }: Viewer, { news, members, removed }: SetupState): NewsView | undefined {
  switch (news) {
    case 'added':
    case 'addedSome': {
      const batch = members.findLast((member) => member.batch)?.batch;
      const added = t('groups.added', {
        count: members.filter((each) => each.batch === batch).length,
      });
      const text = news === 'added' ? added : `${added} ${t('groups.skipped')}`;
      return batch ? { text, action: 'undo-add', batch } : undefined;
    }
    case 'addedNone':
      return { text: `${t('groups.added', { count: 0 })} ${t('groups.skipped')}` };
    case 'removed': {
      const member = removed.at(-1)?.member;
      const undo = { action: 'restore', query: `?member=${member?.id}` };
      return member && { text: t('groups.wasRemoved', { name: member.name }), ...undo };
    }
    case 'ended':
      return { text: t('groups.noInvitation'), action: 'reopen' };
    case 'invited':
      return members.some(({ card }) => card)
        ? { text: t('groups.newInvitationAbout') }
        : undefined;
    default:
      return news && { text: t(`groups.${news}`) };
  }
}

/** The heading of a group's page, and its forms for setting up. */
export function groupFrame(
  viewer: Viewer,
  group: ShownGroup,
  role: ViewerRole,
  state: SetupState,
): GroupFrame {
  const { kind, invitation } = group.value;
  const { members, teacherCard, typed } = state;
  const addressOf = (path: string): string => viewer.origin + viewer.url(path);
  const news = newsView(viewer, state);
  const view: SetupView = {
    ...state,
    ...linkToGroup(group),
    isClass: kind === 'class',
    isOwner: role.isOwner,
    isPupil: members.some(({ id, card }) => id === role.member && card),
    hasCards: members.some(({ card }) => card),
    canMove: members.some(({ card, player }) => card ?? player),
    // Until a first pupil has signed in, the class is still being set up.
    isOpen: !members.some(({ player }) => player) || !!state.news || Object.keys(typed).length > 0,
    invitation: invitation && { key: invitation.key, address: addressOf(invitationUrl(group)) },
    canReopen: !!group.value.endedInvitation,
    teacherCard: teacherCard && {
      address: addressOf(cardUrl(group.id, teacherCard.key)),
      isSeen: !!teacherCard.isSeen,
    },
    news: news && { action: '', query: '', batch: '', ...news },
    typed: { names: '', ...typed },
  };
  return { heading: renderHeading(viewer, view), setup: renderSetup(viewer, view) };
}
