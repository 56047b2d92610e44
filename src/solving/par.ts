/**
 * Follows the par lines that were worked out ahead of time.
 * @module
 */
import { puzzleWithKey } from '../engine/address';
import { continuesTurn, type Line, playMoves } from '../engine/core/line';
import type { Puzzle } from '../engine/core/puzzle';
import { isSamePosition, type Move, type Position, type Rules } from '../engine/core/rules';
import { solvedDaily } from '../engine/library/daily/pars';
import type { Solved } from '../engine/library/packs/packs';
import { parSourceOf } from '../engine/library/pars';

/**
 * The stored line that may serve a puzzle. If a set finishing hole has none, that of the free finish
 * serves wherever it ends on that hole, since no line to one hole can be shorter.
 */
function solvedOf(puzzle: Puzzle): Solved | undefined {
  const own = parSourceOf(puzzle) ?? solvedDaily(puzzle);
  const freeKey = puzzle.key.replace(/&finish=\d+$/, '');
  return own ?? (freeKey === puzzle.key ? undefined : parSourceOf(puzzleWithKey(freeKey)));
}

/** The par line under each rotation and reflection of the board that makes it a win by `rules`. */
function symmetricLines(rules: Rules, { puzzle: { start }, line }: Solved): Line[] {
  return rules.symmetries.flatMap((permutation) => {
    const moves = line.map(({ from, to }) => ({
      from: permutation[from - 1] + 1,
      to: permutation[to - 1] + 1,
    }));
    const mappedStart = start.map((_, index) => start[permutation.indexOf(index)]);
    const played = playMoves(rules, mappedStart, moves);
    return played.ok && rules.isWon(played.value.positions[moves.length]) ? [played.value] : [];
  });
}

/**
 * The rest of the par line, from a position on it or on a mirror image of it. If several fit, one
 * whose first move starts on the cell `landed` is preferred, because that saves a turn.
 * @param solved - the puzzle whose par line is followed.
 */
export function parLine(
  puzzle: Puzzle,
  position: Position,
  landed: number = 0,
  solved: Solved | undefined = solvedOf(puzzle),
): readonly Move[] | undefined {
  if (!solved) return undefined;
  const lines = symmetricLines(puzzle.rules, solved);
  const cursor = puzzle.rules.movesToGoal(puzzle.start) - puzzle.rules.movesToGoal(position);
  const rests = lines
    .filter(({ positions }) => positions[cursor] && isSamePosition(positions[cursor], position))
    .map(({ moves }) => moves.slice(cursor));
  return rests.find(([first]) => first?.from === landed) ?? rests[0];
}

/**
 * Whether `rest`, the rest of the par line, is proved to take the fewest turns. It is if the par is
 * proved and a turn of its line ends where `rest` begins: a shorter rest would then beat the par.
 */
export function isProvedRest(puzzle: Puzzle, rest: readonly Move[]): boolean {
  const solved = solvedOf(puzzle);
  if (!solved?.par?.proved) return false;
  return !continuesTurn(puzzle.rules, solved.line, solved.line.length - rest.length);
}
