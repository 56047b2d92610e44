/** The only script of an embedded replay, besides htmx. It stores nothing on the device. */
import { watchAutoplay } from '../autoplay';
import { on } from '../htmx';

watchAutoplay();
on('config:request', ({ sourceElement }, event) => {
  // htmx keeps listening to a button even after a swap has removed its address.
  const url = sourceElement.getAttribute('hx-get');
  // A frame with `sandbox="allow-scripts"` has no origin, so it can load pages but not fetch fragments.
  const isSandboxed = origin === 'null';
  if (!url || isSandboxed) event.preventDefault();
  if (url && isSandboxed) location.replace(url);
});
on('before:request', ({ request, sourceElement }) => {
  request.action = sourceElement.getAttribute('hx-get')!;
});
