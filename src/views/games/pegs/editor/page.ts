/**
 * The peg editor's page, and the part of it that each edit replaces.
 * @module
 */
import type { CoachAdvice } from '../../../../engine/coach/advice';
import { LATTICES } from '../../../../engine/games/pegs/board/board';
import { BOARDS } from '../../../../engine/games/pegs/board/named';
import { editorQuery, type Editor } from '../../../../engine/games/pegs/editor/address';
import {
  HOLE,
  holesWith,
  PEG,
  playableIn,
  puzzleIn,
} from '../../../../engine/games/pegs/editor/draft';
import type { Edited } from '../../../../engine/games/pegs/editor/edit';
import { canGrow } from '../../../../engine/games/pegs/editor/limits';
import { MIRRORS, TOOLS } from '../../../../engine/games/pegs/editor/paint';
import type { Finishes } from '../../../../engine/games/pegs/solver/finishes';
import { nameBoard } from '../../../../engine/names';
import { boardView, type BoardView } from '../../../board/board';
import { editorPage } from '../../../editor';
import { playUrl } from '../../../links';
import { headingView, type HeadingView } from '../../../parts/heading';
import { loaderView, messageView, type LoaderView, type MessageView } from '../../../parts/message';
import { verdictView, type VerdictView } from '../../../parts/verdict';
import { template, type Page, type Viewer } from '../../../viewer';
import { slabView, type SlabView } from './field';
import { finishesView, hasFinishes, type FinishesView } from './finishes';

/** What the solver has said of the draft so far. */
export interface Findings {
  outlook?: CoachAdvice;
  finishes?: Finishes;
  /** The solver has had its long think. */
  wasLong?: boolean;
}

/** A row of buttons, of which one is chosen. Its labels are `editor.NAME` and `editor.NAME.VALUE`. */
interface Picker {
  name: 'tool' | 'mirror' | 'lattice';
  values: readonly string[];
  chosen: string;
}

const render = template<{
  url: string;
  thinkUrl: string;
  heading: HeadingView;
  tool: Editor['tool'];
  board?: BoardView;
  slab?: SlabView;
  message: MessageView;
  pickers: Record<Picker['name'], Picker>;
  canUndo: boolean;
  canGrow: boolean;
  verdict?: VerdictView;
  /** Stands in the verdict's place until there is a puzzle. */
  lack: string;
  finishes?: FinishesView;
  finder?: LoaderView;
  address?: string;
}>('editor/pegs');

/** The address of the editor in this state. */
export function pegEditorUrl(editor: Editor): string {
  return `/pegs/edit?${editorQuery(editor)}`;
}

/** The live part of the page. */
export function pegEditorLive(viewer: Viewer, edited: Edited, findings: Findings): string {
  const { t } = viewer;
  const { editor, message = { kind: `editor.how.${editor.tool}` } } = edited;
  const { draft, tool, mirror } = editor;
  const { outlook, finishes, wasLong } = findings;
  const drawn = puzzleIn(draft);
  const playable = playableIn(draft);
  const puzzle = playable.ok ? playable.value : undefined;
  const url = pegEditorUrl(editor);
  const thinkUrl = `${url}&think=long`;
  const verdict =
    puzzle &&
    outlook &&
    verdictView(
      viewer,
      { puzzle, moves: [], position: puzzle.start, selected: 0, wasLong },
      outlook,
    );
  const board =
    drawn && tool !== 'shape'
      ? boardView(viewer, drawn, drawn.start, { flagged: finishes?.holes })
      : undefined;
  return render(viewer, {
    url,
    thinkUrl,
    heading: {
      status: board
        ? t('editor.pegCount', { count: holesWith(draft, PEG).length })
        : t('editor.holeCount', { count: holesWith(draft, HOLE).length }),
      caption: t('editor.title', { game: 'pegs' }),
      goal: drawn && headingView(viewer, drawn, drawn.start, '').goal,
    },
    tool,
    board,
    slab: board ? undefined : slabView(viewer, editor),
    message: messageView(viewer.say(message, drawn), edited.refused),
    pickers: {
      tool: { name: 'tool', values: TOOLS, chosen: tool },
      mirror: { name: 'mirror', values: MIRRORS, chosen: mirror },
      lattice: { name: 'lattice', values: LATTICES, chosen: draft.lattice },
    },
    canUndo: editor.steps !== '',
    canGrow: canGrow(draft),
    verdict: verdict && { ...verdict, thinkUrl: verdict.thinkUrl && thinkUrl },
    lack: t(drawn ? 'editor.needsPegs' : 'editor.needsJump'),
    finishes: puzzle && finishes && finishesView(viewer, puzzle, finishes),
    finder:
      puzzle && !finishes && hasFinishes(editor, puzzle)
        ? loaderView(`/pegs/finishes?${puzzle.query}`)
        : undefined,
    address: puzzle && viewer.origin + viewer.url(playUrl(puzzle)),
  });
}

/** The whole page. */
export function pegEditorPage(viewer: Viewer, edited: Edited, findings: Findings): Page {
  const starts = BOARDS.map(({ name, board }) => ({
    name: viewer.say(nameBoard(board)),
    url: `/pegs/edit?board=${name}`,
  }));
  starts.push({ name: viewer.t('editor.blank'), url: '/pegs/edit?shape=&tool=shape' });
  const page = editorPage(viewer, 'pegs', pegEditorLive(viewer, edited, findings), starts);
  return { ...page, puzzle: puzzleIn(edited.editor.draft) };
}
