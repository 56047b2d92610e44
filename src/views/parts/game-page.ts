/**
 * The body that the replay, the analysis board and practice share with the play page.
 *
 * @module
 */
import { template, type Viewer } from '../viewer';

const render = template<{ title: string; above: string; live: string; body: string }>(
  'parts/frame',
);

/** The HTML of a page whose part `live` is replaced by each press. `below` stays as it is. */
export function gamePageBody(
  viewer: Viewer,
  title: string,
  live: string,
  below: string = '',
): string {
  return render(viewer, { title, above: '', live, body: below });
}
