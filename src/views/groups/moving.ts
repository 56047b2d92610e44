/**
 * The page on which a teacher chooses pupils, and where they go.
 *
 * @module
 */
import type { Message } from '../../engine/core/message';
import type { Link } from '../links';
import { type Page, template, type Viewer } from '../viewer';
import { groupsLayout, inOrderOfName, linkToGroup, type NoticeView, noticeView } from './page';
import type { ShownGroup, ShownMember } from './types';

/** The value of the field `to` for pupils who leave with their players. */
export const NO_CLASS = 'none';

const render = template<{
  group: Link;
  pupils: { id: string; name: string; isTicked: boolean }[];
  places: { id: string; name: string }[];
  notice: NoticeView;
}>('groups/move');

/** `classes` are the teacher's other classes. */
export function movePage(
  viewer: Viewer,
  group: ShownGroup,
  {
    pupils,
    ticked,
    classes,
  }: Record<'pupils' | 'ticked', ShownMember[]> & { classes: ShownGroup[] },
  refusal?: Message,
): Page {
  const body = render(viewer, {
    group: linkToGroup(group),
    pupils: inOrderOfName(viewer, pupils).map((pupil) => ({
      id: pupil.id,
      name: pupil.name,
      isTicked: ticked.includes(pupil),
    })),
    places: [
      ...classes.map(({ id, value }) => ({ id, name: value.name })),
      { id: NO_CLASS, name: viewer.t('groups.noClass') },
    ],
    notice: noticeView(viewer, refusal),
  });
  return groupsLayout(viewer.t('groups.move'), body);
}
