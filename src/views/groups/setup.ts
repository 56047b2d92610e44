/**
 * The parts of a group's page that are about its members and its settings.
 *
 * @module
 */
import type { Params } from '../../engine/core/backend';
import type { Link } from '../links';
import { template, type Viewer } from '../viewer';
import { invitationUrl } from './links';
import { linkToGroup } from './page';
import type { ShownGroup, ShownMember, ViewerRole } from './types';

/** The HTML that goes above and below a group's work and results. */
export interface GroupFrame {
  heading: string;
  setup: string;
}

interface SetupView extends Link {
  isClass: boolean;
  isOwner: boolean;
  isPupil: boolean;
  hasCards: boolean;
  invitation: { key: string; address: string } | undefined;
  typed: Params;
}

const renderHeading = template<SetupView>('groups/heading');
const renderSetup = template<SetupView>('groups/setup');

/** The heading of a group's page, and its forms for setting up. `typed` is what those are to hold. */
export function groupFrame(
  viewer: Viewer,
  group: ShownGroup,
  role: ViewerRole,
  members: readonly ShownMember[],
  typed: Params,
): GroupFrame {
  const { kind, invitation } = group.value;
  const view = {
    ...linkToGroup(group),
    isClass: kind === 'class',
    isOwner: role.isOwner,
    isPupil: members.some(({ id, card }) => id === role.member && card),
    hasCards: members.some(({ card }) => card),
    invitation: invitation && {
      key: invitation.key,
      address: viewer.origin + viewer.url(invitationUrl(group)),
    },
    typed: { names: '', ...typed },
  };
  return { heading: renderHeading(viewer, view), setup: renderSetup(viewer, view) };
}
