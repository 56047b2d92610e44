import { cellOf, cells, control, find, holdsPiece } from './dom';
import { isIdle, on } from './requests';

/** A press that wanders less than this share of its cell is still a click. */
const SLACK = 0.25;

let drag:
  { cell: HTMLButtonElement; pointer: number; x: number; y: number; began?: boolean } | undefined;
let swallowClick = false;

/** Presses a button with the form's `from` field naming the dragged piece. */
function pressFrom(cell: HTMLButtonElement, button: HTMLElement): void {
  const from = find<HTMLInputElement>('[name=from]')!;
  from.value = cell.value;
  button.click();
  from.value = '';
}

/** The direction button that a swipe points at, or else the cell under the pointer. */
function destination(
  cell: HTMLElement,
  event: PointerEvent,
  dx: number,
  dy: number,
): HTMLElement | null {
  if (!find('#arrows')) return cellOf(document.elementFromPoint(event.clientX, event.clientY));
  const [long, short] = [
    Math.max(Math.abs(dx), Math.abs(dy)),
    Math.min(Math.abs(dx), Math.abs(dy)),
  ];
  if (long < cell.offsetWidth * SLACK * 0.7 || long < short * 1.4) return null;
  const way = Math.abs(dx) > Math.abs(dy) ? (dx < 0 ? 'left' : 'right') : dy < 0 ? 'up' : 'down';
  return control('direction', way);
}

function follow(event: PointerEvent): void {
  if (drag?.pointer !== event.pointerId) return;
  const { cell, x, y } = drag;
  const [dx, dy] = [event.clientX - x, event.clientY - y];
  cell.style.cssText = `--drag:${dx}px ${dy}px;--glide:0s;z-index:4`;
  if (drag.began || Math.hypot(dx, dy) < cell.offsetWidth * SLACK) return;
  drag.began = true;
  // Selecting the piece has the server mark where it may go.
  pressFrom(cell, cell);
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
  const { cell, x, y, began } = drag;
  const target = destination(cell, event, event.clientX - x, event.clientY - y);
  end(began ? target : null);
  // The browser makes no click of a press that slid over a cell's edge, or of a long touch.
  if (!began) {
    cell.click();
    swallowClick = true;
  }
}

export function watchDrags(): void {
  document.addEventListener('pointerdown', (event) => {
    const cell = cellOf(event.target);
    swallowClick = false;
    if (!cell || event.button || !event.isPrimary || !holdsPiece(cell) || !find('[name=from]'))
      return;
    drag = { cell, pointer: event.pointerId, x: event.clientX, y: event.clientY };
  });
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
    if (request.method === 'POST' && !request.body?.get('from'))
      document.body.classList.remove('dropped');
  });
  on('finally:request', () => {
    if (!isIdle()) return;
    for (const cell of cells()) if (cell !== drag?.cell) cell.style.cssText = '';
  });
}
