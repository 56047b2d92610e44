/**
 * The part of the play page that a click can change. It renders from the game alone, and imports no
 * packs, no solver and nothing of Node's, so a browser could run it too.
 * @module
 */
import { isKnownLost, isThinking } from '../../engine/coach/hints';
import type { Message } from '../../engine/core/message';
import type { Move, Position } from '../../engine/core/rules';
import { gameOf } from '../../engine/games';
import { defaultMessage, movesMade, type Play, positionOf } from '../../engine/play/play';
import { writeMoves } from '../../engine/play/write';
import { boardView, type BoardView } from '../board/board';
import type { Motion } from '../board/motion';
import type { Arrow } from '../board/scene';
import { liveViewOf } from '../games/live';
import { usesCoordinates } from '../language/cells';
import { analysisUrl, playUrl, positionUrl, replayUrl, whyUrl } from '../links';
import { headingView, type HeadingView } from '../parts/heading';
import { messageView, type MessageView } from '../parts/message';
import { moveList, type MoveList } from '../parts/moves';
import { template, type Viewer } from '../viewer';
import { endingView, type EndingView } from './ending';
import { EMPTY_SLOTS, mergePanels, type Panel } from './panel';
import { type VariationView, variationViews } from './variations';

/** A game to show. */
export interface PlayPageData {
  play: Play;
  /** What the last command changed, which is animated. */
  motion?: Motion;
  /** The board shows a press that the server has not confirmed. */
  isUnsaved?: boolean;
  /** A second line for the message, and the id that it had if it is not new. */
  note?: string;
  messageId?: string;
  /** What the page's forms carry, to tell which state they were pressed in. */
  stamp: string;
  panels: readonly Panel[];
}

const render = template<{
  posting: string;
  restartLabel: string;
  typingLabel: string;
  heading: HeadingView;
  board: BoardView;
  gameControls: string;
  message: MessageView;
  slots: typeof EMPTY_SLOTS;
  ending: EndingView | undefined;
  canUndo: boolean;
  canRedo: boolean;
  canResume: boolean;
  canRescue: boolean;
  canSearchLonger: boolean;
  shareUrl: string;
  analysisUrl: string;
  /** Present once the player has been told that the game is lost. */
  whyUrl: string | undefined;
  editUrl: string | undefined;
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

/** The rest of the opening tag of each of a game's forms, and the stamp that they all carry. */
export const renderPosting = template<{ url: string; stamp: string }>('play/posting');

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

/** The live part of the play page. */
export function liveHtml(viewer: Viewer, data: PlayPageData): string {
  const { play, motion, isUnsaved, note, stamp, panels } = data;
  const { puzzle, current, screen } = play;
  const added = mergePanels(panels);
  const game = gameOf(puzzle);
  const position = positionOf(play);
  const made = movesMade(play);
  const posting = renderPosting(viewer, { url: playUrl(puzzle), stamp });
  const name = (from: Position, move: Move): string =>
    viewer.say(game.nameTurn(from, [move]), puzzle);
  const message = messageOf(viewer, play, added.startWarning);
  const [example] = puzzle.rules.moves(puzzle.start);
  return render(viewer, {
    posting,
    restartLabel: viewer.t(`restart.${puzzle.game}`),
    typingLabel: viewer.t(`typing.${puzzle.game}`),
    heading: { ...headingView(viewer, puzzle, position, ''), ...added.heading },
    board: boardView(viewer, puzzle, position, {
      ...added.scene,
      selected: screen.selected,
      arrows: arrowsOf(play) ?? added.scene?.arrows,
      motion,
      isUnsaved,
    }),
    gameControls: liveViewOf(puzzle).controls?.(viewer, play, posting) ?? '',
    message: { ...message, note, id: data.messageId ?? message.id },
    slots: { ...EMPTY_SLOTS, ...added.slots },
    ending: endingView(viewer, play, added),
    canUndo: current.cursor > 0,
    canRedo: current.cursor < current.line.moves.length,
    canResume: play.earlier.length > 0,
    canRescue: current.cursor > 0 && (added.isLost || isKnownLost(play)),
    canSearchLonger: isThinking(play),
    shareUrl: replayUrl(puzzle, made, made.length),
    analysisUrl: analysisUrl(puzzle, made, [current.line.moves]),
    whyUrl: isKnownLost(play) || added.startWarning ? whyUrl(puzzle, made) : undefined,
    editUrl:
      made.length && liveViewOf(puzzle).editsPositions
        ? positionUrl(puzzle, 'edit', made)
        : undefined,
    typed: screen.typed,
    offeredLine: typeof screen.message?.line === 'string' ? screen.message.line : undefined,
    example: example ? name(puzzle.start, example).toLowerCase() : '',
    moves: moveList(viewer, puzzle, current.line, current.cursor, added.mistake),
    variations: variationViews(viewer, play),
    written: writeMoves(puzzle, made, usesCoordinates(viewer.preferences)),
    legal: puzzle.rules.moves(position).map((move) => name(position, move)),
  });
}
