/**
 * A class's summary: who is stuck now, and the operations and sums that are missed most.
 *
 * @module
 */
import type { MessageKey } from '../../engine/core/message';
import { withSchoolSigns } from '../language/numbers';
import type { Link } from '../links';
import { joinNotes, type Page, template, type Viewer } from '../viewer';
import { assignmentTitle, describeCounts, replayLink, reportUrl } from './assignment';
import { groupsLayout, linkToGroup } from './page';
import type { Missed, ShownAssignment, ShownWrongSum, Summary } from './result-types';
import type { ShownGroup } from './types';

/** How many of the most missed sums are shown, and how many pupils are named for each. */
const MOST_SUMS = 8;
const MOST_NAMES = 6;

const OPERATIONS: Partial<Record<string, MessageKey>> = {
  '+': 'work.adding',
  '−': 'work.subtracting',
  '×': 'work.multiplying',
  '÷': 'work.dividing',
};

interface MissedView {
  text: string;
  count: number;
  most: number;
  names: string[];
  unnamed: number;
}

const renderStuck = template<{ pupils: (Link & { about: string })[] }>('groups/stuck');
const renderMissed = template<{ operations: MissedView[]; sums: MissedView[] }>('groups/missed');
const renderPage = template<{ group: Link; stuck: string; missed: string }>('groups/summary');

/** Counts wrong answers by operation and by sum. */
export class MissedSums {
  private readonly operations = new Map<string, Missed>();
  private readonly sums = new Map<string, Missed>();

  /** Counts the wrong sums of the pupil with this name. */
  add(name: string, wrongSums: readonly ShownWrongSum[]): void {
    function count(counts: Map<string, Missed>, what: string): void {
      const missed = counts.get(what) ?? { what, count: 0, names: new Set() };
      missed.count++;
      missed.names.add(name);
      counts.set(what, missed);
    }
    for (const { calculation } of wrongSums) {
      count(this.operations, calculation.split(' ')[1]);
      count(this.sums, calculation);
    }
  }

  /** Every operation that was missed, and the sums that were missed most. */
  mostMissed(): Pick<Summary, 'operations' | 'sums'> {
    const ranked = (counts: Map<string, Missed>): Missed[] =>
      [...counts.values()].sort((a, b) => b.count - a.count || b.names.size - a.names.size);
    return { operations: ranked(this.operations), sums: ranked(this.sums).slice(0, MOST_SUMS) };
  }
}

/** The pupils who are stuck. An assignment is named unless it is the one that the page shows. */
export function stuckHtml(
  viewer: Viewer,
  groupId: string,
  { stuck }: Summary,
  shown?: ShownAssignment,
): string {
  return renderStuck(viewer, {
    pupils: stuck.map(({ member, assignment, task, number, attempt }) => ({
      name: member.name,
      url: attempt.tries
        ? replayLink(groupId, member, assignment.id, task)
        : reportUrl(groupId, member),
      about: joinNotes(
        assignment.id !== shown?.id && assignmentTitle(viewer, assignment),
        viewer.t('work.puzzle', { number }),
        describeCounts(viewer, attempt),
      ),
    })),
  });
}

/** The operations and sums that are missed most. It is empty if none was missed. */
export function missedHtml(viewer: Viewer, missed: Pick<Summary, 'operations' | 'sums'>): string {
  if (!missed.sums.length) return '';
  const viewsOf = (all: Missed[]): MissedView[] =>
    all.map(({ what, count, names }) => ({
      text: OPERATIONS[what] ? viewer.t(OPERATIONS[what]) : withSchoolSigns(viewer.language, what),
      count,
      most: all[0].count,
      names: [...names].slice(0, MOST_NAMES),
      unnamed: Math.max(0, names.size - MOST_NAMES),
    }));
  return renderMissed(viewer, {
    operations: viewsOf(missed.operations),
    sums: viewsOf(missed.sums),
  });
}

/** The summary over all of a class's assignments. */
export function summaryPage(viewer: Viewer, group: ShownGroup, summary: Summary): Page {
  const body = renderPage(viewer, {
    group: linkToGroup(group),
    stuck: stuckHtml(viewer, group.id, summary),
    missed: missedHtml(viewer, summary),
  });
  return groupsLayout(viewer.t('work.summary'), body);
}
