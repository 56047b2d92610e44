/**
 * The pages that ask before something is done: joining, signing out, removing and erasing.
 * @module
 */
import { template, type Page, type Viewer } from '../viewer';
import { youSubpage } from './you';

const renderJoin = template<{ code: string; devices: number }>('you/join');
const renderCode = template<{ code: string }>('you/code');
const renderSignOut = template<object>('you/sign-out');
const renderRemove = template<{ name: string; devices: number }>('you/remove');
const renderErase = template<{ devices: number; isShared: boolean }>('you/erase');

/** Says what joining means. `devices` counts this one and those already linked to it. */
export function joinPage(viewer: Viewer, code: string, devices: number): Page {
  return youSubpage(viewer.t('join.title'), renderJoin(viewer, { code, devices }));
}

/** Asks for a code, and says so if `code` did not work. */
export function codePage(viewer: Viewer, code: string): Page {
  return youSubpage(viewer.t('join.title'), renderCode(viewer, { code }));
}

/** Says what erasing means. */
export function erasePage(viewer: Viewer, devices: number): Page {
  return youSubpage(
    viewer.t('erase.title'),
    renderErase(viewer, { devices, isShared: viewer.playerName !== undefined }),
  );
}

/** Says what signing the other devices out means. */
export function signOutPage(viewer: Viewer): Page {
  return youSubpage(viewer.t('you.signOut'), renderSignOut(viewer, {}));
}

/** Says what becomes of the present player's games if they are removed from the device. */
export function removePage(viewer: Viewer, devices: number): Page {
  const name = viewer.playerName || viewer.t('players.unnamed');
  return youSubpage(viewer.t('players.remove'), renderRemove(viewer, { name, devices }));
}
