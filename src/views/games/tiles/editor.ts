/**
 * The tile editor's page, and the part of it that typing replaces.
 * @module
 */
import type { CoachAdvice } from '../../../engine/coach/advice';
import type { Message } from '../../../engine/core/message';
import { defaultPuzzle } from '../../../engine/games';
import {
  boxesQuery,
  isInvalid,
  puzzleInBoxes,
  type Boxes,
} from '../../../engine/games/tiles/editor';
import { asksResults } from '../../../engine/play/quiz';
import { editorHeading, editorPage } from '../../editor/page';
import { playUrl } from '../../links';
import type { HeadingView } from '../../parts/heading';
import { messageView, type MessageView } from '../../parts/message';
import { questionAtStart, verdictView, type VerdictView } from '../../parts/verdict';
import { template, type Page, type Viewer } from '../../viewer';
import { namedGridLinks, tileEditorUrlOf } from './view';

/** More final values than this are folded away. */
const MAX_SHOWN = 21;

const render = template<{
  url: string;
  heading: HeadingView;
  squares: { text: string; isWrong: boolean }[];
  target: string;
  sums: string | undefined;
  message: MessageView;
  verdict?: VerdictView;
  needs?: string;
  finals: readonly number[];
  moreFinals: readonly number[];
  address?: string;
}>('games/tiles/editor');

/** The address of the editor with these boxes. */
export function tileEditorUrl(boxes: Boxes): string {
  return `/tiles/edit?${boxesQuery(boxes)}`;
}

/** The live part of the page. Boxes that hold a puzzle come with advice, unless the solver failed. */
export function tileEditorLive(
  viewer: Viewer,
  boxes: Boxes,
  advice?: CoachAdvice,
  refusal?: Message,
): string {
  const { t, say } = viewer;
  const made = puzzleInBoxes(boxes);
  const puzzle = made.ok ? made.value : undefined;
  // The final values would answer the last sum.
  const hidesFinals = !puzzle || asksResults(puzzle, viewer.preferences);
  const finals = (!hidesFinals && advice?.analysis?.finals) || [];
  const verdict = puzzle && verdictView(viewer, questionAtStart(puzzle), advice);
  return render(viewer, {
    url: tileEditorUrl(boxes),
    heading: editorHeading(viewer, 'tiles', t('editor.ownGrid'), puzzle),
    squares: boxes.squares.map((text) => ({ text, isWrong: isInvalid(text) })),
    target: boxes.target,
    sums: boxes.sums,
    message: messageView(say(refusal ?? { kind: 'editor.how.tiles' }), !!refusal),
    // The final values have buttons of their own here.
    verdict: verdict && { ...verdict, note: undefined },
    needs: made.ok ? undefined : say(made.reason),
    finals: finals.slice(0, MAX_SHOWN),
    moreFinals: finals.slice(MAX_SHOWN),
    address: puzzle && viewer.origin + viewer.url(playUrl(puzzle)),
  });
}

/** The whole page, around its live part. */
export function tileEditorPage(viewer: Viewer, live: string, boxes: Boxes): Page {
  const links = namedGridLinks(viewer, tileEditorUrlOf, boxes);
  const starts = { heading: viewer.t('editor.grids'), isOpen: true, links };
  // Every grid lies on the same board, so any puzzle brings its style sheet.
  return editorPage(viewer, 'tiles', { live, starts, puzzle: defaultPuzzle('tiles') });
}
