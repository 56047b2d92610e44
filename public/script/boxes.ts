import { find, showMessage, translate } from './dom';
import { on, showsPress } from './htmx';

/** Clears the move input or marks it invalid after a response. Morphing never changes it. */
export function watchMoveBox(): void {
  const box = find<HTMLInputElement>('#move');
  if (!box) return;
  let sent = box.value;
  on('after:swap', (ctx) => {
    if (!showsPress(ctx) || ctx.hx?.stale) return;
    const typed = ctx.request?.body?.get('move');
    sent = typed ?? sent;
    if (find('[data-refused]')) {
      box.setAttribute('aria-invalid', 'true');
      if (typed) find('#message')?.scrollIntoView({ block: 'nearest' });
    } else if (typed || box.hasAttribute('aria-invalid')) {
      box.removeAttribute('aria-invalid');
      // Keep the text if the player has started to type the next move.
      if (box.value === sent) box.value = '';
    }
  });
}

/** A button with `data-copy` copies the text of the element with that id. */
export function watchCopying(): void {
  document.addEventListener('click', ({ target }) => {
    const button = (target as Element).closest<HTMLElement>('[data-copy]');
    const source = button && document.getElementById(button.dataset.copy!);
    if (!source) return;
    const isBox = source instanceof HTMLInputElement || source instanceof HTMLTextAreaElement;
    if (isBox) source.select();
    else getSelection()?.selectAllChildren(source);
    // The clipboard API needs HTTPS. Without it, the text stays selected for a manual copy.
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(isBox ? source.value : source.innerText))
      .then(
        () => {
          button.classList.add('copied');
          showMessage(translate('script.copied'));
        },
        () => showMessage(translate('script.selected')),
      );
  });
}
