/**
 * Takes a saved game and a batch of presses to the next game. `applyPress` alone handles repeats and
 * conflicts. The server uses it to save presses, and the page to show them at once.
 *
 * A page's script sends presses that it has already shown, perhaps days ago. These are never refused, and
 * no move in them is lost:
 *
 * - The page plays 30-18 after 19-17, and the saved game stands after 19-17. The move is played.
 * - The same press arrives again, since its reply was lost. Nothing happens.
 * - Another device has taken 19-17 back meanwhile. The game goes on with 19-17, 30-18.
 * - Another device has played 6-18 meanwhile. Both lines are kept, one as an earlier try.
 *
 * A plain form is a batch of one press that has not been shown, so it can still be refused:
 *
 * - Two quick clicks come from one page, before the first reply. Both act, one after the other.
 * - The game has moved on in another tab. The click does nothing, and the reply says so.
 *
 * @module
 */
import { DAY_MS } from '../core/dates';
import type { Message } from '../core/message';
import type { Command, FormField } from './command';
import { hashField, isRepeat, type Ledger, withApplied } from './ledger';
import { currentOutcome, type Play, withMessage } from './play';
import { isAt, type Origin, type Place, placeOf } from './press';
import { rebase } from './rebase';
import { type PageContext, reduce, type CommandResult } from './reduce';
import type { Tally } from './tally';
import { withTryOnBoard } from './tries';

/** A daily puzzle that was won offline counts as won at that time, if it arrives within this. */
const GRACE_MS = 2 * DAY_MS;
/** A press that waited longer than this was made offline, and not merely on an outdated page. */
const OFFLINE_MS = 5000;
/** A second press of one direction button within this time is a double click. */
const DOUBLE_CLICK_MS = 1500;

/** A player's tries of one puzzle, with the memory of the presses that made them. */
export interface PlayWithLedger {
  play: Play;
  ledger: Ledger;
}

/** A press with its command read, ready to be carried out. */
export interface ReadPress {
  command: Command;
  field?: FormField;
  /** A press without one, such as a program's, acts on the game as it stands. */
  origin?: Origin;
  /** Present if the page has shown the press's effect: when that was, and the page's tally. */
  shown?: { time: number; tally?: Tally };
  /** For the answer of a search, such as a hint: the place that was searched. */
  searched?: Place;
}

/** What a batch needs to know besides the game. */
export interface BatchContext extends Omit<PageContext, 'sawCoach'> {
  now: number;
}

/** What came of a batch. If its `ledger` is the very object that was passed in, nothing needs saving. */
export interface BatchResult extends PlayWithLedger {
  /** What each press that acted led to, in order. Scores and settings are recorded from these. */
  results: CommandResult[];
  isCoachOn: boolean;
  /** The last press did nothing, because the game had moved on elsewhere. */
  isOvertaken: boolean;
  /** Present if the game had been played elsewhere too: it says which line is now an earlier try. */
  conflict?: Message;
}

/** Whether a plain form came from a page that showed the game as it stands, or is only behind by its own clicks. */
function isUpToDate({ play, ledger }: PlayWithLedger, origin: Origin, command: Command): boolean {
  if (ledger.last?.page === origin.page) return true;
  const needsSelection =
    command.type === 'click' || (command.type === 'direction' && !command.from);
  return isAt(play, origin) && (!needsSelection || play.screen.selected === origin.selected);
}

/** Sets the try's `time` to that of a press, and its `helpedAt` too if it is helped and has none yet. */
function withTime(play: Play, time: number): Play {
  const { helped, helpedAt = time } = play.current;
  return { ...play, current: { ...play.current, time, helpedAt: helped ? helpedAt : undefined } };
}

/**
 * Chooses which of two lines stays on the board, and says where the other is. The saved line stays,
 * unless the page's line is a win, or its move was made offline after the saved board last changed.
 */
function resolveConflict(
  { play: saved, ledger }: PlayWithLedger,
  played: Play,
  time: number,
  now: number,
): Pick<BatchResult, 'play' | 'conflict'> {
  const isLater = now - time > OFFLINE_MS && time > (ledger.movedAt ?? saved.current.time);
  if (!isLater && currentOutcome(played) !== 'won')
    return { play: withTryOnBoard(played, saved.current), conflict: { kind: 'conflict.ownKept' } };
  // An empty board was in nobody's way.
  if (!saved.current.line.moves.length) return { play: played };
  return { play: played, conflict: { kind: 'conflict.otherKept' } };
}

/** The batch after one more press. The server adds a batch's presses one by one, so that it can pause between them. */
export function applyPress(
  batch: BatchResult,
  press: ReadPress,
  context: BatchContext,
): BatchResult {
  const { command, origin, shown, searched } = press;
  const { now, daily, knownVerdict } = context;
  const { play: before, isCoachOn } = batch;
  const { last } = batch.ledger;
  const field = hashField(press.field);
  const ledger = origin && shown ? withApplied(batch.ledger, origin) : batch.ledger;
  if (origin && isRepeat(batch.ledger, origin, field)) return { ...batch, ledger };
  if (origin && !shown && !isUpToDate(batch, origin, command))
    return { ...batch, isOvertaken: true };
  if (searched && !isAt(before, searched)) return batch;

  const time = shown?.time ?? now;
  const act = (play: Play): CommandResult =>
    reduce(play, command, {
      now,
      knownVerdict,
      // A page that has shown the press did so with the settings as it knew them.
      isCoachOn: origin && shown ? origin.sawCoach : isCoachOn,
      isQuizOn: origin && shown ? origin.sawQuiz : context.isQuizOn,
      sawCoach: origin?.sawCoach ?? isCoachOn,
      daily: daily && { ...daily, now: now - time <= GRACE_MS ? time : now },
    });
  const rebased = origin && shown && rebase(before, { origin, ...shown }, act);
  const result = rebased?.result ?? act(before);
  const isDoubleClick = field === last?.field && now - last.time < DOUBLE_CLICK_MS;
  if (!shown && command.type === 'direction' && result.play.screen.refused && isDoubleClick)
    return batch;

  const played = withTime(rebased?.play ?? result.play, time);
  const { play, conflict = batch.conflict } =
    rebased?.fit === 'branches' ? resolveConflict(batch, played, time, now) : { play: played };
  return {
    play: conflict ? withMessage(play, conflict) : play,
    ledger: {
      ...ledger,
      last: { page: origin?.page ?? '', number: origin?.number ?? 0, field, time },
      movedAt: isAt(play, placeOf(before)) ? ledger.movedAt : time,
    },
    results: [...batch.results, result],
    isCoachOn: result.coach ?? isCoachOn,
    isOvertaken: !conflict && rebased?.fit === 'superseded',
    conflict,
  };
}

/** Carries out those of a page's presses that have not acted yet, in order. */
export function applyBatch(
  saved: PlayWithLedger,
  presses: readonly ReadPress[],
  context: BatchContext,
): BatchResult {
  const { isCoachOn } = context;
  return presses.reduce<BatchResult>((before, press) => applyPress(before, press, context), {
    play: saved.play,
    ledger: saved.ledger,
    results: [],
    isCoachOn,
    isOvertaken: false,
  });
}
