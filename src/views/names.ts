/**
 * The names of puzzles, in the viewer's language.
 * @module
 */
import type { Puzzle } from '../engine/core/puzzle';
import { nameOf } from '../engine/names';
import { joinNotes, type Viewer } from './viewer';

/** A puzzle's name. */
export function puzzleName(viewer: Viewer, puzzle: Puzzle): string {
  return viewer.say(nameOf(puzzle), puzzle);
}

/** A puzzle's name without its goal, for a heading that states the goal beside it. */
export function shortPuzzleName(viewer: Viewer, puzzle: Puzzle): string {
  const message = nameOf(puzzle);
  return viewer.say(message.name ?? message, puzzle);
}

/** A page's title: the puzzle's name, and then that of its game. */
export function titleOf(viewer: Viewer, puzzle: Puzzle): string {
  return joinNotes(puzzleName(viewer, puzzle), viewer.t(`title.${puzzle.game}`));
}

/** Warns that a move in one more puzzle would evict the player's unfinished game of `puzzle`. */
export function evictionWarning(viewer: Viewer, puzzle?: Puzzle): string | undefined {
  return puzzle && viewer.t('play.atRisk', { name: puzzleName(viewer, puzzle) });
}
