/**
 * A try's variations: lines that the player left by going back and making another move, and lines
 * that they tried on the analysis board.
 *
 * @module
 */
import { formatMoves, type Line, parseLine } from '../core/line';
import { shortHash } from '../core/random';
import { unwrap } from '../core/result';
import {
  BLANK_SCREEN,
  type EarlierTry,
  type Play,
  type Try,
  withMessageOrEnding,
  withRefusal,
} from './play';

/** How many variations a try keeps. */
export const MAX_VARIATIONS = 10;

/** Encoded lines, without repeats and without any that is only the beginning of another. */
export function longestLines(lines: readonly string[]): string[] {
  const all = [...new Set(lines)];
  return all.filter((line) => !all.some((other) => other !== line && other.startsWith(line)));
}

/** Those of `lines` that add something to the encoded `moves` and to each other, up to `most`. */
export function variationsBeside(
  moves: string,
  lines: readonly string[],
  most: number = MAX_VARIATIONS,
): string[] | undefined {
  const kept = longestLines([moves, ...lines]).filter((line) => line !== moves);
  return kept.length ? kept.slice(0, most) : undefined;
}

/**
 * The game with a line from the analysis board, or `undefined` if there is no room for it. A new
 * line goes last, so that later play drops it before any variation that the player really played.
 */
export function addVariation(play: Play, moves: string): Play | undefined {
  const { current } = play;
  const lines = (current.variations ?? []).map((each) => (moves.startsWith(each) ? moves : each));
  const variations = variationsBeside(formatMoves(current.line.moves), [...lines, moves], Infinity);
  if (variations && variations.length > MAX_VARIATIONS) return undefined;
  return { ...play, current: { ...current, variations } };
}

/** The game without the variation that has these encoded moves. */
export function deleteVariation(play: Play, moves: string): Play {
  const kept = play.current.variations?.filter((each) => each !== moves);
  return { ...play, current: { ...play.current, variations: kept?.length ? kept : undefined } };
}

/** A try with the variations of any of `others` that has the same moves, or no moves. It is `own` if they add none. */
export function withVariationsOf<T extends EarlierTry>(own: T, others: readonly EarlierTry[]): T {
  const sameMoves = [own, ...others].filter(({ moves }) => moves === own.moves || !moves);
  const variations = variationsBeside(
    own.moves,
    sameMoves.flatMap((each) => each.variations ?? []),
  );
  return `${variations}` === `${own.variations}` ? own : { ...own, variations };
}

/** The try with `line` on the board to its end. What that replaces becomes a variation. */
export function withLine(current: Try, line: Line): Try {
  const lines = [formatMoves(current.line.moves), ...(current.variations ?? [])];
  const variations = variationsBeside(formatMoves(line.moves), lines);
  return { ...current, line, cursor: line.moves.length, variations };
}

/** Goes to the end of a variation, which is named by a hash of its moves. */
export function openVariation(play: Play, id: string): Play {
  const { puzzle, current } = play;
  const known = [formatMoves(current.line.moves), ...(current.variations ?? [])];
  const moves = known.find((each) => shortHash(each) === id);
  if (!moves) return withRefusal(play, { kind: 'play.nothingToBringBack' });
  const line = unwrap(parseLine(puzzle.rules, puzzle.start, moves));
  // Variations have no marks of their own, so one counts as answered if all of the main line was.
  const answered =
    current.answered && (current.answered < current.line.moves.length ? 0 : line.moves.length);
  const opened = {
    ...play,
    current: { ...withLine(current, line), answered },
    screen: BLANK_SCREEN,
  };
  return withMessageOrEnding(opened, { kind: 'play.variationOpened' });
}
