/** The script of every page. It knows no game rules, and only operates server-rendered controls. */
import { watchAddress } from './address';
import { watchCopying, watchMoveBox } from './boxes';
import { find, findButton, isPlayPage, showMessage, translate } from './dom';
import { watchDrags } from './drag';
import { watchFollowUps } from './follow-ups';
import { on } from './htmx';
import { restoreFocus, watchKeyboard } from './keyboard';
import { watchMultiJumps } from './multi-jump';
import { isIdle, watchRequests } from './requests';
import { watchScrolling } from './scroll';
import { syncWithServer } from './sync';
import { saveTimeZone } from './time-zone';

let focused: Element | null = null;

document.body.classList.add('scripted');
saveTimeZone();
watchRequests();
watchFollowUps();
watchAddress();
watchDrags();
watchKeyboard();
watchMoveBox();
watchCopying();
watchMultiJumps();
watchScrolling();

on('before:swap', () => (focused = document.activeElement));
on('after:swap', () => restoreFocus(focused));

// When a hint times out, start the longer search, unless the player has clicked since.
on('finally:request', ({ request, response }) => {
  if (response?.status !== 200 || !/^(hint|solution)$/.test(request.submitter?.value ?? '')) return;
  setTimeout(() => isIdle() && findButton('action', 'think')?.click());
});

// Another tab or device may have changed the game while this page was in the background.
const syncIfVisible = (): unknown => document.hidden || syncWithServer(isIdle);
document.addEventListener('visibilitychange', syncIfVisible);
addEventListener('focus', syncIfVisible);
addEventListener('online', syncIfVisible);
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());

// These are not needed for the first move, so they come only once the page is whole.
addEventListener('load', () => {
  for (const src of find<HTMLMetaElement>('meta[name=later-scripts]')!.content.split(' ')) {
    document.head.append(Object.assign(document.createElement('script'), { src, async: false }));
  }
});

if (!navigator.cookieEnabled && isPlayPage()) {
  const warn = (): void => showMessage(translate('script.cookie'), 'refused');
  warn();
  on('after:swap', warn);
}
