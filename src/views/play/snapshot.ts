/**
 * A saved game as JSON, from which the page's script draws it and predicts the next presses.
 *
 * @module
 */
import type { Message } from '../../engine/core/message';
import type { Labels, Puzzle } from '../../engine/core/puzzle';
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
  /** All of the puzzle that is plain data. Its game makes the rest from the key. */
  puzzle: Pick<Puzzle, 'game' | 'key' | 'query'> & Labels;
  play: Omit<Play, 'puzzle' | 'current'> & { current: EarlierTry };
  /** What all of the page's panels add. */
  panel: Panel;
  stamp: string;
  applied: LastApplied;
  /** The presses just sent were made on a game that had been moved elsewhere. */
  hasConflict?: boolean;
  /** HTML that replaces the list of earlier tries, if that may have changed. */
  tries?: string;
}

/** The page has only the translations that it needs itself, so the server's messages come in words. */
function inWords(viewer: Viewer, puzzle: Puzzle, message?: Message): Message | undefined {
  return message && { inWords: viewer.say(message, puzzle), ...message };
}

/** The snapshot of a game, as JSON that is safe in an attribute between single quotes. */
export function snapshotJson(
  viewer: Viewer,
  { play, panels, stamp }: PlayPageData,
  more: Pick<Snapshot, 'time' | 'applied' | 'hasConflict' | 'tries'>,
): string {
  const { puzzle, current, screen, ...rest } = play;
  const { game, key, query, level, daily, lesson, sums, most } = puzzle;
  const { startWarning, ...panel } = mergePanels(panels);
  const snapshot: Snapshot = {
    viewer: { ...viewer, lastPlayed: {} },
    puzzle: { game, key, query, level, daily, lesson, sums, most },
    play: {
      current: packTry(current),
      screen: { ...screen, message: inWords(viewer, puzzle, screen.message) },
      ...rest,
    },
    panel: { startWarning: inWords(viewer, puzzle, startWarning), ...panel },
    stamp,
    ...more,
  };
  return JSON.stringify(snapshot).replace(
    /[<&']/g,
    (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`,
  );
}
