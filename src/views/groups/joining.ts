/**
 * The pages that lead into a group: its invitation, and signing in with a card.
 *
 * @module
 */
import type { Message } from '../../engine/core/message';
import type { Link } from '../links';
import { type Page, template, type Viewer } from '../viewer';
import { cardAgainUrl, invitationUrl } from './links';
import { groupsLayout, inOrderOfName, linkToGroup, type NoticeView, noticeView } from './page';
import type { ShownGroup, ShownMember } from './types';

/** Whom a card signs in. */
interface SignIn {
  name: string;
  /** The line under the name, such as the name of the class. */
  about: string;
  url: string;
  /** The list of names, if the pupil came from it and has to type their secret. */
  listUrl?: string;
  isTeacher?: boolean;
  /** The classes that signing in closes on this device. */
  taught: readonly ShownGroup[];
}

const renderInvitation = template<{
  groupName: string;
  url: string;
  pupils: Link[];
  name: string;
  taught: Link[];
  notice: NoticeView;
}>('groups/invitation');
const renderSignIn = template<Omit<SignIn, 'taught'> & { taught: Link[]; notice: NoticeView }>(
  'groups/sign-in',
);
const renderCardAgain = template<{ url: string; notice: NoticeView }>('groups/card-again');

/** An invitation: a class's list of names, and a form to join by. `name` is what the form is to hold. */
export function invitationPage(
  viewer: Viewer,
  group: ShownGroup,
  state: { pupils: readonly ShownMember[]; name: string; taught: readonly ShownGroup[] },
  refusal?: Message,
): Page {
  const url = invitationUrl(group);
  const body = renderInvitation(viewer, {
    groupName: group.value.name,
    url,
    pupils: inOrderOfName(viewer, state.pupils).map(({ id, name }) => ({
      name,
      url: `${url}&member=${id}`,
    })),
    name: state.name,
    taught: state.taught.map(linkToGroup),
    notice: noticeView(viewer, refusal),
  });
  return groupsLayout(group.value.name, body);
}

/** The page on which someone signs in, by their card's address or by typing its secret. */
export function signInPage(viewer: Viewer, signIn: SignIn, refusal?: Message): Page {
  const body = renderSignIn(viewer, {
    listUrl: undefined,
    isTeacher: false,
    ...signIn,
    taught: signIn.taught.map(linkToGroup),
    notice: noticeView(viewer, refusal),
  });
  return groupsLayout(viewer.t('groups.title'), body);
}

/** Asks a pupil for their card again. It names nobody, since another child may have the device by now. */
export function cardAgainPage(viewer: Viewer, back?: string, refusal?: Message): Page {
  const notice = noticeView(viewer, refusal ?? { kind: 'groups.cardAgainAbout' }, !!refusal);
  const body = renderCardAgain(viewer, { url: cardAgainUrl(back), notice });
  return groupsLayout(viewer.t('groups.cardAgain'), body);
}
