/**
 * What a page shows before the server has answered: its last snapshot, with the waiting presses
 * carried out by the same `step` that the server will use.
 *
 * @module
 */
import type { Puzzle } from '../../engine/core/puzzle';
import { type Result, unwrap } from '../../engine/core/result';
import { GAMES } from '../../engine/games';
import {
  type Command,
  type FormField,
  type HelpRequest,
  parseCommand,
} from '../../engine/play/command';
import type { Play } from '../../engine/play/play';
import { isApplied, isAt, type QueuedPress, rewind } from '../../engine/play/queued';
import { stepInBrowser } from '../../engine/play/step';
import { unpackTry } from '../../engine/play/tries';
import { liveViewOf } from '../games/live';
import type { Viewer } from '../viewer';
import type { Panel } from './panel';
import type { Snapshot } from './snapshot';

/** A game, and the setting that its presses can change. */
export interface Prediction {
  play: Play;
  isCoachOn: boolean;
}

/** The command that a form's field stands for. Typed moves may be in the viewer's language. */
export function commandOf(
  viewer: Viewer,
  puzzle: Puzzle,
  field: FormField,
): Result<Command | HelpRequest> {
  return parseCommand(
    puzzle,
    field,
    (text) => liveViewOf(puzzle).translateMoves?.(text, viewer) ?? text,
  );
}

/** The game after one more press. There is none if only the server can carry that press out. */
export function predictPress(
  viewer: Viewer,
  { play, isCoachOn }: Prediction,
  press: QueuedPress,
): Prediction | undefined {
  const command = commandOf(viewer, play.puzzle, press.field);
  if (!command.ok || command.value.type === 'help' || command.value.type === 'quit')
    return undefined;
  const page = { sawCoach: press.sawCoach, isCoachOn, knownVerdict: () => undefined };
  const result = stepInBrowser(rewind(play, press), command.value, page);
  return { play: result.play, isCoachOn: result.coach ?? isCoachOn };
}

/** The game of a snapshot, after those of `presses` that the server has not seen. */
export function predict(
  viewer: Viewer,
  snapshot: Snapshot,
  presses: readonly QueuedPress[],
): Prediction {
  const { game, key } = snapshot.puzzle;
  const params = Object.fromEntries(new URLSearchParams(key.slice(game.length)));
  const puzzle = { ...unwrap(GAMES[game].parsePuzzle(params)), ...snapshot.puzzle };
  const play = { ...snapshot.play, puzzle, current: unpackTry(puzzle, snapshot.play.current) };
  return presses
    .filter((press) => !isApplied(snapshot.applied, press))
    .reduce((before, press) => predictPress(viewer, before, press) ?? before, {
      play,
      isCoachOn: snapshot.viewer.preferences.coach,
    });
}

/** The snapshot's panel, less what it says of a position or a selection that is no longer shown. */
export function predictPanel(
  viewer: Viewer,
  { panel, play: saved }: Snapshot,
  { play, isCoachOn }: Prediction,
  isOffline: boolean,
): Panel {
  const isSame = isAt(play, saved.current);
  const { slots, heading, scene, onward, isUngraded, startWarning } = panel;
  const known = isSame && !isOffline ? slots?.verdict : undefined;
  const verdict = isCoachOn ? (known ?? awaitedVerdictHtml(viewer, isOffline)) : '';
  if (isSame) {
    const targets = isCoachOn && play.screen.selected === saved.screen.selected && scene?.targets;
    return {
      ...panel,
      slots: { ...slots, verdict },
      scene: { ...scene, targets: targets || undefined },
    };
  }
  return {
    slots: {
      ...slots,
      verdict,
      afterWin: '',
      mistakeLoader: '',
      lesson: panel.plainLesson ?? slots?.lesson ?? '',
    },
    heading: { caption: heading?.caption ?? '', par: heading?.par },
    scene: {
      colours: scene?.colours,
      weights: scene?.weights,
      outlined: scene?.outlined,
      starred: scene?.starred,
    },
    onward,
    isUngraded,
    startWarning,
  };
}

function awaitedVerdictHtml(viewer: Viewer, isOffline: boolean): string {
  return viewer.partial('parts/verdict', {
    verdict: isOffline ? 'unknown' : 'pending',
    text: isOffline && viewer.t('offline.needsConnection'),
  });
}
