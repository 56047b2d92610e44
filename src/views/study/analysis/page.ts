/**
 * The study board in analysis: every legal move has its verdict, and any line can be tried.
 *
 * @module
 */
import { formatMoves } from '../../../engine/core/line';
import { movesMade, positionOf } from '../../../engine/play/play';
import { writeMoves } from '../../../engine/play/write';
import type { StudyBoard } from '../../../engine/study/board';
import type { Findings } from '../../../engine/study/findings';
import { viewOf } from '../../games';
import { usesCoordinates } from '../../language/cells';
import { type Link, playUrl } from '../../links';
import { titleOf } from '../../names';
import { type MoveList, moveList } from '../../parts/moves';
import { variationViews } from '../../play/variations';
import { joinNotes, template, type Viewer } from '../../viewer';
import { analysisPath, postingTo, studyHtml, type StudyPage, withSelection } from '../board';
import { findingsHtml } from './findings';

const render = template<{
  posting: string;
  findings: string;
  moves: MoveList;
  /** The encoded line on the board, unless it is the game's own. */
  variation: string | false;
  others: Link[];
  gameUrl: string;
  shareUrl: string;
  written: string;
  drawing: string | undefined;
}>('study/analysis/controls');

/** `/GAME/analyse`. */
export function analysisPage(viewer: Viewer, board: StudyBoard, findings: Findings): StudyPage {
  const { t } = viewer;
  const { puzzle, own } = board;
  const ownLine = own && formatMoves(own.current.line.moves);
  const { line, cursor } = board.current;
  const path = withSelection(analysisPath(board), board);
  const urlAt = (to: number): string => analysisPath(board, line.moves.slice(0, to));
  const targets = findings.study.moves
    .filter(({ move }) => move.from === board.screen.selected)
    .map(({ move, verdict }) => [move.to, verdict] as const);
  const controls = render(viewer, {
    posting: postingTo(viewer, path),
    findings: findingsHtml(viewer, board, findings),
    moves: moveList(viewer, puzzle, line, cursor, undefined, urlAt),
    variation: formatMoves(line.moves) !== ownLine && formatMoves(line.moves),
    others: variationViews(viewer, board).map(({ number, moves, text }) => ({
      name: joinNotes(
        formatMoves(moves) === ownLine && t('analysis.myGame'),
        t('play.variation', { number, moves: text }),
      ),
      url: analysisPath(board, moves.slice(0, number), moves),
    })),
    gameUrl: playUrl(puzzle),
    shareUrl: viewer.origin + viewer.url(urlAt(cursor)),
    written: writeMoves(puzzle, movesMade(board), usesCoordinates(viewer.preferences)),
    drawing: viewOf(puzzle).writePosition?.(puzzle, positionOf(board)),
  });
  const name = t('analysis.title');
  const live = studyHtml(viewer, board, {
    name,
    postUrl: urlAt(cursor),
    scene: { targets: Object.fromEntries(targets) },
    message: { kind: 'analysis.about' },
    urlAt,
    controls,
  });
  const title = joinNotes(name, titleOf(viewer, puzzle));
  return { title, path, live, puzzle, section: puzzle.game };
}
