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

/**
 * The command that a form's field stands for. Typed moves may be in the viewer's language. Nothing
 * else needs the viewer, so `source.viewer` is read only for them: a request builds it on first use.
 */
export function commandOf(
  source: { readonly viewer: Viewer },
  puzzle: Puzzle,
  field: FormField,
): Result<Command | HelpRequest> {
  return parseCommand(
    puzzle,
    field,
    (text) => liveViewOf(puzzle).translateMoves?.(text, source.viewer) ?? text,
  );
}
