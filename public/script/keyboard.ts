import { cellOf, cells, control, find } from './dom';
import { isIdle, isSelecting } from './requests';

const ARROWS: Record<string, [name: string, x: number, y: number]> = {
  ArrowLeft: ['left', -1, 0],
  ArrowRight: ['right', 1, 0],
  ArrowUp: ['up', 0, -1],
  ArrowDown: ['down', 0, 1],
};
const LETTERS: Record<string, string> = { u: 'undo', r: 'redo', h: 'hint' };
const WITH_CONTROL: Record<string, string> = { z: 'undo', y: 'redo' };

function setTabStop(stop?: HTMLElement): void {
  for (const cell of cells()) cell.tabIndex = cell === stop ? 0 : -1;
}

/**
 * The nearest cell that way, by where the cells are drawn, so it works on every shape. Left and
 * Right go on into the next row, so that they reach every piece of a split board.
 */
function cellTowards(from: HTMLButtonElement, x: number, y: number): HTMLElement | undefined {
  const all = cells();
  if (x) return all[all.indexOf(from) + x];
  return all
    .map((cell) => {
      const dx = cell.offsetLeft - from.offsetLeft;
      const dy = cell.offsetTop - from.offsetTop;
      return { cell, along: dy * y, aside: Math.abs(dx) };
    })
    .filter(({ along, aside }) => along > 2 && aside < from.offsetWidth * 0.6)
    .sort((a, b) => a.along - b.along)[0]?.cell;
}

/** Does what the key asks, and says whether it asked for anything. */
function act(event: KeyboardEvent, target: HTMLElement): boolean {
  const press = (element: HTMLElement | null): boolean => (element?.click(), !!element);
  // On a Russian or Arabic keyboard, the key in the letter's place stands for it.
  const isForeign = /[\u0400-\u06ff]/.test(event.key);
  const letter = (isForeign ? event.code.slice(3) : event.key).toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    const action = WITH_CONTROL[event.shiftKey && letter === 'z' ? 'y' : letter];
    return !!action && press(control('action', action));
  }
  if (letter === 'escape')
    return (isSelecting() || !isIdle()) && press(control('action', 'deselect'));
  if (LETTERS[letter]) return press(control('action', LETTERS[letter]));
  if (!ARROWS[event.key]) return false;

  const [name, x, y] = ARROWS[event.key];
  if (x && press(find(`a[rel=${x < 0 ? 'prev' : 'next'}][href]`))) return true;
  if (isSelecting() && press(control('direction', name))) return true;
  const cell = cellOf(target);
  if (cell) cellTowards(cell, x, y)?.focus();
  return !!cell;
}

/** Gives the focus to the board, if a reply took it away from the element that `had` it. */
export function keepFocus(had: Element | null): void {
  if (
    !had ||
    had === document.body ||
    (had.isConnected && !had.matches(':disabled,a:not([href])'))
  ) {
    return;
  }
  find('#board')?.focus({ preventScroll: true });
}

export function watchKeyboard(): void {
  setTabStop(find('#board [aria-pressed]') ?? cells()[cells().length >> 1]);
  const enterBoard = (): void => {
    if (document.activeElement?.id === 'board')
      find('#board [tabindex="0"]')?.focus({ preventScroll: true });
  };
  enterBoard();
  document.addEventListener('focusin', ({ target }) => {
    const cell = cellOf(target);
    if (cell) setTabStop(cell);
    else enterBoard();
  });
  document.addEventListener('keydown', (event) => {
    const target = event.target as HTMLElement;
    if (!event.altKey && !target.matches('input,textarea,select') && act(event, target))
      event.preventDefault();
  });
}
