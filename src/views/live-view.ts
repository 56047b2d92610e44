/**
 * The part of a game's view that the play page also runs in the browser.
 *
 * @module
 */
import type { Message } from '../engine/core/message';
import type { Puzzle } from '../engine/core/puzzle';
import type { Position } from '../engine/core/rules';
import type { Par, Score } from '../engine/core/score';
import type { LessonPlan, PlanPart } from '../engine/lessons/plan';
import type { Play } from '../engine/play/play';
import type { CellLabel } from './board/diagram';
import type { Frame } from './board/frame';
import type { Scene } from './board/scene';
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

/** A lesson's step, with the address of the proof that it links to. */
export type ShownLesson<P extends Puzzle> = LessonPlan<P> & { proofUrl?: string };

/** What a game adds to a lesson's step. */
export interface LessonDetails {
  scene: Scene;
  /** HTML under the step's text. */
  html: string;
  /** Replaces the status of a lost game. */
  lostStatus?: Message;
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
  /** A won daily puzzle, in the text to share. */
  describeDaily(viewer: Viewer, best: Score): string;
  /** `part` is the part of the plan that is due, unless the player has left the plan. */
  lessonDetails?(
    viewer: Viewer,
    lesson: ShownLesson<P>,
    position: Position,
    part?: PlanPart,
  ): LessonDetails;
}
