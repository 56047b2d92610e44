/**
 * The score and the stars of a finished game.
 * @module
 */
import { countTurns } from '../core/line';
import { countLeft } from '../core/rules';
import { isAided, type Par, PAR_EDITION, type Score } from '../core/score';
import { backendOf, BACKENDS } from '../games';
import type { GameName } from '../games/names';
import { currentOutcome, movesMade, type Play, positionOf } from './play';

/** What a game can earn. */
export type Stars = 0 | 1 | 2 | 3;

/** Whether a move on the board was made without the answer that the player's set work asks for. */
export function skipsAnswers({
  mustAnswer,
  current: { answered = 0, cursor },
}: Play): true | undefined {
  return (mustAnswer && answered < cursor) || undefined;
}

/** The score of the position on the board. Every page, table and file shows what this gives. */
export function scoreOf(play: Play): Score {
  const { puzzle, current } = play;
  const position = positionOf(play);
  const won = currentOutcome(play) === 'won';
  return {
    won,
    left: countLeft(puzzle.rules, position),
    turns: countTurns(puzzle.rules, movesMade(play)),
    helped: current.helped,
    unanswered: skipsAnswers(play),
    imported: current.imported,
    tookBack: current.tookBack,
    centred: won && (backendOf(puzzle).isCentred?.(puzzle, position) ?? false),
    lessons: won && current.lesson ? [current.lesson] : undefined,
    edition: PAR_EDITION,
  };
}

/** One star for a win, two for a win without help, and three if that is perfect too. */
export function starsOf(game: GameName, score: Score | undefined, par?: Par): Stars {
  if (!score?.won) return 0;
  if (isAided(score)) return 1;
  return BACKENDS[game].isPerfect(score, par) ? 3 : 2;
}
