/**
 * Keeps a lesson's tries apart from the player's own. A step shares its saved game with every other
 * address of the same puzzle, so each try notes the step that it was played in.
 *
 * @module
 */
import { currentOutcome, newPlay, type Play, withMarks } from '../play/play';
import { tryInOpenStep, withTryOnBoard, unpackTry } from '../play/tries';
import { lessonStepOf } from './lessons';

/**
 * The game as its puzzle's address opens it. If it was last played at another address and the try
 * on the board belongs there, that is put away for the latest one that belongs here, or for a new one.
 */
export function openAtAddress(saved: Play, wasElsewhere: boolean = false): Play {
  const { puzzle, current, earlier } = saved;
  const step = lessonStepOf(puzzle);
  const play = { ...saved, lesson: step && { id: step.id, isGuided: !step.alone } };
  const stays = !wasElsewhere || current.lesson === step?.id;
  const own = earlier.find(({ lesson }) => lesson === step?.id);
  const next = stays ? current : own ? unpackTry(puzzle, own) : newPlay(puzzle).current;
  const opened = stays
    ? { ...play, current: tryInOpenStep(play, next) }
    : withTryOnBoard(play, next);
  // Format 3 saved guidance as help. Its wins keep their stars, and its other tries lose the mark.
  const isOld = play.lesson?.isGuided && next.helped && !next.guided;
  return isOld && currentOutcome(opened) !== 'won' ? withMarks(opened, { helped: false }) : opened;
}
