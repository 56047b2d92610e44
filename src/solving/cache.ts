/**
 * What is known about positions without a search: from lookups, par lines and a bounded cache.
 * @module
 */
import { LRUCache } from 'lru-cache';
import type { Analysis, Depth, Lookups } from '../engine/core/analysis';
import { outcomeOf, type Move, type Position, type Rules } from '../engine/core/rules';
import { playMoves } from '../engine/core/line';
import type { Puzzle } from '../engine/core/puzzle';
import { unwrap } from '../engine/core/result';
import { parLine } from './par';

const MAX_BYTES = 5_000_000;

interface CacheEntry {
  analysis: Analysis;
  /** The longest that a search has run without finding what it was asked for. */
  tried: number;
}

const UNSEEN: CacheEntry = { analysis: { verdict: 'unknown', line: [], settled: false }, tried: 0 };

/** Whether an analysis answers a question of this depth, so that no search is needed. */
export function answers(analysis: Analysis, depth: Depth): boolean {
  return depth === 'full' ? analysis.settled : analysis.verdict !== 'unknown';
}

/** Names a position, with its board and goal. */
function keyOf(rules: Rules, position: Position): string {
  return `${rules.id} ${position.join()}`;
}

/** The best of two analyses of one position. */
function merge(old: Analysis, fresh: Analysis): Analysis {
  if (old.settled || fresh.settled) return old.settled ? old : fresh;
  return {
    verdict: old.verdict === 'unknown' ? fresh.verdict : old.verdict,
    line: old.line.length >= fresh.line.length ? old.line : fresh.line,
    settled: false,
  };
}

/** Analyses by position. Puzzles with the same board and goal share them. */
export class AnalysisCache {
  private readonly entries = new LRUCache<string, CacheEntry>({
    maxSize: MAX_BYTES,
    sizeCalculation: ({ analysis }, key) =>
      400 + key.length + 8 * (analysis.line.length + (analysis.finals?.length ?? 0)),
  });

  constructor(private readonly lookups: Lookups) {}

  private entry(rules: Rules, position: Position): CacheEntry {
    return this.entries.get(keyOf(rules, position)) ?? UNSEEN;
  }

  /** All that is known about a position. */
  get(puzzle: Puzzle, position: Position): Analysis {
    const { analysis } = this.entry(puzzle.rules, position);
    if (analysis.settled) return analysis;
    const listed = this.lookups[puzzle.game]?.(puzzle, position);
    if (listed?.settled) return listed;
    const line = parLine(puzzle, position);
    if (line) return { verdict: 'winnable', line, settled: true };
    const outcome = outcomeOf(puzzle.rules, position);
    if (outcome === 'playing') return listed ? merge(listed, analysis) : analysis;

    return { verdict: outcome === 'won' ? 'winnable' : 'lost', line: [], settled: true };
  }

  /** The longest that a search of this position has run without an answer, in milliseconds. */
  tried({ rules }: Puzzle, position: Position): number {
    return this.entry(rules, position).tried;
  }

  /** Stores an analysis, and what follows from it for every position on its line. */
  add({ rules }: Puzzle, position: Position, analysis: Analysis, tried: number): void {
    // Final values belong to one position, so further down the line they are still to be found.
    const settled = analysis.settled && !analysis.finals;
    unwrap(playMoves(rules, position, analysis.line)).positions.forEach((reached, index) => {
      const old = this.entry(rules, reached);
      const fresh = { verdict: analysis.verdict, line: analysis.line.slice(index), settled };
      this.entries.set(keyOf(rules, reached), {
        analysis: merge(old.analysis, index ? fresh : analysis),
        tried: index ? old.tried : Math.max(old.tried, tried),
      });
    });
  }

  /** Stores a winning line in place of any other, for every position on it. */
  prefer({ rules }: Puzzle, position: Position, line: readonly Move[]): void {
    unwrap(playMoves(rules, position, line)).positions.forEach((reached, index) => {
      const analysis: Analysis = { verdict: 'winnable', line: line.slice(index), settled: true };
      this.entries.set(keyOf(rules, reached), { analysis, tried: 0 });
    });
  }
}
