/**
 * Reads typed or pasted jumps, in our own numbering or another.
 * @module
 */
import type { ParsedMoves } from '../../../core/backend';
import { formatMoves, playMoves } from '../../../core/line';
import { holes, type Message, type Phrase } from '../../../core/message';
import { ok, refuse, type Result } from '../../../core/result';
import type { Move, Position } from '../../../core/rules';
import { normalise } from '../../../core/text';
import { type Board, coordinateOf } from '../board/board';
import type { PegPuzzle } from '../puzzle';
import { jumpsOf, type WrittenJump } from './jumps';
import { type Numbering, OTHER_NUMBERINGS, OWN_NUMBERING } from './numberings';
import { pathsOf } from './paths';

/** What one numbering makes of a text. */
interface Reading {
  numbering: Numbering;
  /** Its jumps, as far as they could be read. */
  moves: Move[];
  /** How many of them can be played, from the first on. */
  legal: number;
  fault?: Message;
}

/** A numbering that gives this many legal jumps is taken as the one meant, even if a later jump fails. */
const CONVINCING_JUMPS = 3;

/** A copy of a message in which each hole is named by its coordinate, such as `d4`. */
function inCoordinates(board: Board, detail: unknown): unknown {
  if (typeof detail !== 'object') return detail;
  if (Array.isArray(detail)) return detail.map((item) => inCoordinates(board, item));
  const phrase = detail as Phrase;
  if (phrase.kind === 'holes')
    return phrase.cells.map((hole) => coordinateOf(board, hole)).join('-');
  return Object.fromEntries(
    Object.entries(phrase).map(([name, value]) => [name, inCoordinates(board, value)]),
  );
}

function readIn(
  numbering: Numbering,
  puzzle: PegPuzzle,
  position: Position,
  text: string,
): Reading {
  const { board, rules } = puzzle;
  const example = rules.moves(position)[0] ?? board.jumps[0];
  const written: WrittenJump[] = [];
  let fault: Message | undefined;
  for (const path of pathsOf(numbering.rewrite?.(board, text) ?? text, numbering.pairs ?? false)) {
    const cells = path.names.map((name) => numbering.hole(board, name));
    const read = jumpsOf(board, path, cells, example);
    written.push(...read.jumps);
    if ((fault = read.fault)) break;
  }
  const moves = written.map(({ from, to }) => ({ from, to }));
  if (!moves.length)
    fault ??= { kind: 'notation.noJump', example: holes(example.from, example.to) };

  const line = playMoves(rules, position, moves);
  if (line.ok) return { numbering, moves, legal: moves.length, fault };
  const { from, to, text: typed } = written[line.index];
  const move = numbering.name && !numbering.rewrite ? typed : holes(from, to);
  const kind = moves.length > 1 ? 'notation.refusedJump' : 'notation.refused';
  fault ??= { kind, move, number: line.index + 1, reason: line.reason };
  return { numbering, moves, legal: line.index, fault };
}

/** Why the text could not be read, in terms of the numbering that it most likely uses. */
function explain({ rules }: PegPuzzle, own: Reading, others: Reading[]): Message {
  const looksRight = ({ numbering, moves }: Reading): boolean =>
    moves.length > own.moves.length &&
    !!(numbering.rewrite || (numbering.pairs && !own.moves.length)) &&
    rules.reaches(moves[0]);
  const [likely] = others
    .filter(
      (other) => other.legal >= Math.max(CONVINCING_JUMPS, own.legal + 1) || looksRight(other),
    )
    .sort((a, b) => b.legal - a.legal);
  if (!likely) return own.fault as Message;
  const numbering = likely.numbering.name;
  if (!likely.fault) return { kind: 'notation.tooFew', numbering };
  return { kind: 'notation.refusedIn', numbering, reason: likely.fault };
}

/** Reads jumps that can be played one after another from `position`, or says what is wrong. */
export function parseJumps(
  puzzle: PegPuzzle,
  position: Position,
  text: string,
): Result<ParsedMoves> {
  const own = readIn(OWN_NUMBERING, puzzle, position, text);
  if (!own.fault) return ok({ moves: own.moves });

  const others = OTHER_NUMBERINGS.map((numbering) => readIn(numbering, puzzle, position, text));
  const [first, ...rest] = others.filter(
    ({ fault, legal, numbering }) => !fault && legal >= numbering.minJumps,
  );
  if (!first) {
    const reason = explain(puzzle, own, others);
    const hasCoordinates = /(?<![a-z])[a-t]\d/.test(normalise(text));
    return refuse(hasCoordinates ? (inCoordinates(puzzle.board, reason) as Message) : reason);
  }
  const { name } = first.numbering;
  const rival = rest.find(({ moves }) => formatMoves(moves) !== formatMoves(first.moves));
  if (rival) return refuse({ kind: 'notation.twoWays', first: name, second: rival.numbering.name });
  return ok({ moves: first.moves, numbering: { kind: 'notation.readIn', numbering: name } });
}
