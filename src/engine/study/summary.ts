/**
 * A study as scripts get it, from `analysis.json` and from `pegs-and-tiles solve --json`.
 * @module
 */
import type { Verdict } from '../core/analysis';
import { countTurns, formatNumbered } from '../core/line';
import type { Rules } from '../core/rules';
import type { Study } from './findings';

/** The fields that `docs/reference.md` promises. One that is not known is left out of the JSON. */
export interface Summary {
  verdict: Verdict;
  /** Each move of the shortest win found, such as `5-17`. */
  solution?: string[];
  turns?: number;
  /** No win takes fewer turns. */
  proved?: boolean;
  /** The number of winning move sequences. It is text, since it can be too large for a JSON number. */
  wins?: string;
}

/** The summary of a study. */
export function summaryOf(rules: Rules, { verdict, moves, shortest, wins }: Study): Summary {
  // A position that is already won has no moves, and its win takes none.
  const best = verdict === 'winnable' && !moves.length ? { line: [], proved: true } : shortest;
  const win = best && {
    solution: best.line.map((move) => formatNumbered([move])),
    turns: countTurns(rules, best.line),
    proved: best.proved,
  };
  return { verdict, ...win, wins: wins?.toString() };
}
