/**
 * What a click, a drag, a direction or typed text does to a game.
 * @module
 */
import type { ParsedMoves } from '../core/backend';
import { formatMoves, parseLine, playMoves } from '../core/line';
import type { Message } from '../core/message';
import { refuse, type Result } from '../core/result';
import { isSameMove, type Move, movesFrom, type Position } from '../core/rules';
import { backendOf, quizOf } from '../games';
import { withWrongAnswer } from './effort';
import {
  BLANK_SCREEN,
  currentOutcome,
  defaultMessage,
  movesMade,
  type Play,
  positionOf,
  withMarks,
  withMessage,
  withMessageOrEnding,
  withRefusal,
  withScreen,
} from './play';
import { restart } from './tries';
import { withLine } from './variations';

/** This is enough for the longest game, written out in prose. */
const MAX_TEXT_LENGTH = 8000;

/** How much of refused text is saved for the box. */
const MAX_SAVED_LENGTH = 2000;

/** Plays moves, or says why not. Any that were left to redo become a variation. */
function playLegalMoves(play: Play, moves: readonly Move[], numbering?: Message): Play {
  const { puzzle, current, screen } = play;
  const added = playMoves(puzzle.rules, positionOf(play), moves);
  if (!added.ok) return withRefusal(play, added.reason);
  const { positions } = added.value;
  const count = moves.length;
  const last = moves[moves.length - 1];
  const goesOn =
    puzzle.rules.chains && movesFrom(puzzle.rules, positions[count], last.to).length > 0;
  const followsPlan = moves.every((move, index) => isSameMove(move, screen.plan[index]));
  const line = {
    moves: [...movesMade(play), ...moves],
    positions: [...current.line.positions.slice(0, current.cursor), ...positions],
  };
  const answered = current.answered && Math.min(current.answered, current.cursor);
  const played: Message =
    count === 1
      ? backendOf(puzzle).played(positions[0], last)
      : { kind: 'play.playedMany', game: puzzle.game, count };
  const next = withMessageOrEnding(
    {
      ...play,
      current: { ...withLine(current, line), copied: false, answered },
      screen: {
        ...BLANK_SCREEN,
        selected: goesOn ? last.to : 0,
        autoSelected: goesOn,
        plan: followsPlan ? screen.plan.slice(count) : [],
        lostAt: (screen.lostAt ?? Infinity) <= current.cursor ? screen.lostAt : undefined,
      },
    },
    (goesOn && backendOf(puzzle).canMoveAgain?.(played)) || played,
  );
  const first = next.screen.message;
  return numbering
    ? withMessage(next, { kind: 'play.twoSentences', first, second: numbering })
    : next;
}

/** Plays moves. In a quiz, it asks the question about one legal move instead. */
function makeMoves(play: Play, moves: readonly Move[], numbering?: Message): Play {
  const played = playLegalMoves(play, moves, numbering);
  const quiz = quizOf(play.puzzle);
  if (!quiz || played.screen.refused) return played;
  if (moves.length > 1) return withRefusal(play, quiz.oneAtATime);
  const [asking] = moves;
  const asked = withScreen(play, { asking, selected: asking.from, autoSelected: false, typed: '' });
  return withMessage(asked, quiz.question(positionOf(play), asking));
}

/** How many times in a row the player has given a wrong answer for this move. */
export function missesOf({ screen: { missed } }: Play, move: Move): number {
  return missed?.move === formatMoves([move]) ? missed.count : 0;
}

function withMiss(play: Play, move: Move): Play {
  const missed = { move: formatMoves([move]), count: missesOf(play, move) + 1 };
  return withScreen(play, { missed });
}

/** Plays a move if `text` is the right answer for it. A wrong answer is counted, and the question stays. */
export function answer(
  play: Play,
  text: string,
  move: Move | undefined = play.screen.asking,
): Play {
  const { quiz } = backendOf(play.puzzle);
  if (!quiz || !move) return quiz ? withRefusal(play, quiz.noQuestion) : play;
  const played = playLegalMoves(play, [move]);
  if (played.screen.refused) return played;
  const correction = quiz.correction(text, positionOf(played), move);
  const asked = withScreen(play, { asking: move, selected: move.from });
  if (!correction.ok) return withRefusal(asked, correction.reason);
  if (correction.value)
    return withMessage(withWrongAnswer(withMiss(asked, move)), correction.value);
  const { answered = 0, cursor } = played.current;
  return answered === cursor - 1 ? withMarks(played, { answered: cursor }) : played;
}

function select(play: Play, cell: number): Play {
  const position = positionOf(play);
  const moves = movesFrom(play.puzzle.rules, position, cell);
  const message = backendOf(play.puzzle).selected(position, cell, moves);
  return withMessage(
    withScreen(play, { selected: cell, autoSelected: false, asking: undefined }),
    message,
  );
}

/** Deselects the selected piece. */
export function deselect(play: Play): Play {
  if (!play.screen.selected) return play;
  const instruction = backendOf(play.puzzle).instruction(play.puzzle);
  const freed = withScreen(play, { selected: 0, autoSelected: false, asking: undefined });
  return withMessageOrEnding(freed, { kind: 'play.letGo', instruction });
}

/** Runs `act`, unless the game is over, in which case only its ending is shown. */
function whilePlaying(play: Play, act: () => Play): Play {
  return currentOutcome(play) === 'playing' ? act() : withMessage(play, defaultMessage(play));
}

/** Selects, deselects or moves, as a click on a cell does. */
export function click(play: Play, cell: number): Play {
  const { selected, autoSelected, hint } = play.screen;
  return whilePlaying(play, () => {
    const move = { from: selected || cell, to: cell };
    const { rules } = play.puzzle;
    const position = positionOf(play);
    // The board marks every legal target, so a click on one always moves.
    if (!position[cell - 1] || rules.apply(position, move).ok) return makeMoves(play, [move]);
    // A click on the hinted piece is the first half of the hinted move, whatever was selected.
    if (!selected || autoSelected || cell === hint?.from) return select(play, cell);
    if (cell === selected) return deselect(play);
    if (!rules.reaches(move)) return select(play, cell);
    // The refused piece is selected instead, unless a click back on the first would then move it.
    const canMoveBack = rules.apply(position, { from: cell, to: selected }).ok;
    return withScreen(makeMoves(play, [move]), { selected: canMoveBack ? selected : cell });
  });
}

/** Selects the piece on `cell`, whatever was selected before, and goes on with `act`. */
function grab(play: Play, cell: number, act: (play: Play) => Play): Play {
  return whilePlaying(play, () => {
    if (!positionOf(play)[cell - 1]) return makeMoves(play, [{ from: cell, to: cell }]);
    const next = act(select(play, cell));
    // The player did not mean to leave it selected, so a tap on another piece is not refused for it.
    return next.screen.refused ? withScreen(next, { autoSelected: true }) : next;
  });
}

/** Drags a piece to another cell. Dropped on its own cell, it stays selected. */
export function drag(play: Play, from: number, to: number): Play {
  return grab(play, from, (held) => (to === from ? held : makeMoves(held, [{ from, to }])));
}

/** Moves the piece on `from`, or else the selected piece, in the direction that `text` names. */
export function moveInDirection(play: Play, text: string, from?: number): Play {
  if (from) return grab(play, from, (held) => moveInDirection(held, text));
  return whilePlaying(play, () => {
    const move = backendOf(play.puzzle).parseDirection?.(play.screen.selected, text);
    if (!move) return play;
    return move.ok ? makeMoves(play, [move.value]) : withRefusal(play, move.reason);
  });
}

/** Plays all of the typed moves, or none of them. `english` is the text that the parser reads. */
export function playTyped(play: Play, text: string, english: string = text): Play {
  // A text box drops line breaks, which would run two turns together.
  const typed = text.slice(0, MAX_SAVED_LENGTH).replace(/[\r\n]+/g, ' ');
  const kept = withScreen(play, { typed });
  if (text.length > MAX_TEXT_LENGTH) return withRefusal(kept, { kind: 'play.tooLong' });
  const { puzzle } = play;
  const parse = (position: Position): Result<ParsedMoves> =>
    backendOf(puzzle).parseMoves(puzzle, position, english, text);
  const read =
    currentOutcome(play) === 'playing'
      ? parse(positionOf(play))
      : refuse({ kind: 'play.overNothingPlayed' });
  if (read.ok) return makeMoves(play, read.value.moves, read.value.numbering);
  const whole = play.current.cursor ? parse(puzzle.start) : read;
  // A single move that is legal only at the start is probably a typing error, not a pasted game.
  const line = whole.ok && whole.value.moves.length > 1 && formatMoves(whole.value.moves);
  const isNew = line && !quizOf(puzzle) && line !== formatMoves(movesMade(play));
  return withRefusal(kept, isNew ? { kind: 'play.fitsStart', line } : read.reason);
}

/** Puts the game among the earlier tries, and plays the encoded moves from the start. */
export function playFromStart(play: Play, encoded: string): Play {
  const line = parseLine(play.puzzle.rules, play.puzzle.start, encoded);
  if (!line.ok) return withRefusal(play, line.reason);
  if (!encoded) return withRefusal(play, { kind: 'address.damagedMoves' });
  const quiz = quizOf(play.puzzle);
  if (quiz) return withRefusal(play, quiz.oneAtATime);
  // If the button is pressed twice, keep the try that the first press made on the board.
  if (encoded === formatMoves(movesMade(play))) return play;
  return makeMoves(restart(play), line.value.moves);
}
