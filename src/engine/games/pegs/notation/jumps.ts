/**
 * Turns a path of names into jumps on a board. Where the pegs stand does not matter here.
 * @module
 */
import type { Move } from '../../../core/rules';
import { holes, quote, type Message } from '../../../core/message';
import type { Board, Jump } from '../board/board';
import { noSuchHole } from '../rules';
import type { Path } from './paths';

/** A jump, with the names that were typed for it. */
export interface WrittenJump extends Move {
  text: string;
}

/** The jumps that a path gives, up to its first fault. */
export interface Jumps {
  jumps: WrittenJump[];
  fault?: Message;
}

/**
 * The jumps of a path. `cells` has the hole that each of its names means, or 0 for none. `example`
 * is a legal jump, for an error message to show.
 */
export function jumpsOf(board: Board, path: Path, cells: number[], example: Move): Jumps {
  const { names, links, loose } = path;
  const jumps: WrittenJump[] = [];
  const notAJump = (text: string): Jumps => ({
    jumps,
    fault: {
      kind: 'notation.notAJump',
      text: quote(text),
      example: holes(example.from, example.to),
    },
  });
  if (names.length < 2 || names.includes('')) return notAJump(names.join('-'));

  let from = cells[0];
  let passed = 0;
  for (let at = 1; at < names.length; at++) {
    const cell = cells[at];
    const start = at - 1;
    const text = `${names[start]}-${names[at]}`;
    const find = (part: 'over' | 'to'): Jump | undefined =>
      board.jumpsFrom[from - 1]?.find((jump) => jump[part] === cell);
    const landing = find('to');
    const passing = find('over');
    const endsNext = passing && links[at + 1] === 'to' && cells[at + 1] === passing.to;
    if (loose && !landing && !endsNext) return notAJump(names[start]);
    if (!from || !cell) {
      const reason = noSuchHole(from ? names[at] : names[start]);
      return { jumps, fault: { kind: 'notation.refused', move: quote(text), reason } };
    }
    // In `4 to 1, removing 2`, the jumped hole comes last and starts no new jump.
    if (links[at] === 'over' && cell === passed) continue;

    if (links[at] === 'over' && (!passing || (links[at + 1] === 'to' && !endsNext))) {
      const typed = names.slice(start, links[at + 1] === 'to' ? at + 2 : at + 1).join('-');
      return { jumps, fault: { kind: 'notation.notInLine', text: quote(typed) } };
    }
    const jump = links[at] === 'over' || endsNext ? passing : landing;
    if (endsNext) at++;
    jumps.push({ from, to: jump?.to ?? cell, text: names.slice(start, at + 1).join('-') });
    [from, passed] = [jump?.to ?? cell, jump?.over ?? 0];
    if (loose && at + 2 < names.length) from = cells[++at];
  }
  return { jumps };
}
