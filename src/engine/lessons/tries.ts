/**
 * Keeps a lesson's tries apart from the player's own. A step shares its saved game with every other
 * address of the same puzzle, so each try notes the step that it was played in.
 *
 * @module
 */
import { newPlay, withHelp, type Play } from '../play/play';
import { swapIn, unpackTry } from '../play/tries';
import { lessonStepOf } from './lessons';

/** Makes the try on the board belong to the address that it is shown at. A lesson's guidance is help. */
export function withLessonOfAddress(play: Play): Play {
  const step = lessonStepOf(play.puzzle);
  const lesson = step?.id;
  const marked =
    play.current.lesson === lesson ? play : { ...play, current: { ...play.current, lesson } };
  return step && !step.alone ? withHelp(marked) : marked;
}

/**
 * The game as its address opens it, after it was last played at another. If the try on the board
 * belongs elsewhere, it is put away for the latest one that belongs here, or for a new one.
 */
export function withTryOfAddress(play: Play): Play {
  const { puzzle, current, earlier } = play;
  const lesson = lessonStepOf(puzzle)?.id;
  if (current.lesson === lesson) return play;
  const own = earlier.find((each) => each.lesson === lesson);
  return swapIn(play, own ? unpackTry(puzzle, own) : newPlay(puzzle).current);
}
