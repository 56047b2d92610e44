/**
 * The interface through which shared pages draw a game.
 * @module
 */
import type { Analysis } from '../engine/core/analysis';
import type { Line } from '../engine/core/line';
import type { Message, MessageKey } from '../engine/core/message';
import type { Puzzle } from '../engine/core/puzzle';
import type { Position } from '../engine/core/rules';
import type { Score } from '../engine/core/score';
import type { DiagramView } from './board/diagram';
import type { Link } from './links';
import type { LiveView } from './live-view';
import type { SheetOptions } from './sheet/options';
import type { MessageGroup } from './play/browser-views';
import type { Viewer } from './viewer';
import { Views } from './views';

/** What a game adds to its play page. */
export interface PlayExtras {
  /** Related puzzles. */
  links?: Link[];
  /** The game's other boards or grids. */
  otherStarts: Link[];
  /** A link above the board, on the page that `/GAME` opens. No other link is outside the fold. */
  onHome?: Link;
  /** HTML for the place below the game, and for the place after the fold's lists of puzzles. */
  belowGame?: string;
  afterLists?: string;
}

/** A game's share of the pages on which it is played. */
export interface PlayPages<P extends Puzzle> {
  /** Why the puzzle is not worth starting. If a game has this, its play page analyses the start. */
  startWarning?(puzzle: P, start: Analysis): Message | undefined;
  /** The parts of the play page that only this game has. */
  extras(viewer: Viewer, puzzle: P, start?: Analysis): PlayExtras;
  /** The templates and messages that the game's `LiveView` draws with. */
  inBrowser: { templates: string[]; messages: MessageGroup[] };
  /** What the coach adds to its verdict. */
  verdictNote?(viewer: Viewer, analysis: Analysis): string | undefined;

  /** An SVG path of lines to cut into the wood, which show moves that a player would not expect. */
  boardLines?(puzzle: P): string;
  /** A position as plain text, which the game's editor can read back. */
  writePosition?(puzzle: P, position: Position): string;
  /** The editor, opened on a puzzle. A game that has one serves it at `/GAME/edit`. */
  editorUrl?(puzzle: P): string;
  /** The message for a step of a replay. It gets `step`, `last`, `move` and `sum`. */
  replayStep: MessageKey;
  /** HTML for an error page: a form in which to correct the parameters that were refused. */
  correctionForm?(viewer: Viewer, query: URLSearchParams): string;
}

/** How a game words results. */
export interface ResultTexts<P extends Puzzle> {
  /** A player's best result, on a puzzle's card. */
  describeBest(viewer: Viewer, puzzle: P, best: Score): string;
  /** A won daily puzzle, in its square of the calendar. */
  calendarNote?(viewer: Viewer, best: Score): string;
  /** The goal, on a puzzle's card, if the card's picture cannot show it. */
  cardNote?(viewer: Viewer, puzzle: P): string | undefined;
}

/** One puzzle of a worksheet, as it is printed. */
export interface SheetCard {
  heading?: string;
  diagram: DiagramView;
}

/** A game's worksheets. */
export interface SheetPages<P extends Puzzle> {
  /** How many puzzles fit on a page, with room for working. */
  perPage: number;
  /** The rules in brief. */
  rules: MessageKey;
  /** HTML for the fields of the teacher's form. */
  fields(viewer: Viewer, options: SheetOptions<P>): string;
  /** The game's own choices in words, for the caption. Those that are missing are left out. */
  choices(viewer: Viewer, options: SheetOptions<P>): (string | false | undefined)[];
  /** One puzzle, as a worksheet shows it. */
  card(viewer: Viewer, puzzle: P, number: number): SheetCard;
  /** The steps of a solution, as the answer key lists them. */
  answer(
    viewer: Viewer,
    puzzle: P,
    line: Line,
  ): { move: string; calculation: string | undefined }[];
}

/** Everything that shared pages need in order to show a game. */
export interface GameView<P extends Puzzle = Puzzle>
  extends LiveView<P>, PlayPages<P>, ResultTexts<P> {
  sheet: SheetPages<P>;
  /** SVG for the cells and pieces of a picture that stands alone, to be laid on the wood. */
  picture(views: Views, puzzle: P, position: Position): string;
  /** The position that stands for a puzzle in a list, if that is not its start. */
  coverPosition?(puzzle: P): Position | undefined;
  /** HTML for the game's section of the help page. */
  help(viewer: Viewer, picture: DiagramView): string;
  /** HTML for the choices, besides a level, in the form that asks for a generated puzzle. */
  generatorFields?(viewer: Viewer): string;
}
