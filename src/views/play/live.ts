/**
 * The part of the play page that a click can change.
 * @module
 */
import type { CoachAdvice } from '../../engine/coach/advice';
import { isKnownLost, isThinking } from '../../engine/coach/hints';
import { countPieces } from '../../engine/core/game';
import type { Message } from '../../engine/core/message';
import type { Puzzle } from '../../engine/core/puzzle';
import { gameOf } from '../../engine/games';
import { DIRECTIONS, neighbour, sumOf } from '../../engine/games/tiles/grid';
import type { Listing, Par } from '../../engine/packs/packs';
import { defaultMessage, movesMade, positionOf, type Play } from '../../engine/play/play';
import { writeMoves } from '../../engine/play/write';
import { boardView, preview, type BoardView, type Scene } from '../board/board';
import { motionBetween } from '../board/motion';
import { playUrl, replayUrl } from '../links';
import { headingView, puzzleName, shortPuzzleName, type HeadingView } from '../parts/heading';
import { messageView, type LoaderView, type MessageView } from '../parts/message';
import { moveList, type MoveList } from '../parts/moves';
import { verdictView, type VerdictView } from '../parts/verdict';
import { template, type Viewer } from '../viewer';
import { endingView, type EndingView } from './ending';
import { mistakeLoader } from './follow-up';

/** A link with its words. */
export interface Link {
  name: string;
  url: string;
}

/** All that is known about a game besides the game itself. */
export interface Surroundings {
  /** What the page's forms carry, to tell which state they were pressed in. */
  stamp: string;
  /** The game before this press. */
  before?: Play;
  /** With the coach on. */
  outlook?: CoachAdvice;
  wasLong?: boolean;
  /** The move that lost the game; or else how many moves are known to have lost it. */
  mistake?: number;
  lostBy?: number;
  /** Tiles, at the start: every value that the grid can end on. */
  finals?: readonly number[];
  par?: Par;
  /** After a win: the listed puzzle to go on to. */
  next?: Listing;
  /** The unfinished game that a move here would push out. */
  atRisk?: Puzzle;
  lesson?: { panel: string; scene: Scene; onward: Link };
  /** Markup about the daily puzzle. */
  dailyPanel?: string;
}

interface DirectionView {
  name: string;
  sign: string;
  /** What the move would work out, if it is valid. */
  sum?: string;
}

interface LiveView {
  url: string;
  stamp: string;
  game: string;
  heading: HeadingView;
  board: BoardView;
  directions?: DirectionView[];
  message: MessageView;
  warning?: string;
  lessonPanel?: string;
  dailyPanel?: string;
  ending?: EndingView;
  canUndo: boolean;
  canRedo: boolean;
  canResume: boolean;
  canRescue: boolean;
  canThink: boolean;
  verdict?: VerdictView;
  shareUrl: string;
  typed: string;
  example?: string;
  moves: MoveList;
  mistakeLoader?: LoaderView;
  written: string;
  legal: string[];
}

const render = template<LiveView>('play/live');

function directionViews(play: Play): DirectionView[] {
  const position = positionOf(play);
  const from = play.screen.selected;
  return DIRECTIONS.map((direction) => {
    const move = { from, to: neighbour(from, direction) };
    const isValid = play.puzzle.rules.apply(position, move).ok;
    const sum = isValid ? preview(sumOf(position, move)) : undefined;
    return { name: direction.name, sign: direction.sign, sum };
  });
}

/** Why a grid is not worth starting, if it is not. */
function hopeless(puzzle: Puzzle, finals?: readonly number[]): Message | undefined {
  if (puzzle.game !== 'tiles' || !finals) return undefined;
  if (!finals.length) return { kind: 'tiles.hopeless' };
  const { target = finals[0] } = puzzle;
  return finals.includes(target)
    ? undefined
    : { kind: 'tiles.hopelessTarget', target: `${target}` };
}

function messageOf(viewer: Viewer, play: Play, { finals }: Surroundings): MessageView {
  const { puzzle, screen } = play;
  const isFresh = !screen.message || screen.message.kind === 'play.newGame';
  const warning = isFresh ? hopeless(puzzle, finals) : undefined;
  const fact = warning ?? screen.message;
  const text = (fact && viewer.say(fact, puzzle)) || viewer.say(defaultMessage(play), puzzle);
  return messageView(text, screen.refused || warning !== undefined);
}

/** The live part of the play page. */
export function liveHtml(viewer: Viewer, play: Play, around: Surroundings): string {
  const { puzzle, current, screen } = play;
  const { outlook, before, lesson, atRisk, lostBy } = around;
  const { selected, hint } = screen;
  const position = positionOf(play);
  const made = movesMade(play);
  const game = gameOf(puzzle);
  const heading = headingView(viewer, puzzle, position, shortPuzzleName(viewer, puzzle));
  // A lesson asks for a win, so two pegs left are not excellent.
  if (lesson && heading.outcome === 'lost' && puzzle.game === 'pegs') {
    heading.status = viewer.t('pegs.goalMissed', { count: countPieces(position) });
  }
  const write = (moves: typeof made): string =>
    writeMoves(puzzle, moves, viewer.preferences.labels === 'coordinates');
  const question = { puzzle, moves: made, position, selected, wasLong: around.wasLong };
  return render(viewer, {
    url: playUrl(puzzle),
    stamp: around.stamp,
    game: puzzle.game,
    heading: { ...heading, par: around.par },
    board: boardView(viewer, puzzle, position, {
      ...lesson?.scene,
      selected,
      advice: outlook?.advice,
      marks: hint ? [{ kind: 'hint', move: hint }] : lesson?.scene.marks,
      motion: before && motionBetween(before, play),
    }),
    directions: puzzle.game === 'tiles' ? directionViews(play) : undefined,
    message: messageOf(viewer, play, around),
    warning: atRisk && viewer.t('play.atRisk', { name: puzzleName(viewer, atRisk) }),
    lessonPanel: lesson?.panel,
    dailyPanel: around.dailyPanel,
    ending: endingView(viewer, play, around),
    canUndo: current.cursor > 0,
    canRedo: current.cursor < current.line.moves.length,
    canResume: play.earlier.length > 0,
    canRescue: current.cursor > 0 && (isKnownLost(play) || outlook?.analysis?.verdict === 'lost'),
    canThink: isThinking(play),
    verdict: outlook && verdictView(viewer, question, outlook),
    shareUrl: replayUrl(puzzle, made, made.length),
    typed: screen.typed,
    example: write(puzzle.rules.moves(puzzle.start).slice(0, 1)),
    moves: moveList(viewer, puzzle, current.line, current.cursor, around.mistake),
    mistakeLoader: lostBy
      ? mistakeLoader(puzzle, current.line.moves.slice(0, lostBy), current.cursor)
      : undefined,
    written: write(made),
    legal: puzzle.rules
      .moves(position)
      .map((move) => viewer.say(game.nameTurn(position, [move]), puzzle)),
  });
}
