/**
 * Finds the lesson that fits a mistake which a player keeps making.
 * @module
 */
import { backendOf } from '../games';
import { LESSON_STEPS, type LessonStep } from '../lessons/lessons';
import type { LostGame } from '../study/practice';

/** A mistake is repeated if it also lost one of this many games before. */
const EARLIER_GAMES = 3;

function lessonFor({ puzzle, line }: LostGame): string | undefined {
  return backendOf(puzzle).lessonFor(puzzle, line);
}

/** The steps of the lesson for the mistake that lost `game`, if it is a repeated one. `earlier` has the latest first. */
export function stepsForMistake(game: LostGame, earlier: readonly LostGame[]): LessonStep[] {
  const id = lessonFor(game);
  const recent = earlier.filter(({ puzzle }) => puzzle.game === game.puzzle.game);
  if (!recent.slice(0, EARLIER_GAMES).some((each) => lessonFor(each) === id)) return [];
  return LESSON_STEPS.filter(({ lesson }) => lesson.id === id);
}
