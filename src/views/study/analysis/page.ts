/**
 * The analysis board's page.
 *
 * @module
 */
import type { Findings } from '../../../engine/study/findings';
import { isSameMove } from '../../../engine/core/rules';
import { gameOf } from '../../../engine/games';
import { MAX_KEPT_LINES } from '../../../engine/study/kept-lines';
import type { Screen } from '../../../engine/play/play';
import { writeMoves } from '../../../engine/play/write';
import { type BoardView, boardView } from '../../board/board';
import { motionAlong } from '../../board/motion';
import { viewOf } from '../../games';
import { usesCoordinates } from '../../language/cells';
import { analysisUrl, type Link, playUrl } from '../../links';
import { shortPuzzleName, titleOf } from '../../names';
import { gamePageBody } from '../../parts/game-page';
import { type HeadingView, headingView } from '../../parts/heading';
import { type MessageView, messageView } from '../../parts/message';
import { type MoveList, moveList } from '../../parts/moves';
import { type StepButton, stepButtons } from '../replay/steps';
import { joinNotes, type Page, template, type Viewer } from '../../viewer';
import { type AnalysisBoard, boardUrl, shownMoves, urlAfter } from './board';
import { findingsHtml } from './findings';

/** What a click on the board has just done. */
export interface BoardChange {
  screen: Screen;
  /** The step that was on the page before. */
  cameFrom: number;
}

const render = template<{
  heading: HeadingView;
  url: string;
  board: BoardView;
  message: MessageView;
  steps: StepButton[];
  findings: string;
  moves: MoveList;
  others: Link[];
  maxLines: number;
  gameUrl: string;
  shareUrl: string;
  written: string;
  drawing: string | undefined;
}>('study/analysis/live');

/** The other lines, each named by its moves from where it leaves the first, and opened there. */
function otherLines(viewer: Viewer, board: AnalysisBoard): Link[] {
  const { puzzle, lines } = board;
  const [current, ...others] = lines;
  return others.map(({ moves, positions }) => {
    const fork = moves.findIndex((move, index) => !isSameMove(move, current.moves[index]));
    const names = moves
      .slice(fork)
      .map((move, index) =>
        viewer.say(gameOf(puzzle).nameTurn(positions[fork + index], [move]), puzzle),
      );
    const kept = [moves, ...lines.map((line) => line.moves).filter((other) => other !== moves)];
    return {
      name: `${fork + 1}. ${joinNotes(...names)}`,
      url: analysisUrl(puzzle, moves.slice(0, fork + 1), kept),
    };
  });
}

/** The part of the page that a move changes. */
export function analysisHtml(
  viewer: Viewer,
  board: AnalysisBoard,
  findings: Findings,
  change?: BoardChange,
): string {
  const { puzzle, lines, step, selected } = board;
  const [line] = lines;
  const position = line.positions[step];

  const urlAt = (to: number): string => urlAfter(board, line.moves.slice(0, to));
  const moves = moveList(viewer, puzzle, line, step);
  for (const each of moves.turns.flat()) each.url = urlAt(each.number);
  const targets = findings.study.moves
    .filter(({ move }) => move.from === selected)
    .map(({ move, verdict }) => [move.to, verdict] as const);

  const hasMoved = change !== undefined && change.cameFrom !== step;
  const caption = joinNotes(viewer.t('analysis.title'), shortPuzzleName(viewer, puzzle));
  return render(viewer, {
    heading: headingView(viewer, puzzle, position, caption),
    url: boardUrl(board),
    board: boardView(viewer, puzzle, position, {
      selected,
      targets: Object.fromEntries(targets),
      motion: hasMoved ? motionAlong(puzzle.rules, line, change.cameFrom, step) : undefined,
    }),
    message: messageView(
      viewer.say(change?.screen.message ?? { kind: 'analysis.about' }, puzzle),
      change?.screen.refused ?? false,
    ),
    steps: stepButtons(step, line.moves.length, urlAt),
    findings: findingsHtml(viewer, board, findings),
    moves,
    others: otherLines(viewer, board),
    maxLines: MAX_KEPT_LINES,
    gameUrl: playUrl(puzzle),
    shareUrl: viewer.origin + viewer.url(urlAt(step)),
    written: writeMoves(puzzle, shownMoves(board), usesCoordinates(viewer.preferences)),
    drawing: viewOf(puzzle).writePosition?.(puzzle, position),
  });
}

/** The whole page. */
export function analysisPage(
  viewer: Viewer,
  board: AnalysisBoard,
  findings: Findings,
  change?: BoardChange,
): Page {
  const { puzzle } = board;
  const title = joinNotes(viewer.t('analysis.title'), titleOf(viewer, puzzle));
  const body = gamePageBody(viewer, title, analysisHtml(viewer, board, findings, change));
  return { title, body, puzzle, section: puzzle.game, files: ['analysis.css'] };
}
