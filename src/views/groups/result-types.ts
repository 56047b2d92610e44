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

/** A member's attempts, by the id of their column. */
export interface ResultRow {
  member: ShownMember;
  attempts: Partial<Record<string, ShownAttempt>>;
}

/** All the results that the viewer may see in a group. */
export interface GroupResults {
  id: string;
  group: ShownGroup['value'];
  role: ViewerRole;
  rows: ResultRow[];
  tasks: TaskColumn[];
  /** Those of this week so far. A class has none. */
  dailies: DailyColumn[];
}
