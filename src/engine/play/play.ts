/**
 * A player's state in one puzzle: its tries, and what is on the screen.
 * Every change makes a new {@link Play}.
 * @module
 */
import type { Line } from '../core/line';
import type { Message } from '../core/message';
import type { Puzzle } from '../core/puzzle';
import { type Move, type Outcome, outcomeOf, type Position } from '../core/rules';
import type { Effort } from '../core/score';
import { backendOf } from '../games';

/** What is known of a try besides its moves. */
export interface TryState {
  /** How many of its moves are on the board; the rest can be redone. */
  cursor: number;
  /** A hint, a rescue, a solution or the coach was shown. */
  helped: boolean;
  /** When the first of those was shown, in milliseconds since 1970. Older tries lack it. */
  helpedAt?: number;
  /** When help was shown on this try after it was won. The win stays unaided, but the next try, or playing on after a take-back, is helped. */
  studiedAt?: number;
  /** How many of its first moves were made by answering the game's quiz. */
  answered?: number;
  /** A move was taken back. */
  tookBack: boolean;
  /** It was taken over from a replay, and the player has added no move. */
  copied: boolean;
  /** The id of the lesson step that it was played in. */
  lesson?: string;
  /** That step gave guidance, which is help only if the try is continued somewhere else. */
  guided?: true;
  /** It came from an imported file, so it does not count in a group. */
  imported?: true;
  /** The lines that were left by going back and moving otherwise, encoded. The latest is first. */
  variations?: readonly string[];
  /** When its last press was made or saved, in milliseconds since 1970. */
  time: number;
}

/** The try on the board. */
export interface Try extends TryState {
  line: Line;
}

/** A try that is not on the board. Its moves stay encoded until it is needed. */
export interface EarlierTry extends TryState {
  moves: string;
}

/** What the page shows besides the position. None of it is history. */
export interface Screen {
  /** The selected cell, or 0. */
  selected: number;
  /** The player did not ask for that selection: the piece can move again, or its drag failed. */
  autoSelected: boolean;
  /** What just happened. */
  message?: Message;
  /** The last command made a move. */
  moved: boolean;
  /** The message is a refusal. */
  refused: boolean;
  /** Typed moves that were refused. */
  typed: string;
  /** The move whose result the player is being asked for. */
  asking?: Move;
  /** The move that was last answered wrongly in this position, encoded, and how many times in a row. */
  missed?: { move: string; count: number };
  /** The move that a hint marked in this position. */
  hint?: Move;
  /** The winning line behind the hints, kept so that following them never needs a new search. */
  plan: readonly Move[];
  /** The cursor at which the player was told that the game is lost. */
  lostAt?: number;
}

/** Everything that a player has of one puzzle. */
export interface Play {
  puzzle: Puzzle;
  current: Try;
  /** The latest first. */
  earlier: readonly EarlierTry[];
  screen: Screen;
  /** The lesson step that the game is open in. It comes from the address, and is not saved. */
  lesson?: { id: string; isGuided: boolean };
  /** The puzzle is set work with a quiz. It comes from the player's groups, and is not saved. */
  mustAnswer?: boolean;
  /** Running counts, which outlast the tries that are kept. A guided step has its own. */
  effort: Effort;
}

/** A screen with nothing on it. */
export const BLANK_SCREEN: Screen = {
  selected: 0,
  autoSelected: false,
  moved: false,
  refused: false,
  typed: '',
  plan: [],
  // Every move sets this, and adding a field to a spread copy is slow.
  lostAt: undefined,
};

/** The puzzle before its first move. */
export function newPlay(puzzle: Puzzle): Play {
  const line = { moves: [], positions: [puzzle.start] };
  const current = { line, cursor: 0, helped: false, tookBack: false, copied: false, time: 0 };
  const effort = { tries: 0, takeBacks: 0, sawHelp: false, pasted: false };
  return { puzzle, current, earlier: [], screen: BLANK_SCREEN, effort };
}

/** The position on the board. */
export function positionOf({ current }: Play): Position {
  return current.line.positions[current.cursor];
}

/** The moves that led to the position on the board. */
export function movesMade({ current }: Play): Move[] {
  return current.line.moves.slice(0, current.cursor);
}

/** How the game stands on the board. */
export function currentOutcome(play: Play): Outcome {
  return outcomeOf(play.puzzle.rules, positionOf(play));
}

/** The same game with changes to its screen. */
export function withScreen(play: Play, changes: Partial<Screen>): Play {
  return { ...play, screen: { ...play.screen, ...changes } };
}

/** The same game with changes to what is known of the try on the board. */
export function withMarks(play: Play, marks: Partial<TryState>): Play {
  return { ...play, current: { ...play.current, ...marks } };
}

/** The same game, marked as helped. */
export function withHelp(play: Play): Play {
  return play.current.helped ? play : withMarks(play, { helped: true });
}

/** The game after another page showed a winning move at `time`. A win on the board stays unaided. */
export function withHelpSeen(play: Play, time: number): Play {
  const { studiedAt = time, helpedAt = time } = play.current;
  if (currentOutcome(play) === 'won') return withMarks(play, { studiedAt });
  return withMarks(play, { helped: true, helpedAt, studiedAt: undefined });
}

/** The same game with a new message. */
export function withMessage(play: Play, message: Message): Play {
  return withScreen(play, { message, refused: false });
}

/** The same game with the reason that nothing happened. */
export function withRefusal(play: Play, message: Message): Play {
  return withScreen(play, { message, refused: true });
}

/** What to say if the game can go on, but is plainly lost, as when the centre tile has moved. */
export function deadEndOf(play: Play): Message | undefined {
  const message = backendOf(play.puzzle).deadEnd?.(play.puzzle, positionOf(play));
  return message && currentOutcome(play) === 'playing' ? message : undefined;
}

/** What there is to say when nothing has happened: what to do, or how the game ended. */
export function defaultMessage(play: Play): Message {
  const backend = backendOf(play.puzzle);
  return currentOutcome(play) === 'playing'
    ? (deadEndOf(play) ?? backend.instruction(play.puzzle))
    : backend.ending(play.puzzle, positionOf(play));
}

/** Shows `message` while the game goes on, and the game's ending or dead end once it has one. */
export function withMessageOrEnding(play: Play, message: Message): Play {
  const goesOn = currentOutcome(play) === 'playing' && !deadEndOf(play);
  return withMessage(play, goesOn ? message : defaultMessage(play));
}
