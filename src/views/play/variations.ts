/**
 * The folded list of a try's variations.
 *
 * @module
 */
import { parseLine } from '../../engine/core/line';
import { shortHash } from '../../engine/core/random';
import { unwrap } from '../../engine/core/result';
import { isSameMove, type Move } from '../../engine/core/rules';
import { backendOf } from '../../engine/games';
import type { Play } from '../../engine/play/play';
import type { Viewer } from '../viewer';

/** One variation. */
export interface VariationView {
  id: string;
  /** The number of its first move that is not in the move list. */
  number: number;
  moves: readonly Move[];
  /** Its first few moves from there. */
  text: string;
}

const SHOWN_MOVES = 3;

/** The variations of the try on the board. */
export function variationViews(viewer: Viewer, { puzzle, current }: Play): VariationView[] {
  return (current.variations ?? []).map((encoded) => {
    const { moves, positions } = unwrap(parseLine(puzzle.rules, puzzle.start, encoded));
    const first = moves.findIndex((move, index) => !isSameMove(move, current.line.moves[index]));
    const names = moves
      .slice(first, first + SHOWN_MOVES)
      .map((move, index) =>
        viewer.say(backendOf(puzzle).nameTurn(positions[first + index], [move]), puzzle),
      );
    const more = moves.length > first + SHOWN_MOVES ? ' …' : '';
    return { id: shortHash(encoded), number: first + 1, moves, text: names.join(', ') + more };
  });
}
