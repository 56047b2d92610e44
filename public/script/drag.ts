import { cellOf, cells, control, find, holdsPiece, isPlayPage } from './dom';
import { on } from './htmx';
import { isIdle } from './requests';

/** A press that wanders less than this share of its cell is still a click. */
const SLACK = 0.25;

/** A tile that wanders this many pixels was swiped, even if not far enough to move. */
const WOBBLE = 15;

interface Drag {
  cell: HTMLButtonElement;
  pointer: number;
  x: number;
  y: number;
  began?: boolean;
}

let drag: Drag | undefined;
let swallowClick = false;

/** Presses a button, naming the dragged piece in the `from` field of the button's form. */
function pressFrom(cell: HTMLButtonElement, button: HTMLElement): void {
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
  if (long < cell.offsetWidth * SLACK * 0.7 || long < short * 1.4) return null;
  const way = Math.abs(dx) > Math.abs(dy) ? (dx < 0 ? 'left' : 'right') : dy < 0 ? 'up' : 'down';
  return control('direction', way);
}

function follow(event: PointerEvent): void {
  if (drag?.pointer !== event.pointerId) return;
  const { cell, x, y } = drag;
  const dx = event.clientX - x;
  const dy = event.clientY - y;
  cell.style.cssText = `--drag:${dx}px ${dy}px;--glide:0s;z-index:4`;
  const slack = Math.min(cell.offsetWidth * SLACK, find('#arrows') ? WOBBLE : Infinity);
  if (drag.began || Math.hypot(dx, dy) < slack) return;
  drag.began = true;
  // Selecting the piece has the server mark where it may go.
  if (holdsPiece(cell)) pressFrom(cell, cell);
}

/** Ends the drag: on `target`, or else by putting the piece back. */
function end(target?: HTMLElement | null): void {
  if (!drag) return;
  const { cell, began } = drag;
  drag = undefined;
  if (target && target !== cell) {
    // The piece waits where it was dropped, so its arrival needs no journey.
    document.body.classList.add('dropped');
    pressFrom(cell, target);
    cellOf(target)?.focus({ preventScroll: true });
  } else {
    cell.style.cssText = '';
  }
  swallowClick = !!began;
}

function release(event: PointerEvent): void {
  if (drag?.pointer !== event.pointerId) return;
  const { cell, began } = drag;
  end(began ? destination(drag, event) : null);
  // The browser makes no click of a press that slid over a cell's edge, or of a long touch.
  if (!began) cell.click();
  else if (!holdsPiece(cell) && isIdle()) pressFrom(cell, cell);
  swallowClick = true;
}

function press(event: PointerEvent): void {
  // A second finger means a zoom.
  if (!event.isPrimary) return end();
  const cell = cellOf(event.target);
  swallowClick = false;
  if (!cell || event.button || !isPlayPage()) return;
  drag = { cell, pointer: event.pointerId, x: event.clientX, y: event.clientY };
}

export function watchDrags(): void {
  document.addEventListener('pointerdown', press);
  document.addEventListener('pointermove', follow);
  document.addEventListener('pointerup', release);
  document.addEventListener('pointercancel', () => end());
  document.addEventListener('keydown', ({ key }) => key === 'Escape' && end());
  // A drag that ends on its own cell would also count as a click on it. Keys have no `detail`.
  document.addEventListener(
    'click',
    (event) => swallowClick && event.detail && event.preventDefault(),
    true,
  );

  on('before:swap', ({ request }) => {
    if (request?.method !== 'GET' && !request?.body?.get('from')) {
      document.body.classList.remove('dropped');
    }
  });
  on('finally:request', () => {
    if (!isIdle()) return;
    for (const cell of cells()) if (cell !== drag?.cell) cell.style.cssText = '';
  });
}
