/** Loads last on a play page. From then on, a press shows at once and is saved in the background. */

import type { Snapshot } from '../../src/views/play/snapshot';
import { currentStamp, find } from './dom';
import {
  type Context,
  hasSnapshot,
  isAppResponse,
  isPress,
  on,
  requestInBackground,
  SNAPSHOT_HEADER,
  wasAborted,
} from './htmx';
import { InstantGame } from './instant/game';
import { maintainCache } from './offline/cache';
import { SYNC_EVENT } from './sync';

let game: InstantGame | undefined;
/** The form that htmx is posting itself, such as a hint. */
let posting: Context | undefined;

function start(snapshot: Snapshot): void {
  maintainCache();
  game = new InstantGame(snapshot);
  game.start();
  document.body.classList.add('instant');
}

/** The page's snapshot is out of date after a press that was made before this script came. */
async function startWhenIdle(): Promise<void> {
  const isBusy = (): boolean => !!find('.pressed');
  const embedded = find<HTMLDataElement>('#snapshot');
  if (embedded && !isBusy()) return start(JSON.parse(embedded.value));
  if (isBusy()) return void setTimeout(startWhenIdle, 100);
  const stamp = currentStamp();
  const player = find<HTMLInputElement>('#stage [name=as]')!.value;
  const reply = await requestInBackground(`${find('#stage')!.getAttribute('action')}&as=${player}`);
  if (!hasSnapshot(reply)) setTimeout(startWhenIdle, 3000);
  else if (isBusy() || stamp !== currentStamp()) await startWhenIdle();
  else start(JSON.parse(reply.text!));
}

document.addEventListener(
  'submit',
  (event) => {
    const form = event.target as HTMLFormElement;
    if (!game || !form.querySelector('[name=stamp]')) return;
    // A press never waits for a search, whose answer would be for the position before it.
    posting?.request.abort();
    const fields = new URLSearchParams([...new FormData(form, event.submitter)] as string[][]);
    if (!game.press(fields, event.submitter ?? form.querySelector('button')!)) return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);

on('config:request', (ctx) => {
  if (!game || !isPress(ctx)) return;
  ctx.request.headers[SNAPSHOT_HEADER] = 'true';
  posting = ctx;
});
on('after:request', (ctx, event) => {
  if (!isPress(ctx) || !hasSnapshot(ctx)) return;
  event.preventDefault();
  game?.onAnswer(JSON.parse(ctx.text!));
});
on('finally:request', (ctx) => {
  if (ctx !== posting) return;
  posting = undefined;
  if (!wasAborted(ctx) && !isAppResponse(ctx)) game?.sayOffline();
});
document.addEventListener(SYNC_EVENT, (event) => {
  if (!game) return;
  event.preventDefault();
  if (!posting) game.sync();
});

// A browser that refuses cookies refuses storage too. There, every press goes on waiting for its reply.
if (navigator.cookieEnabled) void startWhenIdle();
