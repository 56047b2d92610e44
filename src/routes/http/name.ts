/**
 * Reads the name of a player or a group from a form.
 *
 * @module
 */
import { isName, MAX_NAME_LENGTH, tidyName } from '../../players/names';
import type { Context } from './context';
import { formOf, HttpError } from './request';

/** The name in a field of the form. One that is blank or too long is refused. */
export function postedName(ctx: Context, field: string = 'name'): string {
  const name = tidyName(formOf(ctx, [field])[field] ?? '');
  if (!isName(name)) throw new HttpError(400, { kind: 'players.badName', most: MAX_NAME_LENGTH });
  return name;
}
