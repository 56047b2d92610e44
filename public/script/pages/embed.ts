/** The only script of an embedded replay, besides htmx. It stores nothing on the device. */
import { watchAutoplay } from '../autoplay';
import { on } from '../htmx';

watchAutoplay();
on('config:request', ({ sourceElement }, event) => {
  // A button that has lost its address keeps htmx's listener.
  if (!sourceElement.hasAttribute('hx-get')) event.preventDefault();
});
on('before:request', ({ request, sourceElement }) => {
  request.action = sourceElement.getAttribute('hx-get')!;
});
