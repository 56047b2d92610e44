/**
 * Reads a press in the viewer's language.
 * @module
 */
import type { Puzzle } from '../../engine/core/puzzle';
import type { Result } from '../../engine/core/result';
import {
  type Command,
  type FormField,
  type HelpRequest,
  parseCommand,
} from '../../engine/play/command';
import { liveViewOf } from '../games/live';
import type { Viewer } from '../viewer';

/** Typed moves, with the words of the viewer's language put into English. */
export function inEnglish(viewer: Viewer, puzzle: Puzzle, text: string): string {
  return liveViewOf(puzzle).translateMoves?.(text, viewer) ?? text;
}

/** The command that a form's field stands for. Typed moves may be in the viewer's language. */
export function commandOf(
  viewer: Viewer,
  puzzle: Puzzle,
  field: FormField,
): Result<Command | HelpRequest> {
  return parseCommand(puzzle, field, (text) => inEnglish(viewer, puzzle, text));
}
