/**
 * Moving through the moves of one try: take back, redo and go to.
 * @module
 */
import { continuesTurn } from '../core/line';
import type { Message, Phrase } from '../core/message';
import { backendOf } from '../games';
import { BLANK_SCREEN, withMessageOrEnding, withRefusal, type Play } from './play';

/** Shows the position after `cursor` moves, and clears what was on the screen for the previous one. */
export function seek(play: Play, cursor: number): Play {
  const { current, screen } = play;
  return {
    ...play,
    current: { ...current, cursor, tookBack: current.tookBack || cursor < current.cursor },
    screen: { ...BLANK_SCREEN, lostAt: screen.lostAt },
  };
}

/** Goes to the position after move `cursor` of the move list. */
export function goTo(play: Play, cursor: number): Play {
  const { game } = play.puzzle;
  if (!(cursor >= 0 && cursor <= play.current.line.moves.length)) {
    return withRefusal(play, { kind: 'play.noSuchMove', game });
  }
  const place: Message = cursor
    ? { kind: 'play.after', game, number: cursor }
    : { kind: 'play.start' };
  return withMessageOrEnding(seek(play, cursor), place);
}

/** Names the turn made of moves `first` up to `end`. */
function nameTurn(
  { puzzle, current: { line } }: Play,
  first: number,
  end: number,
): Message | Phrase {
  return backendOf(puzzle).nameTurn(line.positions[first], line.moves.slice(first, end));
}

/** Takes back the last whole turn. */
export function undo(play: Play): Play {
  const { line, cursor } = play.current;
  if (!cursor) return withRefusal(play, { kind: 'play.nothingToTakeBack' });
  let first = cursor - 1;
  while (continuesTurn(play.puzzle.rules, line.moves, first)) first--;
  return withMessageOrEnding(seek(play, first), {
    kind: 'play.tookBack',
    move: nameTurn(play, first, cursor),
  });
}

/** Plays the next turn of the move list again. */
export function redo(play: Play): Play {
  const { line, cursor } = play.current;
  if (cursor === line.moves.length) return withRefusal(play, { kind: 'play.nothingToRedo' });
  let end = cursor + 1;
  while (continuesTurn(play.puzzle.rules, line.moves, end)) end++;
  return withMessageOrEnding(seek(play, end), {
    kind: 'play.redone',
    move: nameTurn(play, cursor, end),
  });
}
