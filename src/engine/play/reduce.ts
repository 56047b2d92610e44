/**
 * The one function that takes a game and a command to the next game, and to what must be recorded.
 * It decides what counts as a move, as help and as the win of a daily puzzle.
 * @module
 */
import { giveHint, giveSolution, noteLoss, rescue } from '../coach/hints';
import type { Verdict } from '../core/analysis';
import type { Position } from '../core/rules';
import type { Score } from '../core/score';
import { type DailyContext, type DailyWin, judgeDailyWin } from '../library/daily/play';
import type { Command } from './command';
import { withEffort, type WrongAnswer, wrongAnswerIn } from './effort';
import { goTo, redo, undo } from './history';
import { answer, click, deselect, drag, moveInDirection, playFromStart, playTyped } from './input';
import {
  currentOutcome,
  type Play,
  positionOf,
  withHelp,
  withHelpSeen,
  withMessage,
  withRefusal,
  withScreen,
} from './play';
import { inQuiz, switchQuiz } from './quiz';
import { scoreOf } from './score';
import { restart, restartIfBegun, resumeTry, takeOver } from './tries';
import { openVariation } from './variations';

/** What the play page knows when a command is given on it. */
export interface PageContext {
  /** The page on which the command was given showed the coach. */
  sawCoach: boolean;
  /** The player's setting, which another tab may have changed since. */
  isCoachOn: boolean;
  /** The player's setting asks them for the result of each move. */
  isQuizOn?: boolean;
  /** The verdict on a position, if it is known without a search. */
  knownVerdict(position: Position): Verdict | undefined;
  /** Present if the puzzle is a daily one. */
  daily?: DailyContext;
  /** In milliseconds since 1970. */
  now?: number;
}

/** The next game, and what is to be recorded besides it. */
export interface CommandResult {
  play: Play;
  /** The new value of the player's coach setting. */
  coach?: boolean;
  /** The new value of their setting for the quiz. */
  sums?: boolean;
  /** The score, if a move has just ended the game. */
  score?: Score;
  dailyWin?: DailyWin;
  wrongAnswer?: WrongAnswer;
}

const MOVE_TYPES: readonly Command['type'][] = [
  'click',
  'drag',
  'direction',
  'type',
  'answer',
  'playFromStart',
];

/** The game after a command, before the coach and the counts are brought up to date. */
function applyCommand(play: Play, command: Command, { sawCoach, now = 0 }: PageContext): Play {
  switch (command.type) {
    case 'click':
      return click(play, command.cell);
    case 'drag':
      return drag(play, command.from, command.to);
    case 'direction':
      return moveInDirection(play, command.direction, command.from);
    case 'type':
      return playTyped(play, command.text, command.english);
    case 'playFromStart':
      return playFromStart(play, command.line);
    case 'answer':
      return answer(play, command.text, command.move);
    case 'variation':
      return openVariation(play, command.id);
    case 'deselect':
      return deselect(play);
    case 'undo':
      return undo(play);
    case 'redo':
      return redo(play);
    case 'goTo':
      return goTo(play, command.cursor);
    case 'new':
      return restart(play);
    case 'resume':
      return resumeTry(play, command.id);
    case 'hint':
      return giveHint(play, command.analysis, command.afterLongSearch);
    case 'solution':
      return giveSolution(play, command.analysis);
    case 'rescue':
      return rescue(play, command.review);
    case 'takeOver':
      return takeOver(play, command.line, command.helped);
    case 'analyse':
    case 'why':
    case 'edit':
    case 'seeHelp':
      return withHelpSeen(play, now);
    case 'playFromEditor':
      return restartIfBegun(play);
    case 'solveInEditor':
      // Both the try that is put away and the new one count as helped.
      return withHelp(restartIfBegun(withHelp(play)));
    case 'coach':
      return withMessage(play, { kind: sawCoach ? 'coach.off' : 'coach.on' });
    case 'quiz':
      return switchQuiz(play, command.isOn);
    case 'solverFailed':
      return withMessage(play, { kind: 'verdict.failed' });
    case 'refuse':
      return withRefusal(play, command.reason);
    case 'quit':
      return play;
  }
}

/** Notes what the coach shows. That is help once a move is made or a piece is selected. */
function noteCoaching(play: Play, { knownVerdict }: PageContext): Play {
  const noted = noteLoss(play, knownVerdict(positionOf(play)));
  return play.current.cursor || play.screen.selected ? withHelp(noted) : noted;
}

/** The context of a command that is given away from the play page, where no coach is shown. */
export const NO_COACH: PageContext = {
  sawCoach: false,
  isCoachOn: false,
  knownVerdict: () => undefined,
};

/** Carries out a command. */
export function reduce(
  before: Play,
  command: Command,
  page: PageContext = NO_COACH,
): CommandResult {
  const { sawCoach, daily } = page;
  const wasCoached = sawCoach && currentOutcome(before) === 'playing';
  const isMove = MOVE_TYPES.includes(command.type);
  const coached = wasCoached ? noteCoaching(before, page) : before;
  const act = (each: Play): Play => applyCommand(each, command, page);
  let play = isMove && page.isQuizOn ? inQuiz(coached, act) : act(coached);
  const wrongAnswer = wrongAnswerIn(before, play);
  // Help that was seen after a win counts against the next try, and not against the win.
  const { studiedAt } = before.current;
  if (studiedAt !== undefined) play = withHelpSeen(play, studiedAt);

  const outcome = currentOutcome(play);
  const moved = isMove && play.current.line !== before.current.line;
  const coach = command.type === 'coach' ? !sawCoach : undefined;
  const leavesPage = command.type === 'quit' || command.type === 'solution';
  const showsCoach = (coach ?? page.isCoachOn) && outcome === 'playing' && !leavesPage;
  if (showsCoach || (sawCoach && moved)) play = noteCoaching(play, page);
  if (outcome === 'lost') play = noteLoss(play, 'lost');
  if (moved !== play.screen.moved) play = withScreen(play, { moved });
  play = withEffort(before, play, command, moved);

  const score = moved && outcome !== 'playing' ? scoreOf(play) : undefined;
  const sums = command.type === 'quiz' && !play.screen.refused ? command.isOn : undefined;
  return {
    play,
    coach,
    sums,
    score,
    wrongAnswer,
    dailyWin: daily && score?.won ? judgeDailyWin(daily) : undefined,
  };
}
