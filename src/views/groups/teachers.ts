/**
 * The teachers' help.
 *
 * @module
 */
import { type Page, template, type Viewer } from '../viewer';

const render = template<object>('groups/teachers');

/** `/help/teachers`: a school year with a class, step by step. */
export function teachersPage(viewer: Viewer): Page {
  return {
    title: viewer.t('teachers.title'),
    body: render(viewer, {}),
    section: 'help',
    canonical: '/help/teachers',
  };
}
