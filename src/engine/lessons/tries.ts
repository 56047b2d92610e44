/**
 * Keeps a lesson's tries apart from the player's own. A step shares its saved game with every other
 * address of the same puzzle, so each try notes the step that it was played in.
 *
 * @module
 */
import { newPlay, type Play } from '../play/play';
import { asPlayedHere, swapIn, unpackTry } from '../play/tries';
import { lessonStepOf } from './lessons';

/**
 * The game as its puzzle's address opens it. If it was last played at another address and the try
 * on the board belongs there, that is put away for the latest one that belongs here, or for a new one.
 */
export function openAtAddress(saved: Play, wasElsewhere: boolean = false): Play {
  const { puzzle, current, earlier } = saved;
  const step = lessonStepOf(puzzle);
  const play = { ...saved, lesson: step && { id: step.id, isGuided: !step.alone } };
  if (!wasElsewhere || current.lesson === step?.id)
    return { ...play, current: asPlayedHere(play, current) };
  const own = earlier.find(({ lesson }) => lesson === step?.id);
  return swapIn(play, own ? unpackTry(puzzle, own) : newPlay(puzzle).current);
}
