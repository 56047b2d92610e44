import { cellOf, cells, findButton, find } from './dom';
import { isIdle, isSelecting } from './requests';

const ARROWS: Record<string, [name: string, x: number, y: number]> = {
  ArrowLeft: ['left', -1, 0],
  ArrowRight: ['right', 1, 0],
  ArrowUp: ['up', 0, -1],
  ArrowDown: ['down', 0, 1],
};
/** The control that each key presses: in a game, or else on the study board. */
const SHORTCUTS: Record<string, string> = {
  u: 'button[value=undo],#prev[href]',
  r: 'button[value=redo],#next[href]',
  h: 'button[value=hint],button[value=show]',
};
const CTRL_SHORTCUTS: Record<string, string> = { z: SHORTCUTS.u, y: SHORTCUTS.r };

function setTabStop(stop?: HTMLElement): void {
  for (const cell of cells()) cell.tabIndex = cell === stop ? 0 : -1;
}

/**
 * The nearest cell in a direction. It uses screen positions, so it works on every board shape. Left
 * and Right wrap to the next row, so that they reach every part of a disconnected board.
 */
function cellTowards(from: HTMLButtonElement, x: number, y: number): HTMLElement | undefined {
  const all = cells();
  if (x) return all[all.indexOf(from) + x];
  return all
    .map((cell) => {
      const dx = cell.offsetLeft - from.offsetLeft;
      const dy = cell.offsetTop - from.offsetTop;
      return { cell, ahead: dy * y, sideways: Math.abs(dx) };
    })
    .filter(({ ahead, sideways }) => ahead > 2 && sideways < from.offsetWidth * 0.6)
    .sort((a, b) => a.ahead - b.ahead)[0]?.cell;
}

/** Runs the key's action, and returns whether the key has one. */
function handleKey(event: KeyboardEvent, target: HTMLElement): boolean {
  const press = (element: HTMLElement | null): boolean => (element?.click(), !!element);
  // On a Cyrillic or Arabic layout, use the Latin letter of the same physical key.
  const isNonLatin = /[\u0400-\u06ff]/.test(event.key);
  const letter = (isNonLatin ? event.code.slice(3) : event.key).toLowerCase();
  if (event.repeat && !isIdle() && !ARROWS[event.key]) return false;
  if (event.ctrlKey || event.metaKey) {
    const control = CTRL_SHORTCUTS[event.shiftKey && letter === 'z' ? 'y' : letter];
    return !!control && press(find(control));
  }
  if (letter === 'escape')
    return (isSelecting() || !isIdle()) && press(findButton('action', 'deselect'));
  if (SHORTCUTS[letter]) return press(find(SHORTCUTS[letter]));
  if (!ARROWS[event.key]) return false;

  const [name, x, y] = ARROWS[event.key];
  if (isSelecting() && press(findButton('direction', name))) return true;
  const cell = cellOf(target);
  if (cell) cellTowards(cell, x, y)?.focus();
  if (cell || !x) return !!cell;
  const link = find(`a[rel=${x < 0 ? 'prev' : 'next'}][href]`);
  // A held key steps only as fast as the replies come, so that it stops when it is let go.
  return !!link && ((event.repeat && !isIdle()) || press(link));
}

/** Focuses an open question, or else the board, if a swap removed or disabled what had the focus. */
export function restoreFocus(previous: Element | null): void {
  // Back and Next keep the focus at the end of a line, so that the arrow keys go on stepping.
  if (!previous || (previous.isConnected && !previous.matches(':disabled,a:not([href],[rel])')))
    return;
  (find('[autofocus]') ?? find('#board'))?.focus({ preventScroll: true });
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
    const leavesQuestion = event.key === 'Escape' && target.autofocus;
    const isTyping = target.matches('input,textarea,select') && !leavesQuestion;
    if (!event.altKey && !isTyping && handleKey(event, target)) event.preventDefault();
  });
}
