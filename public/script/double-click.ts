/**
 * Controls on which a double click does harm: the first click puts another control under the
 * pointer, or the second click would undo the first.
 */
const SINGLE_CLICK_CONTROLS =
  '[name=direction],[name=try],[value=rescue],[value=resume],[value=coach],[data-move],#lines,#question button';

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 20;

/** Ignores the second click of a double click that began on such a control, wherever it lands. */
export function watchDoubleClicks(): void {
  let wasSingle = false;
  let checked: MouseEvent | undefined;
  document.addEventListener(
    'click',
    (event) => {
      const target = event.target as Element;
      // A right answer closes its question, and a browser may not count a tap on what was behind as the second.
      const followsCheck =
        checked &&
        !target.closest('#question') &&
        event.timeStamp - checked.timeStamp < DOUBLE_TAP_MS &&
        Math.hypot(event.x - checked.x, event.y - checked.y) < DOUBLE_TAP_PX;
      if ((event.detail > 1 && wasSingle) || followsCheck) {
        event.preventDefault();
        // htmx follows a link even if its click was cancelled.
        event.stopPropagation();
      } else if (event.detail) {
        wasSingle = !!target.closest(SINGLE_CLICK_CONTROLS);
        checked = target.closest('#question button') ? event : undefined;
      }
    },
    true,
  );
}
