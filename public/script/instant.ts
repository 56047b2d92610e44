/** Loads last on a play page. From then on, a press shows at once and is saved in the background. */

import { gameIdOf } from '../../src/engine/core/puzzle';
import { backendOf } from '../../src/engine/games';
import { commandFields } from '../../src/engine/play/command';
import { parseOrigin } from '../../src/engine/play/press';
import type { Snapshot } from '../../src/views/play/snapshot';
import { basePath, find } from './dom';
import { type Context, isAppResponse, isPress, on, takeUnanswered, wasAborted } from './htmx';
import { Display } from './instant/display';
import { watchFold } from './instant/fold';
import { GamePage } from './instant/game';
import { viewerFactory } from './instant/viewer';
import { updateCache } from './offline/cache';
import { onWake, outbox, pageAskedAt, pageViewer, reveal, store } from './offline/device';
import { SNAPSHOT_REQUEST } from './offline/reply';

const dataOf = <T>(selector: string): T => JSON.parse(find<HTMLDataElement>(selector)!.value);

const snapshot = dataOf<Snapshot>('#snapshot');
store.keepGame(snapshot, pageAskedAt);
const game = new GamePage(store, outbox, {
  id: crypto.getRandomValues(new Uint32Array(2)).join(''),
  snapshot,
  facts: dataOf('#facts'),
  deviceZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  createViewer: viewerFactory(pageViewer.language, basePath()),
});
const display = new Display(game, snapshot);

/** The form that htmx is posting because only the server can answer it, such as a hint, and when it was sent. */
let asking: { ctx: Context; at: number } | undefined;
/** The button of such a form, which waits until the presses before it are saved. */
let delayed: HTMLElement | undefined;

let wasOffline = false;

const sync = (): void => void outbox.send(game.target);

function redraw(): void {
  game.refresh();
  display.draw();
}

/** Says that a button needs a connection, until the connection is back. */
function sayOffline(button?: HTMLElement): void {
  const isCoach = button?.matches('[value=hint],[value=think],[value=rescue],[value=solution]');
  game.say({ kind: isCoach ? 'offline.needsConnection' : 'offline.needsServer' });
  display.draw();
  sync();
}

async function pressOnceSaved(button: HTMLElement): Promise<void> {
  delayed = button;
  const isSaved = await outbox.flush();
  if (delayed !== button) return;
  delayed = undefined;
  if (isSaved) button.click();
  else sayOffline(button);
}

/** Carries out a form's press, and says whether that is all. Otherwise htmx is to post the form. */
function press(form: URLSearchParams, button: HTMLElement, formId?: string): boolean {
  // A press never waits for a search, whose answer would be for the position before it.
  if (asking) {
    asking.ctx.request.abort();
    setTimeout(sync);
  }
  delayed = undefined;
  const name = commandFields(backendOf(game.puzzle)).find((each) => form.has(each)) ?? '';
  const outcome = game.press(
    { name, value: form.get(name) ?? '', from: form.get('from') || undefined },
    formId,
  );
  if (outcome === 'needsServer') {
    if (!outbox.unsent().some(game.owns)) return false;
    void pressOnceSaved(button);
    return true;
  }
  display.draw(form);
  // The request waits for the frame to be painted.
  if (outcome === 'queued') setTimeout(() => outbox.send());
  return true;
}

document.addEventListener(
  'submit',
  (event) => {
    const form = event.target as HTMLFormElement;
    if (!form.querySelector('[name=origin]')) return;
    const fields = new URLSearchParams([...new FormData(form)] as string[][]);
    // FormData takes the pressed button only from Chrome 112 and Safari 16.4 on.
    const { name, value } = (event.submitter ?? {}) as Partial<HTMLButtonElement>;
    if (name) fields.set(name, value ?? '');
    if (!press(fields, event.submitter ?? form.querySelector('button')!)) return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);

on('config:request', (ctx) => {
  if (!isPress(ctx)) return;
  Object.assign(ctx.request.headers, SNAPSHOT_REQUEST);
  asking = { ctx, at: Date.now() };
});
on('after:request', (ctx, event) => {
  if (ctx !== asking?.ctx || !ctx.hx?.snapshot || !ctx.text) return;
  event.preventDefault();
  game.takeAnswer(JSON.parse(ctx.text), asking.at);
  display.draw();
});
on('finally:request', (ctx) => {
  if (ctx !== asking?.ctx) return;
  asking = undefined;
  if (!wasAborted(ctx) && !isAppResponse(ctx)) sayOffline(ctx.request.submitter);
});

outbox.onChange = (reply, dropped = []) => {
  // The presses stay in the store, and are sent once the pupil has signed in again.
  if (reply?.type === 'otherPlayer' && reply.cardUrl) return location.assign(reply.cardUrl);
  if (reply && wasOffline) game.unsay('offline.');
  wasOffline = outbox.isOffline;
  game.refresh();
  if (reply?.type === 'saved') {
    const { viewer, puzzle, notice } = reply.snapshot;
    // This script is of an older release. The waiting presses outlive it.
    if (viewer.release !== pageViewer.release) return location.reload();
    if (notice && gameIdOf(puzzle) === gameIdOf(game.puzzle))
      game.say(notice.message, notice.refused);
    updateCache(store, viewer);
  } else if (reply && 'text' in reply && dropped.some(game.owns)) {
    const inWords = new DOMParser().parseFromString(reply.text, 'text/html').body.textContent ?? '';
    game.say({ kind: 'play.verbatim', inWords }, true);
  }
  display.draw();
};
addEventListener('storage', redraw);
onWake(() => {
  redraw();
  if (!asking) sync();
});

display.draw();
// Presses that htmx was still sending go on as the script's own. The first may have reached the server.
takeUnanswered().forEach(({ request: { body, submitter }, sourceElement }, at) => {
  const form = new URLSearchParams(body ?? '');
  const button = submitter ?? sourceElement.querySelector('button')!;
  if (!press(form, button, at ? undefined : parseOrigin(form.get('origin') ?? '')?.page))
    button.click();
});
watchFold();
reveal();
document.body.classList.add('instant');
if (pageAskedAt) updateCache(store, pageViewer);
void outbox.send(pageAskedAt ? undefined : game.target);
