/**
 * A saved game as JSON, from which the page's script draws it and predicts the next presses.
 *
 * @module
 */
import type { Message } from '../../engine/core/message';
import { addressOf, type Puzzle } from '../../engine/core/puzzle';
import type { EarlierTry, Play } from '../../engine/play/play';
import type { LastApplied } from '../../engine/play/queued';
import { packTry } from '../../engine/play/tries';
import type { Viewer, ViewerSettings } from '../viewer';
import type { PlayPageData } from './live';
import { mergePanels, type Panel } from './panel';

/** All that is needed to draw the live part of a play page. */
export interface Snapshot {
  /** When it was made, in milliseconds since 1970. */
  time: number;
  viewer: ViewerSettings;
  /** The puzzle's key, and its address with labels. */
  key: string;
  address: string;
  play: Omit<Play, 'puzzle' | 'current'> & { current: EarlierTry };
  /** What all of the page's panels add. */
  panel: Panel;
  stamp: string;
  applied: LastApplied;
  /** The presses just sent were made on a game that had been moved elsewhere. */
  hasConflict?: boolean;
}

/** The page has only the translations that it needs itself, so the server's messages come in words. */
function inWords(viewer: Viewer, puzzle: Puzzle, message?: Message): Message | undefined {
  return message && { ...message, inWords: viewer.say(message, puzzle) };
}

/** The snapshot of a game, as JSON that is safe inside a script element. */
export function snapshotJson(
  viewer: Viewer,
  { play, panels, stamp }: PlayPageData,
  more: Pick<Snapshot, 'time' | 'applied' | 'hasConflict'>,
): string {
  const { puzzle, current, screen, ...rest } = play;
  const panel = mergePanels(panels);
  const snapshot: Snapshot = {
    ...more,

    key: puzzle.key,
    viewer: { ...viewer, lastPlayed: {} },
    address: addressOf(puzzle),
    play: {
      ...rest,
      current: packTry(current),
      screen: { ...screen, message: inWords(viewer, puzzle, screen.message) },
    },
    panel: { ...panel, startWarning: inWords(viewer, puzzle, panel.startWarning) },
    stamp,
  };
  return JSON.stringify(snapshot).replaceAll('<', '\\u003c');
}
