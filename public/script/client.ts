/** The page's one script. It knows no rules: it only works the controls that the server rendered. */
import { find, tell } from './dom';
import { watchDrags } from './drag';
import { keepFocus, watchKeyboard } from './keyboard';
import { on, watchRequests } from './requests';

let focused: Element | null = null;

document.body.classList.add('scripted');
watchRequests();
watchDrags();
watchKeyboard();

on('before:swap', () => (focused = document.activeElement));
on('after:swap', ({ request, response }) => {
  keepFocus(focused);
  // A morph leaves a focused box alone. Empty it after a move, unless the next is being typed.
  const box = find<HTMLInputElement>('#move');
  if (box && response?.status === 200 && box.value === request.body?.get('move')) {
    if (box.defaultValue) find('#message')?.scrollIntoView({ block: 'nearest' });
    else box.value = '';
  }
});

document.addEventListener('click', ({ target }) => {
  const address = find<HTMLInputElement>('#address');
  if (!address || (target as Element).id !== 'copy') return;
  address.select();
  // Without HTTPS there is no clipboard to write to, but the address is selected.
  Promise.resolve()
    .then(() => navigator.clipboard.writeText(address.value))
    .then(
      () => tell('The address is copied.'),
      () => tell('The address is selected, ready to copy.'),
    );
});

// A page that comes back from the browser's memory may show a board that has since moved on.
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());

if (!navigator.cookieEnabled && find('[name=from]')) {
  const warn = (): void =>
    tell(
      'This game needs a cookie to keep your moves. Please allow cookies for this site.',
      'refused',
    );
  warn();
  on('after:swap', warn);
}
