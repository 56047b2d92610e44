/**
 * What a group adds to the play page: the task's place in the work, and where a win leads.
 *
 * @module
 */
import type { Link } from '../links';
import type { Panel } from '../play/panel';
import { template, type Viewer } from '../viewer';

/** A group, and a task's number in it. */
export interface TaskPlace extends Link {
  number: number;
  total: number;
}

const renderPlace = template<TaskPlace>('groups/place');

/** The panel of a task. Without `nextUrl`, a win leads back to the group. */
export function taskPanel(viewer: Viewer, place: TaskPlace, nextUrl?: string): Panel {
  return {
    slots: { group: renderPlace(viewer, place) },
    onward: { name: viewer.t(nextUrl ? 'groups.next' : 'groups.back'), url: nextUrl ?? place.url },
  };
}
