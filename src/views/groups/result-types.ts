/**
 * What a group's tables of results are made from.
 *
 * @module
 */
import type { Puzzle } from '../../engine/core/puzzle';
import type { Par, Score } from '../../engine/core/score';
import type { GameName } from '../../engine/games/names';
import type { ShownGroup, ShownMember, ViewerRole } from './types';

/** A member's progress on one puzzle. */
export interface ShownAttempt {
  tries: number;
  sawHelp: boolean;
  wrongAnswers: number;
  unanswered?: true;
  bestWin?: Score;
}

/** A puzzle in a table of results. */
export interface ResultColumn {
  id: string;
  game: GameName;
  url: string;
  par?: Par;
}

/** A puzzle that is set. */
export interface TaskColumn extends ResultColumn {
  puzzle: Puzzle;
}

/** A daily puzzle. */
export interface DailyColumn extends ResultColumn {
  date: string;
}

/** An assignment. Work that was set before there were assignments has no title or date. */
export interface ShownAssignment {
  id: number;
  title?: string;
  date?: string;
  due?: string;
}

/** A member's attempts, by the id of their column. */
export type Attempts = Partial<Record<string, ShownAttempt>>;

/** One member's results. `tasks` are those of the whole table, unless each member has their own. */
export interface ResultRow {
  member: ShownMember;
  attempts: Attempts;
  tasks: TaskColumn[];
}

/** All the results that the viewer may see of one assignment. */
export interface GroupResults {
  id: string;
  group: ShownGroup['value'];
  role: ViewerRole;
  assignment?: ShownAssignment & { size: number };
  rows: ResultRow[];
  /** The members whom the assignment is not for. */
  others: ShownMember[];
  /** There are none if each member has their own. */
  tasks: TaskColumn[];
  /** Those of this week so far. A class has none. */
  dailies: DailyColumn[];
  /** Only a teacher gets one. */
  summary?: Summary;
}

/** One of a pupil's open assignments. */
export interface OpenWork {
  assignment: ShownAssignment;
  tasks: { id: string; address: string }[];
  attempts: Attempts;
}

/** A calculation such as `6 + 3 = 9`, the wrong answer that was given, and the id of its task. */
export interface ShownWrongSum {
  task: string;
  calculation: string;
  answer: string;
}

/** A pupil who keeps failing at a task. `number` is its place in the assignment. */
export interface StuckPupil {
  member: ShownMember;
  assignment: ShownAssignment;
  task: string;
  number: number;
  attempt: ShownAttempt;
}

/** How often an operation such as `÷`, or a calculation, was answered wrongly, and by whom. */
export interface Missed {
  what: string;
  count: number;
  names: Set<string>;
}

/** Who needs help with what. The lists begin with what was missed most. */
export interface Summary {
  stuck: StuckPupil[];
  operations: Missed[];
  sums: Missed[];
}
