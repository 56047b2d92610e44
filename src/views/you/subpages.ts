/**
 * The small pages under `/you`: those that ask before something is done, and those for linking.
 * @module
 */
import type { MessageKey } from '../../engine/core/message';
import { type QrView, qrView } from '../parts/qr';
import { template, type Page, type Viewer } from '../viewer';
import { youSubpage } from './you';

/** What a page asks. Its `button` posts `action` to `path`. Notes that are `false` are left out. */
interface Question {
  title: MessageKey;
  name: string;
  notes: (MessageKey | false)[];
  warnings: (MessageKey | false | undefined)[];
  offersExport: boolean;
  path: string;
  action: string;
  button: MessageKey;
}

/** The two players of a link, by name: the device's `own`, and the `other` whom the link leads to. */
export interface JoinOffer {
  own: string;
  other: string;
  /** Whether the main button merges them. Otherwise it adds the other as a further player. */
  merges: boolean;
  /** Whether the device's own player is on other devices too. */
  isLinked: boolean;
}

interface JoinView extends Pick<JoinOffer, 'merges' | 'isLinked'> {
  path: string;
  addText: string;
  mergeText: string;
}

const renderJoin = template<JoinView>('you/join');
const renderQuestion = template<Question>('you/confirm');
const renderCode = template<{ code: string }>('you/code');
const renderLink = template<{ address: string; code: string; qr: QrView | undefined }>('you/link');
const renderParts = template<{ count: number }>('you/parts');
const renderOtherPlayer = template<{ text: string; backUrl: string }>('you/other-player');

/** An origin that names the computer it is opened on, and so leads nowhere on a phone. */
const LOCAL_ORIGIN = /\/\/((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])(:\d+)?$/i;

function ask(viewer: Viewer, title: MessageKey, action: string, rest: Partial<Question>): Page {
  const usual = { name: '', notes: [], warnings: [], offersExport: false, path: '/you' };
  const body = renderQuestion(viewer, { title, action, button: title, ...usual, ...rest });
  return youSubpage(viewer.t(title), body);
}

/** Names both players, and offers to merge them or to keep them apart. */
export function joinPage(viewer: Viewer, code: string, offer: JoinOffer): Page {
  const { own, other, merges, isLinked } = offer;
  const body = renderJoin(viewer, {
    // With `apart`, Join never merges, whatever has changed since the page was made.
    path: `/you/join?code=${code}${merges ? '' : '&apart=1'}`,
    addText: viewer.t('join.adds', { own, other }),
    mergeText: viewer.t('join.merges', { own, other }),
    merges,
    isLinked,
  });
  return youSubpage(viewer.t('join.title'), body);
}

/** Says what erasing means. */
export function erasePage(viewer: Viewer, name: string, devices: number): Page {
  return ask(viewer, 'erase.title', 'erase', {
    name,
    notes: ['erase.means', viewer.playerName !== undefined && 'players.only'],
    warnings: [viewer.canSetWork && 'groups.erased', devices > 1 && 'erase.others'],
    offersExport: true,
    path: '/you/erase',
    button: 'you.erase',
  });
}

/** Says what signing the other devices out means. */
export function signOutPage(viewer: Viewer, name: string): Page {
  return ask(viewer, 'you.signOut', 'sign-out', { name, notes: ['you.signOutAbout'] });
}

/** Says what becomes of the present player's games if they are removed from the device. */
export function removePage(viewer: Viewer, name: string, devices: number): Page {
  return ask(viewer, 'players.remove', 'remove-player', {
    name,
    notes: [devices > 1 ? 'players.removeKeeps' : 'erase.means'],
    warnings: [viewer.canSetWork && devices < 2 && 'groups.erased'],
    offersExport: true,
  });
}

/** Asks for a code, and says so if `code` did not work. */
export function codePage(viewer: Viewer, code: string): Page {
  return youSubpage(viewer.t('join.title'), renderCode(viewer, { code }));
}

/** Offers a link to another device: as a QR code, an address and a short code. */
export function linkPage(viewer: Viewer, code: string): Page {
  const address = viewer.origin + viewer.url(`/you/join?code=${code}`);
  const qr = LOCAL_ORIGIN.test(viewer.origin) ? undefined : qrView(address);
  const grouped = `${code.slice(0, 4)}-${code.slice(4)}`;
  return youSubpage(viewer.t('you.link'), renderLink(viewer, { address, code: grouped, qr }));
}

/** Links to each of an export's `count` parts. */
export function partsPage(viewer: Viewer, count: number): Page {
  return youSubpage(viewer.t('you.export'), renderParts(viewer, { count }));
}

/** Says that a page was made for another player, and offers to play on or to change back. */
export function otherPlayerPage(viewer: Viewer, text: string, backUrl: string): Page {
  return { title: viewer.t('device.changed'), body: renderOtherPlayer(viewer, { text, backUrl }) };
}
