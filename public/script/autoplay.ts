import { find } from './dom';
import { on } from './htmx';

let timer = 0;
let wakeLock: Promise<WakeLockSentinel | undefined> | undefined;

/** Someone who follows on a wooden board does not touch the screen, which would then go dark. */
function keepAwake(isWanted: boolean): void {
  // The lock is missing on plain HTTP, and refused in a frame or on a low battery.
  if (isWanted) wakeLock ??= navigator.wakeLock?.request('screen').catch(() => undefined);
  else {
    void wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}

function schedule(): void {
  clearTimeout(timer);
  const seconds = document.hidden ? 0 : Number(find('#auto')?.dataset.playing ?? 0);
  if (seconds) timer = setTimeout(() => find('#next')?.click(), seconds * 1000);
  keepAwake(seconds > 0);
}

/** Presses Next while the server says that the replay is playing, and the tab is in view. */
export function watchAutoplay(): void {
  schedule();
  // Do not press Next while a press on Pause is waiting for its reply.
  on(
    'before:request',
    ({ sourceElement }) => sourceElement.closest('#live') && clearTimeout(timer),
  );
  on('finally:request', schedule);
  document.addEventListener('visibilitychange', schedule);
}
