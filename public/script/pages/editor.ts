/** Handles painting in the editor. A drag over several cells is sent as one request. */
import { cellOf, find } from '../dom';

interface Stroke {
  pointer: number;
  x: number;
  y: number;
  cells: Set<HTMLButtonElement>;
}

/** A drag is sampled at this interval in pixels, so that a fast one skips no cell. */
const SAMPLE_PX = 6;

let stroke: Stroke | undefined;
let suppressClick = false;

/** The cell whose centre is near a point. Corners are left out, so a diagonal drag misses them. */
function cellAt(x: number, y: number): HTMLButtonElement | undefined {
  const cell = cellOf(document.elementFromPoint(x, y));
  if (!cell) return undefined;
  const { left, top, width, height } = cell.getBoundingClientRect();
  return Math.hypot(x - left - width / 2, y - top - height / 2) < 0.45 * width ? cell : undefined;
}

function cancelStroke(): void {
  for (const cell of stroke?.cells ?? []) cell.classList.remove('painted');
  stroke = undefined;
}

document.addEventListener('pointerdown', (event) => {
  // A second finger starts a pinch zoom, which cancels the stroke.
  cancelStroke();
  const cell = cellOf(event.target);
  if (!cell || !event.isPrimary || event.button) return;
  stroke = { pointer: event.pointerId, x: event.clientX, y: event.clientY, cells: new Set([cell]) };
});

document.addEventListener('pointermove', ({ pointerId, clientX, clientY }) => {
  if (stroke?.pointer !== pointerId) return;
  const { x, y, cells } = stroke;
  const samples = Math.ceil(Math.hypot(clientX - x, clientY - y) / SAMPLE_PX);
  for (let sample = 1; sample <= samples; sample++) {
    const cell = cellAt(
      x + ((clientX - x) * sample) / samples,
      y + ((clientY - y) * sample) / samples,
    );
    if (cell) cells.add(cell);
  }
  [stroke.x, stroke.y] = [clientX, clientY];
  if (cells.size > 1) for (const cell of cells) cell.classList.add('painted');
});

document.addEventListener('pointercancel', cancelStroke);

document.addEventListener('pointerup', ({ pointerId }) => {
  if (stroke?.pointer !== pointerId) return;
  const cells = [...stroke.cells];
  const send = find<HTMLButtonElement>('#stroke');
  // The marks stay until the reply replaces them.
  stroke = undefined;
  if (cells.length < 2 || !send) return;
  send.name = cells[0].name;
  send.value = cells.map(({ value }) => value).join();
  send.click();
  // Ignore the click that the browser fires when a drag ends where it began.
  suppressClick = true;
  setTimeout(() => (suppressClick = false));
});

document.addEventListener(
  'click',
  (event) => suppressClick && cellOf(event.target) && event.preventDefault(),
  { capture: true },
);
