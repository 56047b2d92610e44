/**
 * Reads the presses that are posted to a puzzle: a plain form's one, or the script's batch.
 * @module
 */
import * as v from 'valibot';
import { parseLine } from '../../engine/core/line';
import type { Puzzle } from '../../engine/core/puzzle';
import { backendOf } from '../../engine/games';
import type { ReadPress } from '../../engine/play/batch';
import { commandFields, isInstant } from '../../engine/play/command';
import type { Play } from '../../engine/play/play';
import { isAt, parseOrigin, placeOf } from '../../engine/play/press';
import { Count, SavedTally } from '../../players/format/schemas';
import { commandOf } from '../../views/play/command';
import type { Context } from '../http/context';
import { formOf, HttpError, onlyField, required } from '../http/request';
import { openGame } from './game';
import { answerHelp } from './hints';

/** The most presses that one request may carry. The page sends fewer. */
const MAX_BATCH = 50;

/** A request may be this long on its way, which its presses' ages do not include. */
const MAX_DELAY_MS = 60_000;

/** The field `presses`. Presses wait on devices from one release to the next, so it may only gain optional fields. */
const Batch = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(
    v.object({
      page: v.pipe(v.string(), v.regex(/^\w{1,24}$/)),
      number: Count,
      field: v.object({ name: v.string(), value: v.string(), from: v.optional(v.string()) }),
      moves: v.string(),
      cursor: Count,
      selected: Count,
      autoSelected: v.boolean(),
      sawCoach: v.boolean(),
      sawQuiz: v.optional(v.boolean()),
      tally: v.optional(SavedTally),
      // How long ago it was made, in milliseconds. The device's own clock may be wrong.
      age: Count,
      // When it was made at the latest, by the device's reckoning of the server's clock.
      madeBy: v.optional(Count),
    }),
  ),
  v.minLength(1),
  v.maxLength(MAX_BATCH),
);

const unreadable = (): HttpError => new HttpError(400, { kind: 'problem.unreadable' });

/**
 * Refuses a shown press unless the moves that it follows are legal, since they may become a try.
 * Most presses are made where the game stands, so their moves need not be played through again.
 */
export function checkPlace(play: Play, { origin, shown }: ReadPress): void {
  if (!origin || !shown || isAt(play, origin)) return;
  const { moves } = required(parseLine(play.puzzle.rules, play.puzzle.start, origin.moves));
  if (origin.cursor > moves.length) throw unreadable();
}

function readBatch(ctx: Context, puzzle: Puzzle, text: string): ReadPress[] {
  const parsed = v.safeParse(Batch, text, { abortEarly: true });
  if (!parsed.success) throw unreadable();
  const now = ctx.services.now();
  return parsed.output.map(({ field, tally, age, madeBy = Infinity, ...origin }) => {
    const command = required(commandOf(ctx, puzzle, field));
    if (!isInstant(command)) throw unreadable();
    const time = Math.max(0, now - age - MAX_DELAY_MS, Math.min(now - age, madeBy));
    return { command, field, origin, shown: { tally, time } };
  });
}

/** The posted presses. For a hint, the search is run here, before the player's lock is taken. */
export async function readPresses(ctx: Context, puzzle: Puzzle): Promise<ReadPress[]> {
  const names = commandFields(backendOf(puzzle));
  const form = formOf(ctx, [...names, 'from', 'origin', 'presses']);
  if (form.presses !== undefined) return readBatch(ctx, puzzle, form.presses);

  const [name, value] = onlyField(form, names);
  const field = { name, value, from: form.from || undefined };
  const origin = parseOrigin(form.origin ?? '');
  const command = required(commandOf(ctx, puzzle, field));
  if (command.type !== 'help') return [{ command, field, origin }];
  const { play } = await openGame(ctx, await ctx.player(), puzzle);
  const answer = await answerHelp(ctx.services.solver, play, command, ctx.caller);
  return [{ command: answer, field, origin, searched: placeOf(play) }];
}
