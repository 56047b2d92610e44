/**
 * Finds the moves of a game that kept the win where most others would have lost it.
 * @module
 */
import type { Verdict } from '../core/analysis';
import type { Line } from '../core/line';
import type { Message } from '../core/message';
import type { Puzzle } from '../core/puzzle';
import { unwrap } from '../core/result';
import type { Position } from '../core/rules';

/**
 * A move that kept the win. There were `legal` possible moves, and `winning` of them kept it, this
 * one included.
 */
export interface GoodMove {
  /** From 1. */
  number: number;
  winning: number;
  legal: number;
}

/** A move is good if no more than one legal move in this many keeps the win. */
const RARITY = 3;

/**
 * The good moves among the first `kept` moves of a line, which must be known to keep the win. It
 * checks them from last to first, since late positions are solved fastest, and stops at one that is
 * undecided.
 */
export async function findGoodMoves(
  { rules }: Puzzle,
  { moves, positions }: Line,
  kept: number,
  judge: (position: Position) => Promise<Verdict>,
): Promise<GoodMove[]> {
  const found: GoodMove[] = [];
  for (let number = kept; number > 0; number--) {
    const before = positions[number - 1];
    const played = moves[number - 1];
    const legal = rules.moves(before);
    let winning = 1;
    for (const move of legal) {
      if (winning * RARITY > legal.length) break;
      if (move.from === played.from && move.to === played.to) continue;
      const verdict = await judge(unwrap(rules.apply(before, move)));
      if (verdict === 'unknown') return found;
      if (verdict === 'winnable') winning++;
    }
    if (winning * RARITY <= legal.length) found.unshift({ number, winning, legal: legal.length });
  }
  return found;
}

/** Why a move is good, such as "The only jump of 9 that kept the win." */
export function goodMoveMessage({ game }: Puzzle, { winning, legal }: GoodMove): Message {
  return winning === 1
    ? { kind: 'review.only', game, total: legal }
    : { kind: 'review.few', count: winning, total: legal };
}
