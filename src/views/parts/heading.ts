/**
 * What heads a page about a puzzle: the count, its name and its goal.
 * @module
 */
import { outcomeOf, type Outcome, type Position } from '../../engine/core/game';
import { holes } from '../../engine/core/message';
import type { Puzzle } from '../../engine/core/puzzle';
import { gameOf } from '../../engine/games';
import { nameOf } from '../../engine/names';
import type { Par } from '../../engine/packs/packs';
import type { Viewer } from '../viewer';

/** The data of `parts/heading`. */
export interface HeadingView {
  status: string;
  outcome?: Outcome;
  caption: string;
  goal?: string;
  par?: Par;
}

/** A puzzle's name in words. */
export function puzzleName(viewer: Viewer, puzzle: Puzzle): string {
  return viewer.say(nameOf(puzzle), puzzle);
}

/** A puzzle's name without its goal, for a heading that states the goal beside it. */
export function shortPuzzleName(viewer: Viewer, puzzle: Puzzle): string {
  const fact = nameOf(puzzle);
  return viewer.say(fact.name ?? fact, puzzle);
}

/** A page's title: the puzzle's name, before that of its game. */
export function titleOf(viewer: Viewer, puzzle: Puzzle): string {
  return `${puzzleName(viewer, puzzle)} · ${viewer.t(`title.${puzzle.game}`)}`;
}

/** The goal in a few words, unless it is the usual one. */
function goalOf({ t, say }: Viewer, puzzle: Puzzle): string | undefined {
  if (puzzle.game === 'tiles') {
    return puzzle.target ? t('goal.target', { target: `${puzzle.target}` }) : undefined;
  }
  const { finish } = puzzle;
  if (!finish) return undefined;
  if (finish.length > 1) return t('goal.figure', { count: finish.length });
  return say({ kind: 'goal.hole', hole: holes(finish[0]) }, puzzle);
}

/** The heading over a position. */
export function headingView(
  viewer: Viewer,
  puzzle: Puzzle,
  position: Position,
  caption: string,
): HeadingView {
  return {
    status: viewer.say(gameOf(puzzle).status(puzzle, position)),
    outcome: outcomeOf(puzzle.rules, position),
    caption,
    goal: goalOf(viewer, puzzle),
  };
}
