/**
 * Counts what a player has put into a puzzle, over all of their tries.
 *
 * @module
 */
import { countTurns } from '../core/line';
import type { Effort } from '../core/score';
import { backendOf } from '../games';
import type { Command } from './command';
import { movesMade, type Play, positionOf } from './play';

/** Merges two efforts, taking the larger of each count, and each flag that either has. */
export function mergeEfforts(own: Effort, other: Effort): Effort {
  return {
    tries: Math.max(own.tries, other.tries),
    takeBacks: Math.max(own.takeBacks, other.takeBacks),
    sawHelp: own.sawHelp || other.sawHelp,
    pasted: own.pasted || other.pasted,
    wrongAnswers: Math.max(own.wrongAnswers ?? 0, other.wrongAnswers ?? 0) || undefined,
  };
}

/** The game with one more wrong answer counted. */
export function withWrongAnswer({ effort, ...play }: Play): Play {
  return { ...play, effort: { ...effort, wrongAnswers: (effort.wrongAnswers ?? 0) + 1 } };
}

/** A calculation of the quiz, such as `6 + 3 = 9`, and the wrong answer that was given for it. */
export interface WrongAnswer {
  calculation: string;
  answer: string;
}

/** The wrong answer that led from `before` to `play`, if one did. The quiz's correction names it. */
export function wrongAnswerIn(before: Play, play: Play): WrongAnswer | undefined {
  const { asking, message } = play.screen;
  if (!asking || play.effort.wrongAnswers === before.effort.wrongAnswers) return undefined;
  const calculation = backendOf(play.puzzle).calculation?.(positionOf(play), asking);
  return calculation ? { calculation, answer: `${message?.answer}` } : undefined;
}

/**
 * Whether the moves from `first` on, which came in one text, are a pasted solution: several turns
 * that make up half of the game or more. Someone who plays by typing enters fewer at a time.
 */
function isPasted(play: Play, first: number): boolean {
  const { rules, start } = play.puzzle;
  const added = movesMade(play).slice(first);
  return countTurns(rules, added) > 1 && 2 * added.length >= rules.movesToGoal(start);
}

/** `play`, with the command that led to it from `before` counted. `moved` says that it made moves. */
export function withEffort(before: Play, play: Play, { type }: Command, moved: boolean): Play {
  const { line, cursor, copied } = before.current;
  const isFromStart = type === 'playFromStart';
  const beginsTry = moved && (isFromStart || copied || !line.moves.length);
  const takesBack = play.current.line === line && play.current.cursor < cursor;
  const { tries, takeBacks, sawHelp, pasted } = play.effort;
  const effort = {
    ...play.effort,
    tries: tries + +beginsTry,
    takeBacks: takeBacks + +takesBack,
    sawHelp: sawHelp || before.current.helped || play.current.helped,
    pasted: pasted || (moved && isPasted(play, isFromStart ? 0 : cursor)),
  };
  return { ...play, effort };
}
