import { cellOf, cells, findButton, find, holdsPiece } from './dom';
import { watchDoubleClicks } from './double-click';
import { on } from './htmx';
import { isIdle } from './requests';

/** A pointer that moves less than this fraction of a cell's width makes a click, not a drag. */
const DRAG_THRESHOLD = 0.25;

/** Moving a tile this many pixels is a swipe, even if it is too short to make a move. */
const SWIPE_THRESHOLD_PX = 15;

interface Drag {
  cell: HTMLButtonElement;
  pointer: number;
  x: number;
  y: number;
  started?: boolean;
}

let drag: Drag | undefined;
let suppressClick = false;

/** Clicks a button, with the dragged piece's cell in the `from` field of the button's form. */
function submitFrom(cell: HTMLButtonElement, button: HTMLElement): void {
  const from = button.closest('form')!.querySelector<HTMLInputElement>('[name=from]')!;
  from.value = cell.value;
  button.click();
  from.value = '';
}

/** The direction button that a swipe points at, or else the cell under the pointer. */
function destination({ cell, x, y }: Drag, { clientX, clientY }: PointerEvent): HTMLElement | null {
  if (!find('#arrows')) return cellOf(document.elementFromPoint(clientX, clientY));
  const dx = clientX - x;
  const dy = clientY - y;
  const [short, long] = [Math.abs(dx), Math.abs(dy)].sort((a, b) => a - b);
  if (long < cell.offsetWidth * DRAG_THRESHOLD * 0.7 || long < short * 1.4) return null;
  const direction =
    Math.abs(dx) > Math.abs(dy) ? (dx < 0 ? 'left' : 'right') : dy < 0 ? 'up' : 'down';
  return findButton('direction', direction);
}

function onPointerMove(event: PointerEvent): void {
  if (drag?.pointer !== event.pointerId) return;
  const { cell, x, y } = drag;
  const dx = event.clientX - x;
  const dy = event.clientY - y;
  cell.style.cssText = `--drag:${dx}px ${dy}px;--glide:0s;z-index:4`;
  const threshold = Math.min(
    cell.offsetWidth * DRAG_THRESHOLD,
    find('#arrows') ? SWIPE_THRESHOLD_PX : Infinity,
  );
  if (drag.started || Math.hypot(dx, dy) < threshold) return;
  drag.started = true;
  // Select the piece, so that its legal targets are marked.
  if (holdsPiece(cell)) submitFrom(cell, cell);
}

/** Puts dropped pieces back into their cells, once the board shows what came of the drop. */
function releasePieces(): void {
  if (!isIdle()) return;
  for (const cell of cells()) if (cell !== drag?.cell && cell.style.length) cell.style.cssText = '';
}

/** Drops the piece on `target`, or puts it back if there is none. */
function end(target?: HTMLElement | null): void {
  if (!drag) return;
  const { cell, started } = drag;
  drag = undefined;
  if (target && target !== cell) {
    // The piece stays where it was dropped, so this class turns off the move's animation.
    document.body.classList.add('dropped');
    submitFrom(cell, target);
    releasePieces();
    cellOf(target)?.focus({ preventScroll: true });
  } else {
    cell.style.cssText = '';
  }
  suppressClick = !!started;
}

function onPointerUp(event: PointerEvent): void {
  if (drag?.pointer !== event.pointerId) return;
  const { cell, started } = drag;
  const wasEmpty = !holdsPiece(cell);
  const target = started ? destination(drag, event) : null;
  end(target);
  // The browser fires no click after a long touch, or if the pointer crossed a cell's edge.
  if (!started) cell.click();
  else if (wasEmpty && !target) submitFrom(cell, cell);
  suppressClick = true;
}

function onPointerDown(event: PointerEvent): void {
  // A second finger starts a pinch zoom, which cancels the drag.
  if (!event.isPrimary) return end();
  const cell = cellOf(event.target);
  suppressClick = false;
  // A board takes drags if its form has a field for where they begin. An editor's has none.
  if (!cell || event.button || !find('#stage [name=from]')) return;
  // On a board that is too wide for the screen, a finger scrolls or taps, and never drags.
  if (event.pointerType === 'touch' && getComputedStyle(cell).touchAction === 'manipulation')
    return;
  drag = { cell, pointer: event.pointerId, x: event.clientX, y: event.clientY };
}

export function watchDrags(): void {
  watchDoubleClicks();
  document.addEventListener('pointerdown', onPointerDown);
  document.addEventListener('pointermove', onPointerMove);
  document.addEventListener('pointerup', onPointerUp);
  document.addEventListener('pointercancel', () => end());
  document.addEventListener('keydown', ({ key }) => key === 'Escape' && end());
  // Mouse events follow a tap. They would delay the next frame, and take the focus from a question
  // that the tap opened. They are only needed to leave the move box, which closes the keyboard.
  document.addEventListener('touchend', (event) => {
    if (suppressClick && event.cancelable && !find('#move:focus')) event.preventDefault();
  });
  // Ignore the browser's click after a drag. A click from the keyboard has `detail` 0.
  document.addEventListener(
    'click',
    (event) => suppressClick && event.detail && event.preventDefault(),
    true,
  );

  on('before:swap', ({ request, isRedraw }) => {
    if (!isRedraw && request?.method !== 'GET' && !request?.body?.get('from')) {
      document.body.classList.remove('dropped');
    }
  });
  on('after:swap', ({ hx, isRedraw, isSamePosition }) => {
    // The board changed during the drag, so the drop must not move whichever piece is there now.
    if (hx?.stale || (isRedraw && !isSamePosition)) end();
  });
  on('finally:request', releasePieces);
}
