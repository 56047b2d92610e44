/**
 * Follows the par lines of listed puzzles, which were worked out ahead.
 * @module
 */
import { countPieces, type Move, type Position } from '../engine/core/game';
import { playMoves, type Line } from '../engine/core/line';
import type { PegPuzzle, Puzzle } from '../engine/core/puzzle';
import { listingOf, type Listing } from '../engine/packs/packs';

const imagesByListing = new WeakMap<Listing, Line[]>();

/** A line under each turn and reflection of the board that keeps it a win. */
function imagesOf({ board, rules, start }: PegPuzzle, line: readonly Move[]): Line[] {
  return board.symmetries.flatMap((image) => {
    const moves = line.map(({ from, to }) => ({
      from: image[from - 1] + 1,
      to: image[to - 1] + 1,
    }));
    const turned = start.map((_, hole) => start[image.indexOf(hole)]);
    const walked = playMoves(rules, turned, moves);
    return walked.ok && rules.isWon(walked.value.positions[moves.length]) ? [walked.value] : [];
  });
}

/**
 * The rest of the par line, from a position on it or on a mirror image of it. Of several, it is
 * one that goes on from the hole `landed`, which saves a turn.
 */
export function parLine(
  puzzle: Puzzle,
  position: Position,
  landed: number = 0,
): readonly Move[] | undefined {
  if (puzzle.game !== 'pegs') return undefined;
  const listing = listingOf(puzzle.key);
  if (!listing) return undefined;
  const images = imagesByListing.get(listing) ?? imagesOf(puzzle, listing.line);
  imagesByListing.set(listing, images);
  const step = countPieces(puzzle.start) - countPieces(position);
  const rests = images
    .filter(({ positions }) => positions[step]?.every((peg, hole) => peg === position[hole]))
    .map(({ moves }) => moves.slice(step));
  return rests.find(([first]) => first?.from === landed) ?? rests[0];
}
