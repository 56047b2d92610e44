/**
 * The part of a game's view that the play page also runs in the browser.
 *
 * @module
 */
import type { Puzzle } from '../engine/core/puzzle';
import type { Position } from '../engine/core/rules';
import type { Par, Score } from '../engine/core/score';
import type { Play } from '../engine/play/play';
import type { CellLabel } from './board/diagram';
import type { Frame } from './board/frame';
import type { Viewer } from './viewer';

/** How one cell looks. */
export interface CellFace {
  /** The value of `data-state`: `empty`, or the game's word for a piece. */
  state: string;
  /** What is written on it, as markup. */
  text: string;
  /** What a screen reader says. */
  label: string;
  className?: string;
  /** Further attributes, as markup. */
  attributes?: string;
}

/** All that a game needs for drawing its board and controls. */
export interface LiveView<P extends Puzzle = Puzzle> {
  /** The board's size, and the place of each cell. */
  frame(puzzle: P): Frame;
  /** The `data-` attributes of `#board`, by the rest of their names. */
  boardHooks(puzzle: P): Record<string, string | number | undefined>;
  /** How a cell that holds `value` looks. */
  cell(viewer: Viewer, puzzle: P, cell: number, value: number): CellFace;

  /** The text on the pieces of a thumbnail. It is cut short unless the thumbnail is a large one. */
  thumbnailLabels?(position: Position, isLarge: boolean): CellLabel[];
  /** HTML for controls under the board. `posting` is the rest of a form's opening tag. */
  controls?(viewer: Viewer, play: Play, posting: string): string;
  /** Typed moves, with the viewer's words replaced by the English ones that the parser reads. */
  translateMoves?(text: string, viewer: Viewer): string;
  /** The game's editor takes `moves`, and opens the position that they lead to. */
  editsPositions?: boolean;
  /** A game that has just been won. */
  describeWin(viewer: Viewer, score: Score, par?: Par): string;
}
