/**
 * Carries out a press whose effect the page has shown already. The saved game may have changed since
 * the page last heard of it, and neither the page's moves nor the saved ones may be lost.
 *
 * @module
 */
import { formatMoves, parseLine } from '../core/line';
import { unwrap } from '../core/result';
import { mergeEfforts } from './effort';
import {
  BLANK_SCREEN,
  newPlay,
  type Play,
  positionOf,
  type TryState,
  withHelpSeen,
  withScreen,
} from './play';
import { isAt, type Origin, type Place, placeOf } from './press';
import type { CommandResult } from './reduce';
import { type Tally, tallyOf, withTally } from './tally';
import { packTry, withTryOnBoard } from './tries';
import { withLine } from './variations';

/** How a press related to the saved game. */
export type Fit =
  /** It belongs to the try on the board. */
  | 'continues'
  /** It made a move in another line, which is on the board for now. `applyPress` chooses which line stays. */
  | 'branches'
  /** It would have changed a line that is no longer on the board, and adds no move to the game. */
  | 'superseded';

/**
 * Whether the page's line begins with the whole saved line. An empty saved line matches only if the
 * page's is empty too, or if there are no earlier tries, one of which could be the page's.
 */
function isSameTry(saved: Play, { moves }: Place): boolean {
  const own = placeOf(saved).moves;
  return own ? moves.startsWith(own) : !moves || !saved.earlier.length;
}

/** The saved try in which the page's moves were played, if the game still has it. */
function sourceOf(saved: Play, origin: Place): TryState | undefined {
  const isOnBoard =
    isSameTry(saved, origin) || (origin.moves && placeOf(saved).moves.startsWith(origin.moves));
  return isOnBoard ? saved.current : saved.earlier.find(({ moves }) => moves === origin.moves);
}

/** The game put back to the place and the selection that the page showed. */
function rewind(saved: Play, origin: Origin, source?: TryState): Play {
  const { puzzle } = saved;
  const { cursor } = origin;
  let play = saved;
  if (!isAt(saved, origin)) {
    const line = unwrap(parseLine(puzzle.rules, puzzle.start, origin.moves));
    const { imported, answered } = source ?? {};
    const fresh = { ...newPlay(puzzle).current, imported, answered, line, cursor };
    play = isSameTry(saved, origin)
      ? { ...saved, current: { ...withLine(saved.current, line), cursor }, screen: BLANK_SCREEN }
      : withTryOnBoard(saved, fresh);
  }
  const selected = positionOf(play)[origin.selected - 1] ? origin.selected : 0;
  return withScreen(play, { selected, autoSelected: origin.autoSelected });
}

/** Whether some try of the game, or one of their variations, begins with the moves of `other`. */
function holdsMovesOf(saved: Play, other: Play): boolean {
  const moves = formatMoves(other.current.line.moves);
  return [packTry(saved.current), ...saved.earlier]
    .flatMap((each) => [each.moves, ...(each.variations ?? [])])
    .some((line) => line.startsWith(moves));
}

/**
 * Runs `act` on the game as the page showed it, and fits what comes of that into the saved game.
 *
 * The press is judged by the page's own `tally`. Help that was given elsewhere counts as well, if
 * it came before `time`, when the press was made. So a win at 10:00 stays unaided although it
 * arrives after the analysis board was opened on another device at 10:05.
 *
 * @returns the press's own `result`, which is to be recorded, and the game to save as `play`.
 */
export function rebase(
  saved: Play,
  { origin, tally, time }: { origin: Origin; tally?: Tally; time: number },
  act: (play: Play) => CommandResult,
): { result: CommandResult; play: Play; fit: Fit } {
  const source = sourceOf(saved, origin);
  const rewound = rewind(saved, origin, source);
  const helpTime = source?.helped ? (source.helpedAt ?? 0) : source?.studiedAt;
  const own = tally ?? { ...tallyOf(rewound), helped: false, studiedAt: undefined };
  const wasSeen = helpTime !== undefined && helpTime <= time;
  const earlierHelp = wasSeen && (source?.helped ? { helped: true } : { studiedAt: helpTime });
  const result = act(withTally(rewound, { ...own, ...earlierHelp }));

  const { screen } = result.play;
  const play = { ...result.play, effort: mergeEfforts(saved.effort, result.play.effort) };
  const keepsSaved = { ...play, current: saved.current, earlier: saved.earlier };
  if (!isAt(saved, origin) && isAt(play, origin)) {
    return { result, play: { ...keepsSaved, screen: saved.screen }, fit: 'continues' };
  }
  if (isSameTry(saved, origin)) {
    // Help that came after this press still counts for the rest of the game.
    const isHelpDue = source === saved.current && helpTime !== undefined && !wasSeen;
    const marked = isHelpDue ? withHelpSeen(play, helpTime) : play;
    return { result, play: marked, fit: 'continues' };
  }
  if (result.score?.won || (screen.moved && !holdsMovesOf(saved, play))) {
    return { result, play, fit: 'branches' };
  }
  return { result, play: { ...keepsSaved, screen: saved.screen }, fit: 'superseded' };
}
