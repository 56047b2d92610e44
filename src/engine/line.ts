/**
 * Sequences of moves: checking them, grouping them into turns, and writing them compactly.
 * @module
 */
import type { Game, Move, Position, Rules } from './game';
import { ok, refuse, type Refusal, type Result } from './result';

/** Legal moves with the positions that they pass through; `positions[n]` follows `n` moves. */
export interface Line {
  moves: readonly Move[];
  positions: readonly Position[];
}

/** Plays `moves` from `start`, or says which of them (`index`, from 0) is illegal. */
export function walk(
  rules: Rules,
  start: Position,
  moves: readonly Move[],
): { ok: true; value: Line } | (Refusal & { index: number }) {
  const positions = [start];
  for (let index = 0; index < moves.length; index++) {
    const next = rules.apply(positions[index], moves[index]);
    if (!next.ok) return { ...next, index };
    positions.push(next.value);
  }
  return { ok: true, value: { moves, positions } };
}

/** The first `step` moves of a line. */
export function upTo({ moves, positions }: Line, step: number): Line {
  return { moves: moves.slice(0, step), positions: positions.slice(0, step + 1) };
}

/** Whether move `index` belongs to the same turn as the move before it. */
export function continuesTurn(game: Game, moves: readonly Move[], index: number): boolean {
  return (
    game.chains && index > 0 && index < moves.length && moves[index].from === moves[index - 1].to
  );
}

/** How many turns the moves make. */
export function countTurns(game: Game, moves: readonly Move[]): number {
  return moves.filter((_, index) => !continuesTurn(game, moves, index)).length;
}

// Saved games and shared links hold these letters, so their order is fixed.
const CELL_LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';

/** Two letters a move: one for each cell. */
export function formatMoves(moves: readonly Move[]): string {
  let text = '';
  for (const { from, to } of moves) text += CELL_LETTERS[from - 1] + CELL_LETTERS[to - 1];
  return text;
}

/** Reads what {@link formatMoves} wrote, and checks it against the rules. */
export function parseLine(rules: Rules, start: Position, text: string): Result<Line> {
  if (text.length % 2 || /[^a-z\d]/i.test(text)) return refuse('The moves are damaged or cut off.');
  const moves: Move[] = [];
  for (let at = 0; at < text.length; at += 2) {
    moves.push({
      from: CELL_LETTERS.indexOf(text[at]) + 1,
      to: CELL_LETTERS.indexOf(text[at + 1]) + 1,
    });
  }
  const line = walk(rules, start, moves);
  return line.ok ? ok(line.value) : refuse(`Move ${line.index + 1} is not legal. ${line.reason}`);
}
