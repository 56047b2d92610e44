/**
 * A game in progress, and its history: take back, redo, restart and resume.
 * Every function returns a new {@link Play}.
 * @module
 */
import { outcomeOf, type Move, type Outcome, type Position, type Puzzle } from './game';
import { continuesTurn, formatMoves, type Line } from './line';

/** One try at a puzzle. */
export interface Attempt {
  line: Line;
  /** How many of the line's moves are on the board; the rest can be redone. */
  cursor: number;
  /** A hint, a rescue, a solution or the coach was used. */
  helped: boolean;
}

/** Everything that a player has of one puzzle. */
export interface Play extends Attempt {
  puzzle: Puzzle;
  /** The attempt that New Game set aside. */
  previous?: Attempt;
  /** The selected cell, or 0. */
  selected: number;
  /** The game made that selection, because the piece can move again. */
  held: boolean;
  /** What just happened; empty before anything has. */
  message: string;
  /** The message is a refusal. */
  refused: boolean;
  /** Typed moves that were refused. */
  draft: string;
  /** The move that a hint marked in this position. */
  hint?: Move;
  /** The winning line behind the hints, kept so that following them never needs a new search. */
  plan: readonly Move[];
  /** The cursor at which the player was told that the game is lost. */
  lostAt?: number;
}

/** The puzzle before its first move. */
export function begin(puzzle: Puzzle): Play {
  return {
    puzzle,
    line: { moves: [], positions: [puzzle.start] },
    cursor: 0,
    helped: false,
    previous: undefined,
    selected: 0,
    held: false,
    message: '',
    refused: false,
    draft: '',
    hint: undefined,
    plan: [],
    lostAt: undefined,
  };
}

/** The position on the board. */
export function positionOf(attempt: Attempt): Position {
  return attempt.line.positions[attempt.cursor];
}

/** The moves that led to the position on the board. */
export function movesMade(attempt: Attempt): Move[] {
  return attempt.line.moves.slice(0, attempt.cursor);
}

/** How the game stands on the board. */
export function standing(play: Play): Outcome {
  return outcomeOf(play.puzzle.rules, positionOf(play));
}

/** The same game with a new message. */
export function say(play: Play, message: string): Play {
  return { ...play, message, refused: false };
}

/** The same game with the reason that nothing happened. */
export function decline(play: Play, message: string): Play {
  return { ...play, message, refused: true };
}

/** Says `message`, unless the game is over and its ending is the thing to say. */
export function sayOrEnd(play: Play, message: string): Play {
  const outcome = standing(play);
  if (outcome === 'playing') return say(play, message);
  return say(play, play.puzzle.game.words.ending(positionOf(play), outcome));
}

/** Shows the position after `cursor` moves, and drops what belonged to the one before. */
export function seek(play: Play, cursor: number): Play {
  return { ...play, cursor, selected: 0, held: false, hint: undefined, plan: [] };
}

/** Goes to the position after move `cursor` of the move list. */
export function goTo(play: Play, cursor: number): Play {
  const { move } = play.puzzle.game.words;
  if (!(cursor >= 0 && cursor <= play.line.moves.length)) {
    return decline(play, `This game has no such ${move}.`);
  }
  const place = cursor ? `the position after ${move} ${cursor}` : 'the start';
  return sayOrEnd(seek(play, cursor), `This is ${place}.`);
}

/** Names the turn made of moves `first` up to `end`. */
function nameTurn({ puzzle, line }: Play, first: number, end: number): string {
  const further = line.moves.slice(first + 1, end).map((move) => `-${move.to}`);
  return puzzle.game.words.label(line.positions[first], line.moves[first]) + further.join('');
}

/** Takes back the last whole turn. */
export function undo(play: Play): Play {
  if (!play.cursor) return decline(play, 'There is nothing to take back.');
  let cursor = play.cursor - 1;
  while (continuesTurn(play.puzzle.game, play.line.moves, cursor)) cursor--;
  return say(seek(play, cursor), `Took back ${nameTurn(play, cursor, play.cursor)}.`);
}

/** Plays the next turn of the move list again. */
export function redo(play: Play): Play {
  if (play.cursor === play.line.moves.length) return decline(play, 'There is nothing to redo.');
  let cursor = play.cursor + 1;
  while (continuesTurn(play.puzzle.game, play.line.moves, cursor)) cursor++;
  return sayOrEnd(seek(play, cursor), `Played ${nameTurn(play, play.cursor, cursor)} again.`);
}

/** The attempt on the board, if it has anything to lose. */
function worthKeeping({ line, cursor, helped }: Attempt): Attempt | undefined {
  return line.moves.length ? { line, cursor, helped } : undefined;
}

/** Starts afresh, and sets the game aside unless it has no moves. */
export function restart(play: Play): Play {
  const kept = worthKeeping(play);
  // Without a move it is still the same try, so help that it had still counts.
  const helped = !kept && play.helped;
  const fresh = { ...begin(play.puzzle), helped, previous: kept ?? play.previous };
  return sayOrEnd(fresh, `New game. ${play.puzzle.game.words.instruction}`);
}

/** Swaps the game with the one that was set aside. */
export function resume(play: Play): Play {
  if (!play.previous) return decline(play, 'There is no previous game to bring back.');
  const swapped = { ...begin(play.puzzle), ...play.previous, previous: worthKeeping(play) };
  return sayOrEnd(swapped, 'Your previous game is back.');
}

/** Plays on from a replay, and sets the player's own game aside. Moves of others are help. */
export function takeOver(play: Play, line: Line, helped: boolean): Play {
  const isOwn = formatMoves(play.line.moves).startsWith(formatMoves(line.moves));
  const taken = { ...restart(play), line, cursor: line.moves.length };
  const withHelp = helped || play.helped || !isOwn;
  return sayOrEnd({ ...taken, helped: withHelp }, 'The game is yours from here.');
}
