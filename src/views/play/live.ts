/**
 * The part of the play page that a press can change. The page's script runs this too, so it imports
 * no packs, no solver and nothing of Node's.
 * @module
 */
import { isKnownLost, isThinking } from '../../engine/coach/hints';
import type { Message } from '../../engine/core/message';
import type { Move, Position } from '../../engine/core/rules';
import { backendOf } from '../../engine/games';
import {
  deadEndOf,
  defaultMessage,
  movesMade,
  type Play,
  positionOf,
} from '../../engine/play/play';
import { formatOrigin, originOf } from '../../engine/play/press';
import { asksResults } from '../../engine/play/quiz';
import { skipsAnswers } from '../../engine/play/score';
import { writeMoves } from '../../engine/play/write';
import { boardView, type BoardView } from '../board/board';
import type { Arrow } from '../board/scene';
import { liveViewOf } from '../games/live';
import { usesCoordinates } from '../language/cells';
import { lessonPanel } from '../lessons/panel';
import { type Link, playUrl, replayUrl } from '../links';
import { nextUrl } from '../next/links';
import { headingView, type HeadingView } from '../parts/heading';
import { messageView, type MessageView, uniqueId } from '../parts/message';
import { moveList, type MoveList } from '../parts/moves';
import { template, type Viewer } from '../viewer';
import { skipHtml } from '../next/skip';
import { type DailyView, dailyView } from './daily';
import { endingView, type EndingView } from './ending';
import type { PlayPageData } from './page-data';
import { type VariationView, variationViews } from './variations';

/** HTML in the fold that only a whole page brings. A press leaves it as it is. */
export interface FixedParts {
  tries: string;
  extras: string;
}

const render = template<{
  posting: string;
  restartLabel: string;
  typingLabel: string;
  heading: HeadingView;
  board: BoardView;
  gameControls: string;
  message: MessageView;
  warning: string | undefined;
  daily: DailyView | undefined;
  /** HTML for the places of the lesson, the group's task, the tip, and the coach if it is on. */
  slots: Record<'lesson' | 'task' | 'tip' | 'verdict' | 'mistakeLoader', string>;
  /** HTML of Easier, Skip and Harder. They are in view until the first move, and then in the fold. */
  skip: { html: string; isInView: boolean };
  ending: EndingView | undefined;
  welcome: Link | undefined;
  isFoldOpen: boolean;
  fixed: FixedParts;
  /** The switch of the game's quiz, if it has one. Set work keeps it on. */
  quiz: { isOn: boolean; isSet: boolean } | undefined;
  /** The game is plainly lost though moves are left, so Take Back is the main button. */
  isDeadEnd: boolean;
  canUndo: boolean;
  canRedo: boolean;
  canResume: boolean;
  canRescue: boolean;
  canSearchLonger: boolean;
  shareUrl: string;
  /** The player has been told that the game is lost. */
  canAskWhy: boolean;
  canEdit: boolean;
  /** Typed moves that were refused. */
  typed: string;
  /** Those moves, encoded, if they can be played from the start. */
  offeredLine: string | undefined;
  example: string;
  moves: MoveList;
  variations: VariationView[];
  /** The moves made, as text to copy. */
  written: string;
  legal: string[];
}>('play/live');

const renderPosting = template<{ url: string; origin: string }>('play/posting');

/** The rest of the opening tag of a game's form, with the hidden fields that say where it was pressed. */
export function postingHtml(viewer: Viewer, play: Play): string {
  const origin = formatOrigin(originOf(play, uniqueId() + uniqueId(), viewer.preferences.coach));
  return renderPosting(viewer, { url: playUrl(play.puzzle), origin });
}

/** What the coach says until the server has answered. */
function awaitedVerdictHtml(viewer: Viewer, isOffline?: boolean): string {
  return viewer.partial('parts/verdict', {
    verdict: isOffline ? 'unknown' : 'pending',
    text: isOffline && viewer.t('offline.needsConnection'),
  });
}

function messageOf(viewer: Viewer, play: Play, startWarning?: Message): MessageView {
  const { puzzle, screen } = play;
  const isFresh = !screen.message || screen.message.kind === 'play.newGame';
  const warning = isFresh ? startWarning : undefined;
  const message = warning ?? screen.message;
  const text = (message && viewer.say(message, puzzle)) || viewer.say(defaultMessage(play), puzzle);
  return messageView(text, screen.refused || warning !== undefined);
}

/** The arrow of the move whose result is asked for, or else that of the hint. */
function arrowsOf({ screen: { asking, hint } }: Play): Arrow[] | undefined {
  if (asking) return [{ kind: 'played', move: asking }];
  return hint && [{ kind: 'hint', move: hint }];
}

/**
 * The front page's main button during its game. It leads a newcomer to a small puzzle, and anyone
 * else who has not begun the game to `/today`.
 */
function welcomeOf({ t }: Viewer, { play, facts }: PlayPageData): Link | undefined {
  if (facts.isNewcomer) return { name: t('more.welcome'), url: nextUrl(play.puzzle.game) };
  const isUnplayed = !play.current.line.moves.length && !play.earlier.length;
  return facts.isHome && isUnplayed ? { name: t('library.dailies'), url: '/today' } : undefined;
}

/** The live part of the play page. The page's other forms must have the same `posting`. */
export function liveHtml(
  viewer: Viewer,
  data: PlayPageData,
  posting: string = postingHtml(viewer, data.play),
  fixed: FixedParts = { tries: '', extras: '' },
): string {
  const { play, facts, notes, motion, isUnsaved } = data;
  const { puzzle, current, screen } = play;
  const backend = backendOf(puzzle);
  const position = positionOf(play);
  const made = movesMade(play);
  const isCoachOn = viewer.preferences.coach;
  const coach = isCoachOn ? notes.coach : undefined;
  const lesson = facts.lesson && lessonPanel(viewer, facts.lesson, play, notes.lesson);
  const daily = dailyView(viewer, data);
  const heading = headingView(viewer, puzzle, position, facts.caption);
  const name = (from: Position, move: Move): string =>
    viewer.say(backend.nameTurn(from, [move]), puzzle);
  const isSkipping = heading.outcome === 'playing' && skipsAnswers(play);
  const message = messageOf(viewer, play, facts.startWarning);
  const [example] = puzzle.rules.moves(puzzle.start);
  return render(viewer, {
    posting,
    restartLabel: viewer.t(`restart.${puzzle.game}`),
    typingLabel: viewer.t(`typing.${puzzle.game}`),
    heading: { ...heading, status: lesson?.status ?? heading.status, par: facts.par },
    board: boardView(viewer, puzzle, position, {
      ...lesson?.scene,
      grade: facts.grade,
      targets: coach?.targets,
      selected: screen.selected,
      arrows: arrowsOf(play) ?? lesson?.scene.arrows,
      motion,
      isUnsaved,
    }),
    gameControls: liveViewOf(puzzle).controls?.(viewer, play, posting) ?? '',
    message: { ...message, note: data.footnote, id: data.messageId ?? message.id },
    warning: notes.warning ?? (isSkipping ? viewer.t('play.skippedAnswer') : daily?.warning),
    daily,
    slots: {
      lesson: lesson?.html ?? '',
      task: facts.task ?? '',
      tip: (heading.outcome === 'playing' ? facts.tip : notes.tip) ?? '',
      verdict: isCoachOn ? (coach?.verdict ?? awaitedVerdictHtml(viewer, data.isOffline)) : '',
      mistakeLoader: notes.mistakeLoader ?? '',
    },
    skip: { html: skipHtml(viewer, puzzle), isInView: !current.cursor && !screen.asking },
    ending: endingView(viewer, data, daily),
    welcome: heading.outcome === 'playing' ? welcomeOf(viewer, data) : undefined,
    isFoldOpen: data.isFoldOpen ?? false,
    fixed,
    quiz: backend.quiz && {
      isOn: asksResults(puzzle, viewer.preferences),
      isSet: !!play.mustAnswer,
    },
    isDeadEnd: !!deadEndOf(play) && !notes.lesson?.fault,
    canUndo: current.cursor > 0,
    canRedo: current.cursor < current.line.moves.length,
    canResume: play.earlier.length > 0,
    canRescue: current.cursor > 0 && (coach?.isLost || isKnownLost(play)),
    canSearchLonger: isThinking(play),
    shareUrl: replayUrl(puzzle, made, made.length),
    canAskWhy: isKnownLost(play) || facts.startWarning !== undefined,
    canEdit: made.length > 0 && !!liveViewOf(puzzle).editsPositions,
    typed: screen.typed,
    offeredLine: typeof screen.message?.line === 'string' ? screen.message.line : undefined,
    example: example ? name(puzzle.start, example).toLowerCase() : '',
    moves: moveList(viewer, puzzle, current.line, current.cursor, notes.mistake),
    variations: variationViews(viewer, play),
    written: writeMoves(puzzle, made, usesCoordinates(viewer.preferences)),
    legal: puzzle.rules.moves(position).map((move) => name(position, move)),
  });
}
