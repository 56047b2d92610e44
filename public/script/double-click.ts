/**
 * Controls on which a double click does harm: the first click puts another control under the
 * pointer, or the second click would undo the first.
 */
const SINGLE_CLICK_CONTROLS =
  '[name=direction],[name=try],[value=rescue],[value=resume],[value=coach],[data-move],#lines';

/** Ignores the second click of a double click that began on such a control, wherever it lands. */
export function watchDoubleClicks(): void {
  let wasSingle = false;
  document.addEventListener(
    'click',
    (event) => {
      if (event.detail > 1 && wasSingle) {
        event.preventDefault();
        // htmx follows a link even if its click was cancelled.
        event.stopPropagation();
      } else if (event.detail) {
        wasSingle = !!(event.target as Element).closest(SINGLE_CLICK_CONTROLS);
      }
    },
    true,
  );
}
