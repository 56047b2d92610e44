/**
 * Sequences of moves: checking them, grouping them into turns, and writing them compactly.
 * @module
 */
import type { Move, Position, Rules } from './rules';
import { ok, refuse, type Failure, type Result } from './result';

/** Legal moves with the positions that they pass through; `positions[n]` follows `n` moves. */
export interface Line {
  moves: readonly Move[];
  positions: readonly Position[];
}

/** Plays `moves` from `start`, or says which of them (`index`, from 0) is illegal. */
export function playMoves(
  rules: Rules,
  start: Position,
  moves: readonly Move[],
): { ok: true; value: Line } | (Failure & { index: number }) {
  const positions = [start];
  for (let index = 0; index < moves.length; index++) {
    const next = rules.apply(positions[index], moves[index]);
    if (!next.ok) return { ...next, index };
    positions.push(next.value);
  }
  return { ok: true, value: { moves, positions } };
}

/** The first `count` moves of a line. */
export function truncateLine({ moves, positions }: Line, count: number): Line {
  return { moves: moves.slice(0, count), positions: positions.slice(0, count + 1) };
}

/** Whether move `index` belongs to the same turn as the move before it. */
export function continuesTurn({ chains }: Rules, moves: readonly Move[], index: number): boolean {
  return chains && index > 0 && index < moves.length && moves[index].from === moves[index - 1].to;
}

/** How many turns the moves make. */
export function countTurns(rules: Rules, moves: readonly Move[]): number {
  return moves.filter((_, index) => !continuesTurn(rules, moves, index)).length;
}

/** Writes moves by the numbers of their cells: `19-17 30-18`. */
export function formatNumbered(moves: readonly Move[]): string {
  return moves.map(({ from, to }) => `${from}-${to}`).join(' ');
}

/** Reads what {@link formatNumbered} wrote, and chains such as `33-31-23`. It checks nothing. */
export function parseNumbered(text: string): Move[] {
  return text.split(' ').flatMap((turn) => {
    const path = turn.split('-').map(Number);
    return path.slice(1).map((to, index) => ({ from: path[index], to }));
  });
}

// Saved games and shared links hold these letters, so their order is fixed.
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';

function formatCell(cell: number): string {
  return cell > LETTERS.length ? `_${formatCell(cell - LETTERS.length)}` : LETTERS[cell - 1];
}

/** A letter for each cell of each move. Each `_` before a letter adds 62. */
export function formatMoves(moves: readonly Move[]): string {
  let text = '';
  for (const { from, to } of moves) text += formatCell(from) + formatCell(to);
  return text;
}

/** Reads what {@link formatMoves} wrote, and checks it against the rules. */
export function parseLine(rules: Rules, start: Position, text: string): Result<Line> {
  const names = text.match(/_{0,2}[a-z\d]/gi) ?? [];
  if (names.length % 2 || names.join('') !== text) return refuse({ kind: 'address.damagedMoves' });
  const cells = names.map(
    (name) => (name.length - 1) * LETTERS.length + LETTERS.indexOf(name[name.length - 1]) + 1,
  );
  const moves: Move[] = [];
  for (let at = 0; at < cells.length; at += 2) moves.push({ from: cells[at], to: cells[at + 1] });
  const line = playMoves(rules, start, moves);
  if (line.ok) return ok(line.value);
  return refuse({ kind: 'address.illegalMove', number: line.index + 1, reason: line.reason });
}
