/**
 * The page on which a teacher checks how a pasted list is read.
 *
 * @module
 */
import type { Message } from '../../engine/core/message';
import type { Link } from '../links';
import { type Page, template, type Viewer } from '../viewer';
import { groupsLayout, linkToGroup, type NoticeView, noticeView } from './page';
import type { ShownGroup } from './types';

/** A name can be made of this many columns, as "Ben", "van" and "Dijk" is. */
export const NAME_PARTS = [1, 2, 3];

/** A pasted list, as it is read with these `columns`. */
interface ReadList {
  text: string;
  rows: { cells: readonly string[]; name: string; isTicked: boolean }[];
  columns: readonly number[];
}

const render = template<{
  group: Link;
  text: string;
  rows: { name: string; rest: string; isTicked: boolean }[];
  /** The first few cells of each column. */
  samples: string[];
  parts: { number: number; column: number | undefined }[];
  notice: NoticeView;
}>('groups/check-names');

function summaryOf(cells: readonly (string | undefined)[], separator: string): string {
  const text = cells.flatMap((cell) => cell?.trim() || []).join(separator);
  return text.length > 60 ? `${text.slice(0, 60).replace(/\p{Surrogate}$/u, '')}…` : text;
}

/** The names as read, with a choice of columns and a box for each row. */
export function checkNamesPage(
  viewer: Viewer,
  group: ShownGroup,
  { text, rows, columns }: ReadList,
  refusal?: Message,
): Page {
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const body = render(viewer, {
    group: linkToGroup(group),
    text,
    rows: rows.map(({ cells, name, isTicked }) => {
      const others = cells.filter((_, column) => !columns.includes(column));
      return { name, isTicked, rest: summaryOf(others, ' · ') };
    }),
    samples: Array.from({ length: width }, (_, column) =>
      summaryOf(rows.flatMap(({ cells }) => cells[column] || []).slice(0, 3), ', '),
    ),
    parts: NAME_PARTS.slice(0, width).map((number) => ({ number, column: columns[number - 1] })),
    notice: noticeView(viewer, refusal ?? { kind: 'groups.checkAbout' }, !!refusal),
  });
  return groupsLayout(viewer.t('groups.checkNames'), body);
}
