/**
 * The score and the stars of a finished game.
 * @module
 */
import { countTurns } from '../core/line';
import { countLeft } from '../core/rules';
import type { Par, Score } from '../core/score';
import { gameOf, GAMES } from '../games';
import type { GameName } from '../games/names';
import { currentOutcome, movesMade, type Play, positionOf } from './play';

/** What a game can earn. */
export type Stars = 0 | 1 | 2 | 3;

/** The score of the position on the board. */
export function scoreOf(play: Play): Score {
  const { puzzle, current } = play;
  const position = positionOf(play);
  const won = currentOutcome(play) === 'won';
  return {
    won,
    left: countLeft(puzzle.rules, position),
    turns: countTurns(puzzle.rules, movesMade(play)),
    helped: current.helped,
    tookBack: current.tookBack,
    centred: won && (gameOf(puzzle).isCentred?.(puzzle, position) ?? false),
    lessons: won && current.lesson ? [current.lesson] : undefined,
  };
}

/** One star for a win, two for a win without help, and three if that is perfect too. */
export function starsOf(game: GameName, score: Score | undefined, par?: Par): Stars {
  if (!score?.won) return 0;
  if (score.helped) return 1;
  return GAMES[game].isPerfect(score, par) ? 3 : 2;
}
