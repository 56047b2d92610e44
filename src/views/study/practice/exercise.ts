/**
 * The study board in practice: the position before a losing move, where the player looks for a
 * better one.
 *
 * @module
 */
import { betterMove, type Review, reviewMessage } from '../../../engine/coach/review';
import type { Verdict } from '../../../engine/core/analysis';
import type { Message } from '../../../engine/core/message';
import { isSameMove, type Move } from '../../../engine/core/rules';
import { backendOf } from '../../../engine/games';
import { currentOutcome, movesMade, positionOf } from '../../../engine/play/play';
import { hasYetToWin, type StudyBoard } from '../../../engine/study/board';
import type { LostGame } from '../../../engine/study/practice';
import { type Link, replayUrl } from '../../links';
import { puzzleName } from '../../names';
import { joinNotes, template, type Viewer } from '../../viewer';
import { postingTo, studyHtml, type StudyPage, takeOverCost, withSelection } from '../board';
import { exerciseUrl } from './list';

/** A lost game, and what the player has just tried in it. */
export interface Exercise {
  /** Its line is the lost game, and its cursor is before the mistake. */
  board: StudyBoard;
  /** Missing if the solver failed. */
  review?: Review;
  /** The move that was tried, and the verdict after it. */
  move?: Move;
  verdict?: Verdict;
  showsAnswer: boolean;
}

/**
 * `find` waits for a move, which is then `right`, `wrong`, the `same` as in the game, or of `unknown`
 * worth. The answer can be `shown` instead. `none` is a game whose mistake is not proved.
 */
type Feedback = 'find' | 'right' | 'wrong' | 'same' | 'unknown' | 'shown' | 'none';

const render = template<{
  posting: string;
  /** The player has still to find a move. */
  isOpen: boolean;
  onward: Link;
  /** Takes the game over after the move that keeps the win. */
  playOnUrl: string | undefined;
  cost: string;
}>('study/practice/exercise');

function feedbackOn({ board, move, verdict, showsAnswer }: Exercise): Feedback {
  if (showsAnswer) return 'shown';
  if (!move) return 'find';
  if (verdict !== 'lost') return verdict === 'winnable' ? 'right' : 'unknown';
  return isSameMove(move, board.current.line.moves[board.current.cursor]) ? 'same' : 'wrong';
}

function messageOf({ board, review }: Exercise, feedback: Feedback, move?: Move): Message {
  const { puzzle, current } = board;
  const name = move && backendOf(puzzle).nameTurn(positionOf(board), [move]);
  if (feedback === 'find') return { kind: 'practice.task' };
  if (feedback === 'shown') return { kind: 'review.better', move: name };
  if (feedback !== 'none') return { kind: `practice.${feedback}`, move: name };
  if (review?.winnable?.cursor !== current.line.moves.length)
    return reviewMessage(puzzle, current.line, review);
  return { kind: currentOutcome(board) === 'won' ? 'verdict.won' : 'verdict.winnable' };
}

/** `/GAME/practice`. `next` is the viewer's next lost game. */
export function exercisePage(viewer: Viewer, exercise: Exercise, next?: LostGame): StudyPage {
  const { t } = viewer;
  const { board } = exercise;
  const { puzzle, current } = board;
  const better = betterMove(puzzle, current.line, exercise.review);
  const feedback = better ? feedbackOn(exercise) : 'none';
  const move = feedback === 'shown' ? better?.move : exercise.move;
  const answer = feedback === 'shown' || feedback === 'right' ? move : undefined;
  const isOpen = feedback !== 'none' && !answer;
  const url = exerciseUrl({ puzzle, line: current.line });
  const live = studyHtml(viewer, board, {
    name: t('practice.title'),
    postUrl: better && url,
    scene: { arrows: move && [{ kind: answer ? 'better' : 'played', move }] },
    message: messageOf(exercise, feedback, move),
    isBad: feedback === 'wrong' || feedback === 'same',
    note: feedback === 'find' && hasYetToWin(board) ? t('study.isHelp') : undefined,
    controls: render(viewer, {
      posting: postingTo(viewer, url),
      isOpen,
      onward: next
        ? { name: t('practice.next'), url: exerciseUrl(next) }
        : { name: t('practice.all'), url: '/practice' },
      playOnUrl: answer && replayUrl(puzzle, [...movesMade(board), answer], current.cursor + 1),
      cost: takeOverCost(viewer, board),
    }),
  });
  const tried = move && `${url}&selected=${move.from}&cell=${move.to}`;
  const path = feedback === 'shown' ? `${url}&answer=show` : (tried ?? withSelection(url, board));
  const title = joinNotes(t('practice.title'), puzzleName(viewer, puzzle));
  return { title, path, live, puzzle, section: 'learn' };
}
