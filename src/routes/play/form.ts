/**
 * Reads a form of the play page.
 * @module
 */
import type { Puzzle } from '../../engine/core/puzzle';
import { gameOf } from '../../engine/games';
import { type Command, commandFields, type HelpRequest } from '../../engine/play/command';
import { commandOf } from '../../views/play/prediction';
import type { Context } from '../http/context';
import { formOf, onlyField, required } from '../http/request';
import { parseStamp, type Stamp } from './stamp';

/** A posted form. */
export interface PlayForm {
  command: Command | HelpRequest;
  /** What the form says, as text that is only compared, to tell a repeated press from another. */
  fields: string;
  stamp?: Stamp;
}

/** The form that was posted to a puzzle. Throws an `HttpError` if it cannot be read. */
export function readPlayForm(ctx: Context, puzzle: Puzzle): PlayForm {
  const names = commandFields(gameOf(puzzle));
  const form = formOf(ctx, [...names, 'from', 'stamp']);
  const [name, value] = onlyField(form, names);

  const { viewer } = ctx;
  return {
    command: required(commandOf(viewer, puzzle, { name, value, from: form.from })),
    fields: `${name} ${form.from ?? ''} ${value}`.slice(0, 200),
    stamp: parseStamp(form.stamp),
  };
}
