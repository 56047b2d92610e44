/**
 * How a finished game ended, and which of two endings is the better.
 * @module
 */
import { countPieces } from '../core/game';
import { countTurns } from '../core/line';
import { ENGLISH, ENGLISH_CENTRE } from '../games/pegs/board/named';
import { currentOutcome, movesMade, positionOf, type Play } from './play';

/** How a finished game ended. */
export interface Score {
  won: boolean;
  /** The pieces left. */
  left: number;
  turns: number;
  helped: boolean;
  tookBack: boolean;
  /** A win with the last peg in the middle of the English board. */
  centred: boolean;
}

/** The score of the position on the board. */
export function scoreOf(play: Play): Score {
  const { puzzle, current } = play;
  const position = positionOf(play);
  const won = currentOutcome(play) === 'won';
  const left = countPieces(position);
  const isEnglish = puzzle.game === 'pegs' && puzzle.board.id === ENGLISH.id;
  return {
    won,
    left,
    turns: countTurns(puzzle.rules, movesMade(play)),
    helped: current.helped,
    tookBack: current.tookBack,
    centred: won && left === 1 && isEnglish && position[ENGLISH_CENTRE - 1] === 1,
  };
}

/** A win counts first, then fewer pieces, no help, fewer turns, the centre, and no taking back. */
export function isBetter(score: Score, than: Score): boolean {
  const lead =
    +score.won - +than.won ||
    than.left - score.left ||
    +than.helped - +score.helped ||
    than.turns - score.turns ||
    +score.centred - +than.centred ||
    +than.tookBack - +score.tookBack;
  return lead > 0;
}
