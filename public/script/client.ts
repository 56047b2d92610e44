/** The script of every page. It knows no game rules, and only operates server-rendered controls. */
import { watchAddress } from './address';
import { watchCopying, watchMoveBox } from './boxes';
import {
  find,
  findButton,
  isPlayPage,
  keepsCookies,
  markFirstMove,
  showMessage,
  translate,
} from './dom';
import { watchDrags } from './drag';
import { watchFollowUps } from './follow-ups';
import { on } from './htmx';
import { restoreFocus, watchKeyboard } from './keyboard';
import { watchMultiJumps } from './multi-jump';
import { isIdle, watchRequests } from './requests';
import { watchScrolling } from './scroll';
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

document.addEventListener('click', ({ target }) => {
  if (target instanceof Element && target.closest('[data-print]')) print();
});

on('before:swap', () => (focused = document.activeElement));
on('after:swap', () => restoreFocus(focused));

// When a hint times out, start the longer search, unless the player has clicked since.
on('finally:request', ({ request, response }) => {
  if (response?.status !== 200 || !/^(hint|solution)$/.test(request.submitter?.value ?? '')) return;
  setTimeout(() => isIdle() && findButton('action', 'think')?.click());
});

addEventListener('submit', () => markFirstMove(document.documentElement.dataset.player), true);
// A page that answered a refused form is fetched anew on Back or reload, and not posted again.
history.replaceState(history.state, '');
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());

/** Runs scripts one after the other, though they load at once. One that fails to load is asked for again. */
function loadScripts(sources: string[]): void {
  for (const href of sources)
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'preload', as: 'script', href }),
    );
  const run = ([src, ...rest]: string[]): void => {
    const onerror = (): unknown => setTimeout(run, 3000, [src, ...rest]);
    if (src)
      document.head.append(
        Object.assign(document.createElement('script'), { src, onerror, onload: () => run(rest) }),
      );
  };
  run(sources);
}

// These scripts are not needed for the first move, so they load after the page has.
addEventListener('load', () =>
  loadScripts(find<HTMLMetaElement>('meta[name=later-scripts]')!.content.split(' ')),
);

if (!keepsCookies() && isPlayPage()) {
  const warn = (): void => showMessage(translate('script.cookie'), 'refused');
  warn();
  on('after:swap', warn);
}
