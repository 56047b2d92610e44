/**
 * What each control of the peg editor does.
 * @module
 */
import { holes, type Message, quote } from '../../../core/message';
import { ok, refuse, type Result } from '../../../core/result';
import { normalise, parseWholeNumber, splitItems } from '../../../core/text';
import { holeNamed, parseChoice, parseReverse } from '../address';
import { boardOf, LATTICES, shapeOf } from '../board/board';
import { pegMessages } from '../messages';
import { type DrawingReading, parseDrawing, readingOfDrawing } from '../notation/drawing';
import { noSuchHole } from '../rules';
import { draftOf, type Editor, withUsableTool } from './address';
import {
  centredDraft,
  type Draft,
  GOAL,
  hasSpot,
  HOLE,
  holeSpots,
  holesWith,
  markedHoles,
  PEG,
  puzzleOfDraft,
  rowsOf,
} from './draft';
import { canGrow, exceededLimit } from './limits';
import { BITS, mirrored, MIRRORS, paint, type Tool, TOOLS } from './paint';
import { popDraft, pushDraft } from './undo';

/** The editor after a control was used. Without a message, the page says what to do. */
export interface EditResult {
  editor: Editor;
  message?: Message;
  refused?: boolean;
  /** A pasted drawing that was refused. */
  diagram?: string;
  /** How a pasted drawing was read. */
  reading?: DrawingReading;
}

function refused(editor: Editor, message: Message): EditResult {
  return { editor, message, refused: true };
}

function change(editor: Editor, draft: Draft, message?: Message): EditResult {
  const limit = exceededLimit(draft);
  if (limit) return refused(editor, limit);
  const undoHistory = pushDraft(editor.undoHistory, editor.draft, draft);
  return { editor: withUsableTool({ ...editor, draft, undoHistory }), message };
}

/** A tap or a stroke. Its first spot decides whether it adds or removes. */
function stroke(editor: Editor, tool: Tool, spots: number[]): EditResult {
  const { draft, mirror } = editor;
  const on = !(draft.marks[spots[0]] & BITS[tool]);
  const next = paint(draft, tool, mirrored(draft, tool, mirror, spots), on);
  const count = next.marks.filter((mark, spot) => mark !== draft.marks[spot]).length;
  const way = on ? 'on' : 'off';
  if (tool === 'shape' || count > 1) {
    return change(editor, next, { kind: `editor.${way}.${tool}`, count });
  }
  const hole = holes(holeSpots(draft).indexOf(spots[0]) + 1);
  return change(editor, next, { kind: `editor.${way}One.${tool}`, hole });
}

/** The spots of the holes that `text` names. */
function spotsOf(draft: Draft, text: string): Result<number[]> {
  const all = holeSpots(draft);
  const names = splitItems(normalise(text));
  if (!all.length || !names.length) return refuse(noSuchHole(text));
  const board = boardOf(shapeOf(markedHoles(draft)), draft.lattice);
  const spots = names.map((name) => all[holeNamed(board, name) - 1] ?? -1);
  return spots.includes(-1) ? refuse(noSuchHole(names[spots.indexOf(-1)])) : ok(spots);
}

/** The draft with the current tool's mark put on every spot, or taken off. */
function paintedAll({ draft, tool }: Editor, on: boolean): Draft {
  const spots = [...draft.marks.keys()].filter((spot) => hasSpot(draft, spot));
  return paint(draft, tool, spots, on);
}

const ACTIONS = {
  clear(editor) {
    const kind =
      editor.tool === 'goal' && !editor.reverse ? 'editor.clearedGoal' : 'editor.cleared';
    return change(editor, paintedAll(editor, false), { kind });
  },
  fill(editor) {
    const message: Message | undefined =
      editor.tool === 'pegs' ? { kind: 'editor.filled' } : undefined;
    return change(editor, paintedAll(editor, true), message);
  },
  swap(editor) {
    const marks = editor.draft.marks.map((mark) => (mark & HOLE ? mark ^ PEG : mark));
    return change(editor, { ...editor.draft, marks }, { kind: 'drawing.swapped' });
  },
  undo(editor) {
    const earlier = popDraft(editor.undoHistory);
    if (!earlier) return refused({ ...editor, undoHistory: '' }, { kind: 'editor.nothingToUndo' });
    return {
      editor: withUsableTool({ ...editor, ...earlier }),
      message: { kind: 'editor.undone' },
    };
  },
  grow(editor) {
    const { draft } = editor;
    if (!canGrow(draft)) return { editor };
    const least = Math.min(draft.columns, rowsOf(draft)) + 2;
    return change(editor, centredDraft(draft.lattice, markedHoles(draft), least));
  },
  fit: (editor) => change(editor, centredDraft(editor.draft.lattice, markedHoles(editor.draft))),
} satisfies Record<string, (editor: Editor) => EditResult>;

/** Replaces the draft with a drawing in text. The goal stays if the board does. */
export function paste(editor: Editor, diagram: string): EditResult {
  const current = puzzleOfDraft(editor.draft)?.board;
  const read = parseDrawing(diagram, current);
  if (!read.ok) return { ...refused(editor, read.reason), diagram };
  const { board, position } = read.value;
  const goal = board.id === current?.id ? holesWith(editor.draft, GOAL) : [];
  const draft = draftOf(board, position, goal);
  const changed = change({ ...editor, tool: 'pegs' }, draft);
  return changed.refused ? changed : { ...changed, reading: readingOfDrawing(read.value) };
}

function withValue<T>(result: Result<T>, act: (value: T) => EditResult): Result<EditResult> {
  return result.ok ? ok(act(result.value)) : result;
}

/** What each field of a form does with its value. A refusal means that the value is unreadable. */
export const EDITS: Record<string, (editor: Editor, text: string) => Result<EditResult>> = {
  cell: (editor, text) =>
    withValue(spotsOf(editor.draft, text), (spots) =>
      stroke(editor, editor.tool === 'goal' ? 'goal' : 'pegs', spots),
    ),
  spot(editor, text) {
    const spots = text.split(',').map(parseWholeNumber);
    if (!spots.every((spot) => hasSpot(editor.draft, spot))) return refuse(noSuchHole(text));
    return ok(stroke(editor, 'shape', spots));
  },
  finish: (editor, text) =>
    withValue(spotsOf(editor.draft, text), (spots) => {
      const bare = paint(editor.draft, 'goal', holeSpots(editor.draft), false);
      return change(editor, paint(bare, 'goal', spots, true), { kind: 'editor.goalSet' });
    }),
  tool: (editor, text) =>
    withValue(parseChoice(TOOLS, text), (tool) =>
      tool === 'shape' || puzzleOfDraft(editor.draft)
        ? { editor: { ...editor, tool } }
        : refused(editor, { kind: 'editor.needsJump' }),
    ),
  mirror: (editor, text) =>
    withValue(parseChoice(MIRRORS, text), (mirror) => ({ editor: { ...editor, mirror } })),
  play: (editor, play) =>
    withValue(parseReverse({ play }), (reverse) => {
      const puzzle = puzzleOfDraft(editor.draft, reverse);
      return { editor: { ...editor, reverse }, message: puzzle && pegMessages.instruction(puzzle) };
    }),
  lattice: (editor, text) =>
    withValue(parseChoice(LATTICES, text), (lattice) => {
      const { draft } = editor;
      const isSameField = (lattice === 'triangular') === (draft.lattice === 'triangular');
      const next = isSameField ? { ...draft, lattice } : centredDraft(lattice, markedHoles(draft));
      return change(editor, next);
    }),
  action(editor, text) {
    const [, act] = Object.entries(ACTIONS).find(([name]) => name === normalise(text)) ?? [];
    return act ? ok(act(editor)) : refuse({ kind: 'request.noSuchAction', text: quote(text) });
  },
};
