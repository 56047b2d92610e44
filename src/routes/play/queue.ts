/**
 * Carries out the presses that a page has queued: each of them once, and in order.
 *
 * @module
 */
import * as v from 'valibot';
import type { CachedAnalysis } from '../../engine/coach/advice';
import { DAY_MS } from '../../engine/core/dates';
import { parseLine } from '../../engine/core/line';
import type { Puzzle } from '../../engine/core/puzzle';
import type { Command } from '../../engine/play/command';
import { type Play, withMessage } from '../../engine/play/play';
import {
  isApplied,
  isAt,
  noteApplied,
  type Origin,
  originOf,
  type QueuedPress,
  rewind,
} from '../../engine/play/queued';
import { step } from '../../engine/play/step';
import { idOf, packTry, restart, resumeTry } from '../../engine/play/tries';
import { Count } from '../../players/format/schemas';
import { commandOf } from '../../views/play/prediction';
import type { Viewer } from '../../views/viewer';
import { HttpError, required } from '../http/request';
import { openGame, pageContextOf, type PlayerContext, type PressResult, record } from './press';

/** A daily puzzle that was won offline counts as won at that time, if it arrives within this. */
export const GRACE_MS = 2 * DAY_MS;
/** A press that waited longer than this was made offline, and not merely on an outdated page. */
const OFFLINE_MS = 5000;

/** The most presses that one request may carry. The page sends fewer. */
const MAX_BATCH = 50;

const Presses = v.pipe(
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
      // How long ago it was made, in milliseconds. The device's own clock may be wrong.
      age: Count,
    }),
  ),
  v.minLength(1),
  v.maxLength(MAX_BATCH),
);

/** A queued press as it arrived, with its command. */
export interface ArrivedPress extends QueuedPress {
  age: number;
  command: Command;
}

/** Reads the field `presses`. Throws an `HttpError` unless every one is well formed. */
export function parsePresses(viewer: Viewer, puzzle: Puzzle, text: string): ArrivedPress[] {
  const parsed = v.safeParse(Presses, text, { abortEarly: true });
  const unreadable = (): HttpError => new HttpError(400, { kind: 'problem.unreadable' });
  if (!parsed.success) throw unreadable();
  return parsed.output.map((press) => {
    const command = required(commandOf(viewer, puzzle, press.field));
    if (command.type === 'help') throw unreadable();
    return { command, ...press };
  });
}

/** Checks the moves that a press claims to follow, since they are about to become a try. */
function checkOrigin({ rules, start }: Puzzle, { moves, cursor }: Origin): void {
  const line = required(parseLine(rules, start, moves));
  if (cursor > line.moves.length) throw new HttpError(400, { kind: 'address.damagedMoves' });
}

/** Decides which of two lines stays on the board, and says so. The other is an earlier try. */
function resolveConflict(saved: Play, played: Play, isPlayedLater: boolean): Play {
  if (isPlayedLater) return withMessage(played, { kind: 'conflict.otherKept' });
  const back = saved.current.line.moves.length
    ? resumeTry(played, idOf(packTry(saved.current)))
    : restart(played);
  return withMessage(back, { kind: 'conflict.ownKept' });
}

/** Carries out the presses that have not acted yet. If the game was moved elsewhere, both lines are kept. */
export async function applyQueue(
  context: PlayerContext,
  puzzle: Puzzle,
  presses: readonly ArrivedPress[],
  cached: CachedAnalysis,
): Promise<PressResult> {
  const { player, now } = context;
  const { play: before, daily } = await openGame(context, puzzle);
  let applied = await player.games.lastApplied(puzzle);
  const fresh = presses.filter((press) => !isApplied(applied, press));
  if (!fresh.length) return { before, play: before };

  let play = before;
  let hasBranched = false;
  let hasMoved = false;
  for (const press of fresh) {
    if (isApplied(applied, press)) continue;
    if (!isAt(play, press)) {
      checkOrigin(puzzle, press);
      hasBranched = true;
    }
    const time = press.age <= GRACE_MS ? now - press.age : now;
    const result = step(rewind(play, press), press.command, {
      sawAnalysis: context.sawAnalysis,
      ...pageContextOf(player, cached, daily && { ...daily, now: time }),
      sawCoach: press.sawCoach,
    });
    await record(player, result);
    play = result.play;
    hasMoved ||= play.screen.moved;
    applied = noteApplied(applied, press);
  }

  // Nothing is in the way if the saved game is gone.
  const hasConflict =
    hasBranched && (before.current.line.moves.length > 0 || before.earlier.length > 0);
  const isSame = isAt(play, originOf(before));
  if (hasConflict && (isSame || !hasMoved)) {
    await player.games.save(before, { applied });
    return { before, play: before, stale: isSame ? undefined : 'overtaken' };
  }
  if (hasConflict) {
    const isPlayedLater =
      fresh[0].age > OFFLINE_MS && now - fresh[fresh.length - 1].age > before.current.time;
    play = resolveConflict(before, play, isPlayedLater);
  }
  await player.games.save(play, { applied });
  return { before, play, hasConflict };
}
