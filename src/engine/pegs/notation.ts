/**
 * Holes and jumps as people write them.
 * @module
 */
import type { Move } from '../game';
import { ok, refuse, type Result } from '../result';
import { items, quote, tidy, wholeNumber } from '../text';
import { holeAt, type Board } from './board';

const JOINER = / ?(?:[-=]*>|[→⟶➔➜➡⇒]|-+|to) ?/g;

/** The `1.` before a turn in a numbered solution. */
const NUMBERING = /(?<=^|[ ,;])\d+[.)] /g;

/** The refusal for a hole that the board does not have. */
export function noSuchHole(text: string): string {
  return `There is no such hole as ${quote(text)}.`;
}

/** Reads a hole's number, or its name in books: column letter, then row from the top. */
export function parseHole(board: Board, text: string): Result<number> {
  const name = /^([a-z])(\d+)$/.exec(tidy(text));
  const hole = name
    ? holeAt(board.holes, name[1].charCodeAt(0) - 'a'.charCodeAt(0), Number(name[2]) - 1)
    : wholeNumber(text);
  return hole >= 1 && hole <= board.holes.length ? ok(hole) : refuse(noSuchHole(text));
}

/** Reads a list of holes. */
export function parseHoles(board: Board, text: string): Result<number[]> {
  const holes: number[] = [];
  for (const item of items(tidy(text))) {
    const hole = parseHole(board, item);
    if (!hole.ok) return hole;
    holes.push(hole.value);
  }
  return ok(holes);
}

/** A jump that opens the board's own start. */
function exampleJump({ jumps, starts }: Board): string {
  return formatJump(jumps.find(({ to }) => to === starts[0]) ?? jumps[0]);
}

/** Reads turns such as `19-17, 33 to 31 to 23` as single jumps. Legality is not checked here. */
export function parseTurns(board: Board, text: string): Result<Move[]> {
  const moves: Move[] = [];
  for (const turn of items(tidy(text).replace(JOINER, '-').replace(NUMBERING, ' '), /\.?[ ,;]+/)) {
    const names = turn.split('-');
    if (names.length < 2 || names.includes('')) {
      return refuse(
        `${quote(turn)} is not a jump. Join two holes with a dash, like ${exampleJump(board)}.`,
      );
    }
    for (let at = 1; at < names.length; at++) {
      const from = parseHole(board, names[at - 1]);
      const to = parseHole(board, names[at]);
      const jump = quote(`${names[at - 1]}-${names[at]}`);
      if (!from.ok) return refuse(`${jump}: ${from.reason}`);
      if (!to.ok) return refuse(`${jump}: ${to.reason}`);
      moves.push({ from: from.value, to: to.value });
    }
  }
  return moves.length ? ok(moves) : refuse(`Type a jump first, like ${exampleJump(board)}.`);
}

/** `19-17`. */
export function formatJump({ from, to }: Move): string {
  return `${from}-${to}`;
}
