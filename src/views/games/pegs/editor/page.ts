/**
 * The peg editor's page, and the part of it that each edit replaces.
 * @module
 */
import type { CoachAdvice } from '../../../../engine/coach/advice';
import { PLAYS } from '../../../../engine/games/pegs/address';
import { LATTICES } from '../../../../engine/games/pegs/board/board';
import { BOARDS } from '../../../../engine/games/pegs/board/named';
import { type Editor, editorQuery } from '../../../../engine/games/pegs/editor/address';
import {
  HOLE,
  holesWith,
  PEG,
  playablePuzzle,
  puzzleOfDraft,
} from '../../../../engine/games/pegs/editor/draft';
import type { EditResult } from '../../../../engine/games/pegs/editor/edit';
import { canGrow } from '../../../../engine/games/pegs/editor/limits';
import { MIRRORS, TOOLS } from '../../../../engine/games/pegs/editor/paint';
import { nameBoard } from '../../../../engine/games/pegs/messages';
import { describeReading, writeDrawing } from '../../../../engine/games/pegs/notation/drawing';
import type { Finishes } from '../../../../engine/games/pegs/solver/finishes';
import { boardView, type BoardView } from '../../../board/board';
import { editorHeading, editorPage } from '../../../editor/page';
import { playUrl } from '../../../links';
import type { HeadingView } from '../../../parts/heading';
import { loaderView, type LoaderView, messageView, type MessageView } from '../../../parts/message';
import { questionAtStart, verdictView, type VerdictView } from '../../../parts/verdict';
import { type Page, template, type Viewer } from '../../../viewer';
import { fieldView, type FieldView } from './field';
import { finishesView, type FinishesView, hasFinishes } from './finishes';

/** What the solver has said of the draft so far. */
export interface Findings {
  /** For a draft that is a puzzle, this is missing only if the solver failed. */
  advice?: CoachAdvice;
  finishes?: Finishes;
  /** The search had the time of `think=long`. */
  afterLongSearch?: boolean;
}

/** A row of buttons, of which one is chosen. */
interface Picker {
  name: 'tool' | 'mirror' | 'play' | 'lattice';
  values: readonly string[];
  chosen: string;
}

const render = template<{
  url: string;
  thinkUrl: string;
  heading: HeadingView;
  tool: Editor['tool'];
  board?: BoardView;
  field?: FieldView;
  message: MessageView;
  pickers: Record<Picker['name'], Picker>;
  canUndo: boolean;
  canGrow: boolean;
  verdict?: VerdictView;
  /** What the draft still lacks. It is shown in place of the verdict. */
  needs: string;
  finishes?: FinishesView;
  finder?: LoaderView;
  address?: string;
  /** The position as text to copy. */
  drawing?: string;
  /** A pasted drawing that was refused. */
  diagram?: string;
}>('games/pegs/editor/live');

/** The address of the editor in this state. */
export function pegEditorUrl(editor: Editor): string {
  return `/pegs/edit?${editorQuery(editor)}`;
}

/** The live part of the page. */
export function pegEditorLive(viewer: Viewer, edited: EditResult, findings: Findings): string {
  const { t } = viewer;
  const { editor } = edited;
  const { draft, tool, mirror, reverse } = editor;
  const how = reverse && tool === 'goal' ? 'reverseGoal' : tool;
  const { message = { kind: `editor.how.${how}` } } = edited;
  const { advice, finishes, afterLongSearch } = findings;
  const drawn = puzzleOfDraft(draft, reverse);
  const playable = playablePuzzle(editor);
  const puzzle = playable.ok ? playable.value : undefined;
  const url = pegEditorUrl(editor);
  const thinkUrl = `${url}&think=long`;
  const verdict = puzzle && verdictView(viewer, questionAtStart(puzzle, afterLongSearch), advice);
  const board =
    drawn && tool !== 'shape'
      ? boardView(viewer, drawn, drawn.start, { flagged: finishes?.holes })
      : undefined;
  const status = board
    ? t('editor.pegCount', { count: holesWith(draft, PEG).length })
    : t('editor.holeCount', { count: holesWith(draft, HOLE).length });
  const sentences = edited.reading ? describeReading(edited.reading) : [message];
  return render(viewer, {
    url,
    thinkUrl,
    heading: editorHeading(viewer, 'pegs', status, drawn),
    tool,
    board,
    field: board ? undefined : fieldView(viewer, editor),
    message: messageView(
      sentences.map((each) => viewer.say(each, drawn)).join(' '),
      edited.refused,
    ),
    pickers: {
      tool: { name: 'tool', values: TOOLS, chosen: tool },
      mirror: { name: 'mirror', values: MIRRORS, chosen: mirror },
      play: { name: 'play', values: PLAYS, chosen: reverse ? 'reverse' : 'forward' },
      lattice: { name: 'lattice', values: LATTICES, chosen: draft.lattice },
    },
    canUndo: editor.undoHistory !== '',
    canGrow: canGrow(draft),
    verdict: verdict && { ...verdict, thinkUrl: verdict.thinkUrl && thinkUrl },
    needs: t(
      playable.ok || playable.reason.kind === 'editor.needsPeg'
        ? 'editor.needsPegs'
        : playable.reason.kind,
    ),
    finishes: puzzle && finishes && finishesView(viewer, puzzle, finishes),
    finder:
      puzzle && !finishes && hasFinishes(editor, puzzle)
        ? loaderView(`/pegs/finishes?${puzzle.query}`)
        : undefined,
    drawing: drawn && writeDrawing(drawn.board, drawn.start),
    diagram: edited.diagram,
    address: puzzle && viewer.origin + viewer.url(playUrl(puzzle)),
  });
}

/** The whole page. */
export function pegEditorPage(viewer: Viewer, edited: EditResult, findings: Findings): Page {
  const starts = BOARDS.map(({ name, board }) => ({
    name: viewer.say(nameBoard(board)),
    url: `/pegs/edit?board=${name}`,
  }));
  starts.push({ name: viewer.t('editor.blank'), url: '/pegs/edit?shape=&tool=shape' });
  return editorPage(viewer, 'pegs', {
    live: pegEditorLive(viewer, edited, findings),
    starts: { heading: viewer.t('editor.boards'), isOpen: false, links: starts },
    puzzle: puzzleOfDraft(edited.editor.draft, edited.editor.reverse),
  });
}
