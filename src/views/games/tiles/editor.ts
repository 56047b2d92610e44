/**
 * The tile editor's page, and the part of it that typing replaces.
 * @module
 */
import type { CoachAdvice } from '../../../engine/coach/advice';
import type { Message } from '../../../engine/core/message';
import { boxesQuery, isWrong, puzzleInBoxes, type Boxes } from '../../../engine/games/tiles/editor';
import { CONFIGS, tilePuzzle } from '../../../engine/games/tiles/puzzle';
import { editorPage } from '../../editor';
import { editorUrl, playUrl } from '../../links';
import { headingView, puzzleName, type HeadingView } from '../../parts/heading';
import { messageView, type MessageView } from '../../parts/message';
import { verdictView, type VerdictView } from '../../parts/verdict';
import { template, type Page, type Viewer } from '../../viewer';

/** More final values than this are folded away. */
const MAX_SHOWN = 21;

const GRIDS = CONFIGS.map(({ grid }) => tilePuzzle(grid));

const render = template<{
  url: string;
  heading: HeadingView;
  squares: { text: string; isWrong: boolean }[];
  target: string;
  message: MessageView;
  verdict?: VerdictView;
  lack?: string;
  finals: readonly number[];
  moreFinals: readonly number[];
  address?: string;
}>('editor/tiles');

/** The address of the editor with these boxes. */
export function tileEditorUrl(boxes: Boxes): string {
  return `/tiles/edit?${boxesQuery(boxes)}`;
}

/** The live part of the page. Boxes that hold a puzzle have an outlook. */
export function tileEditorLive(
  viewer: Viewer,
  boxes: Boxes,
  outlook?: CoachAdvice,
  refusal?: Message,
): string {
  const { t, say } = viewer;
  const made = puzzleInBoxes(boxes);
  const puzzle = made.ok ? made.value : undefined;
  const finals = outlook?.analysis?.finals ?? [];
  const verdict =
    puzzle &&
    outlook &&
    verdictView(viewer, { puzzle, moves: [], position: puzzle.start, selected: 0 }, outlook);
  return render(viewer, {
    url: tileEditorUrl(boxes),
    heading: {
      status: t('editor.ownGrid'),
      caption: t('editor.title', { game: 'tiles' }),
      goal: puzzle && headingView(viewer, puzzle, puzzle.start, '').goal,
    },
    squares: boxes.squares.map((text) => ({ text, isWrong: isWrong(text) })),
    target: boxes.target,
    message: messageView(say(refusal ?? { kind: 'editor.how.tiles' }), !!refusal),
    // The final values have buttons of their own here.
    verdict: verdict && { ...verdict, finals: undefined },
    lack: made.ok ? undefined : say(made.reason),
    finals: finals.slice(0, MAX_SHOWN),
    moreFinals: finals.slice(MAX_SHOWN),
    address: puzzle && viewer.origin + viewer.url(playUrl(puzzle)),
  });
}

/** The whole page. */
export function tileEditorPage(
  viewer: Viewer,
  boxes: Boxes,
  outlook?: CoachAdvice,
  refusal?: Message,
): Page {
  const starts = GRIDS.map((grid) => ({ name: puzzleName(viewer, grid), url: editorUrl(grid) }));
  const page = editorPage(viewer, 'tiles', tileEditorLive(viewer, boxes, outlook, refusal), starts);
  // Every grid lies on the same board.
  return { ...page, puzzle: GRIDS[0] };
}
