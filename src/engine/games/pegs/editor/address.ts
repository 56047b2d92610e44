/**
 * Reads and writes the peg editor's state, all of which is in its address.
 * @module
 */
import type { Params } from '../../../core/backend';
import { either, quote } from '../../../core/message';
import { ok, refuse, type Result } from '../../../core/result';
import type { Position } from '../../../core/rules';
import { normalise } from '../../../core/text';
import { parseChoice, parseHoles, parseReverse, parseStart } from '../address';
import { type Board, boardOf, LATTICES, shapeOf } from '../board/board';
import { parseBoard, parseShape } from '../board/shape';
import { pegs } from '../backend';
import { boardQuery } from '../puzzle';
import {
  centredDraft,
  type Draft,
  emptyField,
  GOAL,
  HOLE,
  holeSpots,
  holesWith,
  layOut,
  markedHoles,
  PEG,
  placeOf,
  puzzleOfDraft,
  rowsOf,
} from './draft';
import { isFieldSize } from './limits';
import { type Mirror, MIRRORS, type Tool, TOOLS } from './paint';

/** A draft, how it is being worked on, and what can be undone. */
export interface Editor {
  draft: Draft;
  tool: Tool;
  mirror: Mirror;
  /** The draft is for reverse play. */
  reverse: boolean;
  /** Earlier drafts, encoded, the latest first. */
  undoHistory: string;
}

/** The parameters that the editor has besides those of a puzzle. */
export const EDITOR_PARAMS = ['tool', 'mirror', 'field', 'undo'];

/** The board of an address, even if no jump fits on it. It is `undefined` if its shape is blank. */
function parseAnyBoard(params: Params): Result<Board | undefined> {
  const board = parseBoard(params);
  if (board.ok || !['shape.noHoles', 'shape.noJump'].includes(board.reason.kind)) return board;
  const shape = parseShape(params.shape ?? '');
  return ok(shape.ok ? boardOf(shape.value, latticeOf(params)) : undefined);
}

function latticeOf({ lattice = '' }: Params): Draft['lattice'] {
  return LATTICES.find((each) => each === normalise(lattice)) ?? 'square';
}

/** The draft of a board with pegs and a goal. */
export function draftOf(board: Board, start: Position, finish: readonly number[] = []): Draft {
  const holes = board.holes.map((hole, at) => ({
    ...hole,
    mark: HOLE | (start[at] ? PEG : 0) | (finish.includes(at + 1) ? GOAL : 0),
  }));
  return centredDraft(board.lattice, holes);
}

/** The draft that the address describes. Without a start, its board has no pegs. */
export function parseDraft(params: Params): Result<Draft> {
  const board = parseAnyBoard(params);
  if (!board.ok) return board;
  if (!board.value) return ok(centredDraft(latticeOf(params), []));
  const starts = pegs.startParams.filter((name) => params[name] !== undefined);
  if (starts.length > 1) {
    return refuse({ kind: 'address.twoStarts', names: either(starts.map(quote)) });
  }
  const start = parseStart(board.value, starts.length ? params : { pegs: '' });
  if (!start.ok) return start;
  const finish = parseHoles(board.value, params.finish ?? '');
  return finish.ok ? ok(draftOf(board.value, start.value, finish.value)) : finish;
}

/** The `field` parameter: columns, rows and the first hole's spot. Without it the holes are centred. */
function fieldOf(draft: Draft): string {
  return [draft.columns, rowsOf(draft), holeSpots(draft)[0] ?? 0].join();
}

/** Places the draft as `field` says. If it does not fit, as in an edited address, it stays centred. */
function onField(draft: Draft, field: string): Draft {
  const [columns, rows, first] = field.split(',').map(Number);
  if (!isFieldSize(columns, rows) || !Number.isInteger(first)) return draft;
  const empty = emptyField(draft.lattice, columns, rows);
  return layOut(empty, markedHoles(draft), placeOf(empty, first)) ?? draft;
}

/** Switches to the shape tool if no jump fits on the board yet, as the other tools need one. */
export function withUsableTool(editor: Editor): Editor {
  return puzzleOfDraft(editor.draft) ? editor : { ...editor, tool: 'shape' };
}

/** The editor on `draft`, with the rest of its state from the address. */
export function parseEditor(draft: Draft, params: Params): Result<Editor> {
  const tool = parseChoice(TOOLS, params.tool ?? 'pegs');
  if (!tool.ok) return tool;
  const mirror = parseChoice(MIRRORS, params.mirror ?? 'off');
  if (!mirror.ok) return mirror;
  const reverse = parseReverse(params);
  if (!reverse.ok) return reverse;
  const editor = {
    draft: onField(draft, params.field ?? ''),
    tool: tool.value,
    mirror: mirror.value,
    reverse: reverse.value,
    undoHistory: (params.undo ?? '').replace(/\W/g, ''),
  };
  return ok(withUsableTool(editor));
}

/** The query that opens the editor in this state. */
export function editorQuery({ draft, tool, mirror, reverse, undoHistory }: Editor): string {
  const holes = markedHoles(draft);
  const board = puzzleOfDraft(draft)?.board;
  const shape = `shape=${holes.length ? shapeOf(holes) : ''}&lattice=${draft.lattice}`;
  const field = fieldOf(draft);
  const others = Object.entries({
    play: reverse && 'reverse',
    finish: holesWith(draft, GOAL).join(),
    tool: tool !== 'pegs' && tool,
    mirror: mirror !== 'off' && mirror,
    field: field !== fieldOf(centredDraft(draft.lattice, holes)) && field,
    undo: undoHistory,
  }).map(([name, value]) => (value ? `&${name}=${value}` : ''));
  return `${board ? boardQuery(board) : shape}&pegs=${holesWith(draft, PEG)}${others.join('')}`;
}
