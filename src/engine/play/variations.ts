/**
 * The lines of a try that the player left, by going back and making another move.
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

/** Those of `lines` that add something to the encoded `moves` and to each other, up to the limit. */
export function variationsBeside(moves: string, lines: readonly string[]): string[] | undefined {
  const all = [...new Set([moves, ...lines])];
  const kept = all
    .slice(1)
    .filter((line) => !all.some((other) => other !== line && other.startsWith(line)));
  return kept.length ? kept.slice(0, MAX_VARIATIONS) : undefined;
}

/** A try with the variations of any of `others` that has the same moves. It is `own` if they add none. */
export function withVariationsOf<T extends EarlierTry>(own: T, others: readonly EarlierTry[]): T {
  const twins = [own, ...others].filter(({ moves }) => moves === own.moves);
  const variations = variationsBeside(
    own.moves,
    twins.flatMap((each) => each.variations ?? []),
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
  const opened = { ...play, current: withLine(current, line), screen: BLANK_SCREEN };
  return withMessageOrEnding(opened, { kind: 'play.variationOpened' });
}
