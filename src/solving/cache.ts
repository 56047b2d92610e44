/**
 * What is known about positions, in a bounded cache.
 * @module
 */
import { LRUCache } from 'lru-cache';
import type { Analysis, Goal, Position, Rules } from '../engine/game';
import { walk } from '../engine/line';
import { unwrap } from '../engine/result';

/** At about 1 KB an entry. */
const MOST_ENTRIES = 20_000;

/** An analysis, and the most time that a long search for it was given. */
export interface Entry {
  analysis: Analysis;
  tried: number;
}

/** The analysis of a position that nobody has looked at. */
const UNKNOWN: Analysis = { verdict: 'unknown', line: [], settled: false };

/** Whether an analysis leaves nothing to search for. */
export function answers(analysis: Analysis, goal: Goal): boolean {
  return goal === 'full' ? analysis.settled : analysis.verdict !== 'unknown';
}

/** Names a position across all boards. */
export function positionKey(rules: Rules, position: Position): string {
  return `${rules.id} ${position.join()}`;
}

/** The best of two analyses of one position. */
export function merge(old: Analysis, fresh: Analysis): Analysis {
  if (old.settled || fresh.settled) return old.settled ? old : fresh;
  return {
    verdict: old.verdict === 'unknown' ? fresh.verdict : old.verdict,
    line: old.line.length >= fresh.line.length ? old.line : fresh.line,
    settled: false,
  };
}

/** Analyses by position. They hold for every puzzle on the same board. */
export class AnalysisCache {
  private readonly entries = new LRUCache<string, Entry>({ max: MOST_ENTRIES });

  /** What is known about a position. */
  get(rules: Rules, position: Position): Entry {
    return this.entries.get(positionKey(rules, position)) ?? { analysis: UNKNOWN, tried: 0 };
  }

  /** Enters an analysis, and what follows from it for every position on its line. */
  add(rules: Rules, position: Position, analysis: Analysis, tried: number): void {
    const { positions } = unwrap(walk(rules, position, analysis.line));
    // Final values belong to one position, so further down the line they are still to be found.
    const settled = analysis.settled && !analysis.finals;
    positions.forEach((reached, step) => {
      const old = this.get(rules, reached);
      const fresh = { verdict: analysis.verdict, line: analysis.line.slice(step), settled };
      this.entries.set(positionKey(rules, reached), {
        analysis: merge(old.analysis, step ? fresh : analysis),
        tried: step ? old.tried : Math.max(old.tried, tried),
      });
    });
  }
}
