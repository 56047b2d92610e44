/**
 * The page that offers an export in several files.
 *
 * @module
 */
import { type Page, template, type Viewer } from '../viewer';
import { youSubpage } from './you';

const render = template<{ count: number }>('you/parts');

/** Links to each of `count` parts. */
export function partsPage(viewer: Viewer, count: number): Page {
  return youSubpage(viewer.t('you.export'), render(viewer, { count }));
}
