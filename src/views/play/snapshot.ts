/**
 * What the server tells the page's script, as JSON: a saved game, and the player whose game it is.
 * @module
 */
import type { Message } from '../../engine/core/message';
import type { Labels, Puzzle } from '../../engine/core/puzzle';
import { unwrap } from '../../engine/core/result';
import { BACKENDS } from '../../engine/games';
import type { Ledger } from '../../engine/play/ledger';
import { currentOutcome, type EarlierTry, type Play } from '../../engine/play/play';
import { packTry, unpackTry } from '../../engine/play/tries';
import type { Viewer, ViewerSettings } from '../viewer';
import type { DailyProgress, PlayPageData, PositionNotes, PuzzleFacts } from './page-data';

/** A saved game, at one moment. */
export interface Snapshot {
  /** Whom it was made for, and when. */
  viewer: ViewerSettings;
  /** All of the puzzle that is plain data. Its game makes the rest from the key. */
  puzzle: Pick<Puzzle, 'game' | 'key' | 'query'> & Labels;
  play: Omit<Play, 'puzzle' | 'current'> & { current: EarlierTry };
  ledger: Ledger;
  /** How often the game has been saved. Of two replies that cross, the higher is the newer. */
  revision: number;
  isWon: boolean;
  notes: PositionNotes;
  daily?: DailyProgress;
  /** What became of the presses just sent, if the game had been played elsewhere meanwhile. */
  notice?: { message: Message; refused: boolean };
}

/** The page has only the translations that it needs itself, so the server's messages come in words. */
function inWords(viewer: Viewer, puzzle: Puzzle, message?: Message): Message | undefined {
  return message && { inWords: viewer.say(message, puzzle), ...message };
}

/** The snapshot of a game. `hasNotice` says that its message is news to the page that sent presses. */
export function snapshotOf(
  viewer: Viewer,
  { play, notes, daily }: Pick<PlayPageData, 'play' | 'notes' | 'daily'>,
  saved: Pick<Snapshot, 'ledger' | 'revision'>,
  hasNotice: boolean,
): Snapshot {
  const { puzzle, current, screen } = play;
  const { game, key, query, level, grade, lesson, sums, most } = puzzle;
  const message = inWords(viewer, puzzle, screen.message);
  const packed = {
    ...play,
    puzzle: undefined,
    current: packTry(current),
    screen: { ...screen, message },
  };
  return {
    viewer: { ...viewer, lastPlayed: {} },
    puzzle: { game, key, query, level, grade, daily: puzzle.daily, lesson, sums, most },
    play: packed,
    ledger: saved.ledger,
    revision: saved.revision,
    isWon: currentOutcome(play) === 'won',
    notes,
    daily,
    notice: hasNotice && message ? { message, refused: screen.refused } : undefined,
  };
}

/** The puzzle that a snapshot is about. */
export function puzzleIn({ puzzle }: Snapshot): Puzzle {
  const params = Object.fromEntries(new URLSearchParams(puzzle.key.slice(puzzle.game.length)));
  return { ...unwrap(BACKENDS[puzzle.game].parsePuzzle(params)), ...puzzle };
}

/** The game that a snapshot holds. */
export function playIn({ play }: Snapshot, puzzle: Puzzle): Play {
  return { ...play, puzzle, current: unpackTry(puzzle, play.current) };
}

function dataHtml(id: string, data: object): string {
  const json = JSON.stringify(data).replace(
    /[<&']/g,
    (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`,
  );
  return `<data id="${id}" value='${json}' hidden></data>`;
}

/** The element that carries a snapshot in a page or a fragment. */
export function snapshotHtml(snapshot: Snapshot): string {
  return dataHtml('snapshot', snapshot);
}

/** The element that carries a page's facts. */
export function factsHtml(viewer: Viewer, puzzle: Puzzle, facts: PuzzleFacts): string {
  return dataHtml('facts', { ...facts, startWarning: inWords(viewer, puzzle, facts.startWarning) });
}
