/**
 * The player's own setting for a game's quiz: "Work out the sums yourself".
 *
 * The setting is a preference, so it is in no address and no link. A puzzle's own `sums=ask`, which
 * set work has, turns the quiz on whatever the setting says.
 *
 * @module
 */
import { type Puzzle, unlabelled } from '../core/puzzle';
import { backendOf, quizOf } from '../games';
import { type Play, withMessage, withRefusal, withScreen } from './play';
import type { Preferences } from './preferences';

/** Whether a player with these preferences is asked for the result of each move of the puzzle. */
export function asksResults(puzzle: Puzzle, { sums }: Preferences): boolean {
  return !!(sums ? backendOf(puzzle).quiz : quizOf(puzzle));
}

/** Runs `act` as if the puzzle's address had turned the quiz on. */
export function inQuiz(play: Play, act: (play: Play) => Play): Play {
  const { puzzle } = play;
  return { ...act({ ...play, puzzle: { ...puzzle, sums: 'ask' } }), puzzle };
}

/** The game after the switch is pressed. Turning it off also takes `sums=ask` out of the address, except in set work. */
export function switchQuiz(play: Play, isOn: boolean): Play {
  const { quiz } = backendOf(play.puzzle);
  if (!quiz) return play;
  if (isOn) return withMessage(play, quiz.switched.on);
  if (play.mustAnswer) return withRefusal(play, quiz.switched.set);
  const puzzle = unlabelled(play.puzzle, 'sums');
  return withMessage(withScreen({ ...play, puzzle }, { asking: undefined }), quiz.switched.off);
}
