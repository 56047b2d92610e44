/**
 * How assignments and attempts are named and linked to, on every page that shows them.
 *
 * @module
 */
import { joinNotes, type Viewer } from '../viewer';
import { groupUrl } from './links';
import type { ShownAssignment, ShownAttempt } from './result-types';
import type { ShownMember } from './types';

/** The class's page, showing one assignment. With `page`, a page under it. */
export function assignmentUrl(groupId: string, assignmentId: number, page?: string): string {
  return `${groupUrl(groupId, page)}?assignment=${assignmentId}`;
}

/** A pupil's report. */
export function reportUrl(groupId: string, { id }: ShownMember): string {
  return groupUrl(groupId, `report?member=${id}`);
}

/** The replay of a member's attempt. Without `taskId`, the part that all of a row's links begin with. */
export function replayLink(
  groupId: string,
  { id }: ShownMember,
  assignmentId: number,
  taskId: string = '',
): string {
  return groupUrl(groupId, `replay?member=${id}&assignment=${assignmentId}&puzzle=${taskId}`);
}

/** An assignment's title. */
export function assignmentTitle({ t }: Viewer, { title }: ShownAssignment): string {
  return title ?? t('groups.work');
}

/** When an assignment was set and is due, as far as those are known. */
export function describeDates({ t }: Viewer, { date, due }: ShownAssignment): string {
  return joinNotes(
    date && t('work.setOn', { date: { kind: 'date', date } }),
    due && t('work.dueOn', { date: { kind: 'date', date: due } }),
  );
}

/** An attempt's tries, help and wrong answers, in words. */
export function describeCounts({ t }: Viewer, attempt: ShownAttempt): string {
  const { tries, sawHelp, unanswered, wrongAnswers } = attempt;
  return joinNotes(
    tries > 0 && `${t('groups.tries')}: ${tries}`,
    sawHelp && t('groups.help'),
    unanswered && t('ending.unanswered'),
    wrongAnswers > 0 && `${t('groups.wrong')}: ${wrongAnswers}`,
  );
}
