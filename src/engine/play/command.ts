/**
 * Everything that a player can do to a game, and how a form is read as one of those things.
 * @module
 */
import type { Review } from '../coach/review';
import type { Analysis } from '../core/analysis';
import type { Backend } from '../core/backend';
import { type Line, parseNumbered } from '../core/line';
import { type Message, quote } from '../core/message';
import type { Puzzle } from '../core/puzzle';
import { ok, refuse, type Result } from '../core/result';
import type { Move } from '../core/rules';
import { normalise, parseWholeNumber } from '../core/text';
import { backendOf } from '../games';

/** A change to a game. */
export type Command =
  | { type: 'click'; cell: number }
  | { type: 'drag'; from: number; to: number }
  /** A direction button moves the selected piece. A swipe names its piece in `from`. */
  | { type: 'direction'; direction: string; from?: number }
  /** Typed moves. `english` is the same text with its words translated for the parser. */
  | { type: 'type'; text: string; english: string }
  /** Starts afresh with these encoded moves: typed ones that fitted only the start. */
  | { type: 'playFromStart'; line: string }
  /** The typed result of `move`, or else of the move that was asked about. */
  | { type: 'answer'; text: string; move?: Move }
  | { type: 'goTo'; cursor: number }
  | { type: 'variation'; id: string }
  /** Brings back the earlier try with this id, or else the latest. */
  | { type: 'resume'; id?: string }
  | { type: 'new' | 'undo' | 'redo' | 'deselect' | 'coach' }
  /** The switch of the game's quiz. `changesAddress` says that it takes `sums=ask` out of the address. */
  | { type: 'quiz'; isOn: boolean; changesAddress: boolean }
  /** The buttons that lead to another page. All but Quit show the player a winning move there. */
  | { type: 'quit' | 'analyse' | 'why' | 'edit' }
  /** The form named something that the board does not have. */
  | { type: 'refuse'; reason: Message }
  /** The answers to a {@link HelpRequest}. */
  | { type: 'hint'; analysis: Analysis; afterLongSearch: boolean }
  | { type: 'solution'; analysis: Analysis }
  | { type: 'rescue'; review: Review }
  | { type: 'solverFailed' }
  /** Plays on from a replay. `helped` says that the solver had a part in its line. */
  | { type: 'takeOver'; line: Line; helped: boolean }
  /** Another page, such as the analysis board, has shown the player a winning move. */
  | { type: 'seeHelp' }
  /** The editor's two ways to a game: playing its puzzle, and seeing it solved. */
  | { type: 'playFromEditor' | 'solveInEditor' };

const LEAVING_ACTIONS = ['quit', 'analyse', 'why', 'edit'] as const;
const ACTIONS = ['new', 'resume', 'undo', 'redo', 'deselect', 'coach', ...LEAVING_ACTIONS] as const;
const HELP_ACTIONS = ['hint', 'think', 'solution', 'rescue'] as const;

/** A button that needs a search. The server turns the search's result into a {@link Command}. */
export interface HelpRequest {
  type: 'help';
  help: (typeof HELP_ACTIONS)[number];
}

/** Whether a page's script can carry a command out: it needs no search, and leads to no other page. */
export function isInstant(command: Command | HelpRequest): command is Command {
  if (command.type === 'quiz') return !command.changesAddress;
  return command.type !== 'help' && !LEAVING_ACTIONS.some((name) => name === command.type);
}

/** The fields of a game's forms that each say what to do. A form has exactly one of them. */
export function commandFields(backend: Backend): string[] {
  return [
    'cell',
    'action',
    'goto',
    'try',
    'move',
    'line',
    'variation',
    ...(backend.quiz ? ['answer', 'quiz'] : []),
    ...(backend.parseDirection ? ['direction'] : []),
  ];
}

/** A pressed button or a filled box. A drag or a swipe adds the cell that it began on, and an answer its move. */
export interface FormField {
  name: string;
  value: string;
  from?: string;
}

function parseAction(text: string): Result<Command | HelpRequest> {
  const type = ACTIONS.find((name) => name === normalise(text));
  if (type) return ok({ type });
  const help = HELP_ACTIONS.find((name) => name === normalise(text));
  if (help) return ok({ type: 'help', help });
  return refuse({ kind: 'request.noSuchAction', text: quote(text) });
}

function parseQuizSwitch({ sums }: Puzzle, text: string): Result<Command> {
  const isOn = normalise(text) === 'on';
  if (isOn || normalise(text) === 'off')
    return ok({ type: 'quiz', isOn, changesAddress: !isOn && !!sums });
  return refuse({ kind: 'request.noSuchAction', text: quote(text) });
}

/** Reads a click, a drag or a direction button. */
export function parseGesture(puzzle: Puzzle, { name, value, from }: FormField): Command {
  const isCell = (text: string): boolean =>
    parseWholeNumber(text) >= 1 && parseWholeNumber(text) <= puzzle.start.length;
  const cells = [...(from ? [from] : []), ...(name === 'cell' ? [value] : [])];
  const wrong = cells.find((text) => !isCell(text));
  if (wrong !== undefined) return { type: 'refuse', reason: backendOf(puzzle).noSuchCell(wrong) };

  const start = from ? parseWholeNumber(from) : undefined;
  if (name === 'direction') return { type: 'direction', direction: value, from: start };
  const cell = parseWholeNumber(value);
  return start ? { type: 'drag', from: start, to: cell } : { type: 'click', cell };
}

/** Reads one of the {@link commandFields}. `toEnglish` translates the words of typed moves. */
export function parseCommand(
  puzzle: Puzzle,
  field: FormField,
  toEnglish: (text: string) => string,
): Result<Command | HelpRequest> {
  const { name, value } = field;
  if (name === 'action') return parseAction(value);
  if (name === 'quiz') return parseQuizSwitch(puzzle, value);
  if (name === 'goto') return ok({ type: 'goTo', cursor: parseWholeNumber(value) });
  if (name === 'answer')
    return ok({ type: 'answer', text: value, move: parseNumbered(field.from ?? '')[0] });
  if (name === 'variation') return ok({ type: 'variation', id: value });
  if (name === 'try') return ok({ type: 'resume', id: value });
  if (name === 'line') return ok({ type: 'playFromStart', line: value });
  if (name === 'move') return ok({ type: 'type', text: value, english: toEnglish(value) });
  return ok(parseGesture(puzzle, field));
}
