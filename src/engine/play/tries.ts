/**
 * A puzzle's earlier tries: starting afresh, taking over a replay, and bringing a try back.
 * @module
 */
import { formatMoves, type Line, parseLine } from '../core/line';
import type { Puzzle } from '../core/puzzle';
import { shortHash } from '../core/random';
import { unwrap } from '../core/result';
import { backendOf } from '../games';
import {
  BLANK_SCREEN,
  type EarlierTry,
  newPlay,
  type Play,
  type Try,
  withHelpSeen,
  withMessageOrEnding,
  withRefusal,
} from './play';
import { withVariationsOf } from './variations';

/** How many earlier tries a puzzle keeps. */
export const MAX_TRIES = 20;

/** A try as it is put away. */
export function packTry({ line, ...notes }: Try): EarlierTry {
  return { moves: formatMoves(line.moves), ...notes };
}

/** A try with its moves played through the rules. Throws if they are not legal. */
export function unpackTry({ rules, start }: Puzzle, { moves, ...notes }: EarlierTry): Try {
  const line = unwrap(parseLine(rules, start, moves));
  if (notes.cursor > line.moves.length) throw new Error('The cursor is past the last move');
  return { line, ...notes };
}

/** Names a try by its moves, so a button means the same try however the list has changed. */
export function idOf({ moves }: EarlierTry): string {
  return shortHash(moves);
}

/**
 * Adds a try to a list as its latest, in place of a duplicate. An unplayed copy of a replay goes
 * last instead, so that it is the first to be dropped and pushes out nothing.
 */
function addTry(earlier: readonly EarlierTry[], added: EarlierTry): readonly EarlierTry[] {
  const others = earlier.filter(({ moves }) => moves !== added.moves);
  if (!added.moves || (added.copied && others.length < earlier.length)) return earlier;
  // A lesson's try must not take the place of the player's own.
  if (added.lesson && earlier.some(({ moves, lesson }) => moves === added.moves && !lesson))
    return earlier;
  const merged = withVariationsOf(added, earlier);
  return added.copied ? [...others, merged] : [merged, ...others];
}

/**
 * The try, labelled with the lesson step that the game is open in, if any. A try that was guided in
 * one step counts as helped in any other place.
 */
export function tryInOpenStep({ lesson }: Play, each: Try): Try {
  const helped = each.helped || (!!each.guided && each.lesson !== lesson?.id);
  return { ...each, lesson: lesson?.id, guided: lesson?.isGuided || undefined, helped };
}

/**
 * The game with `next` on the board, and the try that was there among the earlier ones. A try with
 * no moves is not kept, so `next` gets its variations, and the help that was seen with them.
 */
export function withTryOnBoard(play: Play, next: Try): Play {
  const moves = formatMoves(next.line.moves);
  const others = play.earlier.filter((each) => each.moves !== moves);
  const leaving = packTry(play.current);
  const { variations } = withVariationsOf(packTry(next), [leaving, ...play.earlier]);
  const earlier = leaving.moves === moves ? others : addTry(others, leaving);
  // Joining devices can make the list longer than the limit. It then keeps that length.
  const room = Math.max(MAX_TRIES, play.earlier.length);
  const swapped = {
    ...play,
    current: tryInOpenStep(play, { ...next, variations }),
    earlier: earlier.slice(0, room),
    screen: BLANK_SCREEN,
  };
  const passesHelp = !leaving.moves && leaving.variations && leaving.helped;
  return passesHelp ? withHelpSeen(swapped, leaving.helpedAt ?? 0) : swapped;
}

/** Starts afresh, and puts the game away unless it has no moves. */
export function restart(play: Play): Play {
  const { puzzle, current } = play;
  // Without a move it is still the same try, so help that it had still counts.
  const helped = (current.helped && !current.line.moves.length) || current.studiedAt !== undefined;
  const instruction = backendOf(puzzle).instruction(puzzle);
  const fresh = withTryOnBoard(play, { ...newPlay(puzzle).current, helped });
  return withMessageOrEnding(fresh, { kind: 'play.newGame', instruction });
}

/** Starts afresh if the current try has moves, and otherwise changes nothing. */
export function restartIfBegun(play: Play): Play {
  return play.current.line.moves.length ? restart(play) : play;
}

/** Brings back the try with this id, or else the latest. */
export function resumeTry(play: Play, id?: string): Play {
  const wanted = play.earlier.find((each) => id === undefined || idOf(each) === id);
  if (wanted)
    return withMessageOrEnding(withTryOnBoard(play, unpackTry(play.puzzle, wanted)), {
      kind: 'play.back',
    });
  if (id === idOf(packTry(play.current))) return withMessageOrEnding(play, { kind: 'play.back' });
  return withRefusal(play, { kind: 'play.nothingToBringBack' });
}

/** Plays on from a replay, and puts the player's own game away. Other people's moves count as help. */
export function takeOver(play: Play, line: Line, wasHelped: boolean): Play {
  const moves = formatMoves(line.moves);
  const tries = [packTry(play.current), ...play.earlier];
  const same = tries.find((each) => each.moves === moves);
  const source = same ?? tries.find((each) => each.moves.startsWith(moves));
  const taken = withTryOnBoard(play, {
    line,
    cursor: line.moves.length,
    helped: wasHelped || (source?.helped ?? true),
    tookBack: same?.tookBack ?? moves !== '',
    copied: same?.copied ?? true,
    imported: source?.imported,
    answered: source?.answered,
    lesson: source?.lesson,
    guided: source?.guided,
    studiedAt: source?.studiedAt,
    time: play.current.time,
  });
  return withMessageOrEnding(taken, { kind: 'play.takenOver' });
}
