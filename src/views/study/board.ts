/**
 * Draws the study board: its heading, its gestures, its message and the links that step through its
 * line. Each mode (replay, analysis or practice) adds a scene and its own controls.
 *
 * @module
 */
import { formatMoves } from '../../engine/core/line';
import type { Message } from '../../engine/core/message';
import { joinQuery } from '../../engine/core/puzzle';
import type { Move } from '../../engine/core/rules';
import { movesMade, positionOf } from '../../engine/play/play';
import { linesOf, type StudyBoard } from '../../engine/study/board';
import { type BoardView, boardView } from '../board/board';
import { motionAlong } from '../board/motion';
import type { Scene } from '../board/scene';
import { liveViewOf } from '../games/live';
import { analysisUrl } from '../links';
import { evictionWarning, shortPuzzleName } from '../names';
import { type HeadingView, headingView } from '../parts/heading';
import { type MessageView, messageView } from '../parts/message';
import { joinNotes, type Page, template, type Viewer } from '../viewer';

/** What a mode makes of the board. */
export interface Mode {
  /** The mode's name, in the heading. */
  name?: string;
  /** Where gestures are posted. Without it, the board takes none. */
  postUrl?: string;
  scene: Scene;
  /** What is said if no gesture has left a message, and whether that is bad news. */
  message: Message;
  isBad?: boolean;
  /** A quiet second line. */
  note?: string;
  /** Where First, Back, Next or Last leads. Without it, the line cannot be stepped through. */
  urlAt?: (cursor: number, link: string) => string;
  isNextMain?: boolean;
  /** HTML for the place under those links. */
  controls: string;
}

/** A page of the study board. */
export interface StudyPage extends Omit<Page, 'body'> {
  /** The address that shows the same again. */
  path: string;
  /** The HTML that each press replaces. */
  live: string;
  /** The HTML below it, which only a whole page has. */
  below?: () => string;
}

const render = template<{
  heading: HeadingView;
  posting: string | undefined;
  board: BoardView;
  gameControls: string | undefined;
  message: MessageView;
  steps: { id: string; url: string | undefined }[];
  isNextMain: boolean | undefined;
  controls: string;
}>('study/board');

/** The rest of the opening tag of a form that posts to `url` for the viewer. */
export function postingTo(viewer: Viewer, url: string): string {
  return viewer.partial('study/posting', { url });
}

/** A path with the board's selection. `preselected` says that the player did not ask for it. */
export function withSelection(path: string, { screen }: StudyBoard): string {
  const { selected, autoSelected } = screen;
  return joinQuery(path, selected > 0 && `selected=${selected}`, autoSelected && 'preselected=1');
}

/** The analysis board after `moves` of `line`. Its address carries the lines that are not saved. */
export function analysisPath(
  board: StudyBoard,
  moves: readonly Move[] = movesMade(board),
  line: readonly Move[] = board.current.line.moves,
): string {
  const known = [formatMoves(line), ...(board.own ? linesOf(board.own) : [])];
  const others = linesOf(board).filter((each) => !known.includes(each));
  return analysisUrl(board.puzzle, moves, [line, ...others]);
}

/** HTML that says which of the viewer's games is put away if they play on from the board. */
export function takeOverCost(viewer: Viewer, { own, atRisk }: StudyBoard): string {
  return viewer.partial('study/cost', {
    replaces: own?.current.line.moves.length,
    warning: evictionWarning(viewer, atRisk),
  });
}

/** The part of the page that a press changes. */
export function studyHtml(viewer: Viewer, board: StudyBoard, mode: Mode): string {
  const { puzzle, screen, cameFrom } = board;
  const { line, cursor } = board.current;
  const { urlAt, postUrl } = mode;
  const last = line.moves.length;
  const targets = { first: 0, prev: cursor - 1, next: cursor + 1, last };
  const posting = postUrl && postingTo(viewer, withSelection(postUrl, board));
  const caption = joinNotes(mode.name, shortPuzzleName(viewer, puzzle));
  const text = viewer.say(screen.message ?? mode.message, puzzle);
  return render(viewer, {
    heading: headingView(viewer, puzzle, positionOf(board), caption),
    posting,
    board: boardView(viewer, puzzle, positionOf(board), {
      ...mode.scene,
      selected: screen.selected,
      still: !posting,
      motion: cameFrom === undefined ? cameFrom : motionAlong(puzzle.rules, line, cameFrom, cursor),
    }),
    gameControls: posting && (liveViewOf(puzzle).controls?.(viewer, board, posting) ?? ''),
    message: {
      ...messageView(text, screen.message ? screen.refused : mode.isBad),
      note: mode.note,
    },
    steps: Object.entries(urlAt ? targets : {}).map(([id, to]) => ({
      id,
      url: to !== cursor && to >= 0 && to <= last ? urlAt?.(to, id) : undefined,
    })),
    isNextMain: mode.isNextMain,
    controls: mode.controls,
  });
}

/** The whole page. */
export function wholePage(viewer: Viewer, page: StudyPage): Page {
  const { title, live, below, files = [] } = page;
  const body = viewer.partial('parts/frame', { title, above: '', live, body: below?.() ?? '' });
  return { shared: page.path, ...page, body, files: ['study.css', ...files] };
}
