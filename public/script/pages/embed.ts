/** The only script of an embedded replay, besides htmx. It stores nothing on the device. */
import { watchAutoplay } from '../autoplay';
import { on } from '../htmx';

watchAutoplay();
on('config:request', ({ sourceElement }, event) => {
  // htmx keeps listening to a button even after a swap has removed its address.
  if (!sourceElement.hasAttribute('hx-get')) event.preventDefault();
});
on('before:request', ({ request, sourceElement }) => {
  request.action = sourceElement.getAttribute('hx-get')!;
});
