/**
 * What heads a page about a position: its status, a caption and the goal.
 * @module
 */
import { outcomeOf, type Outcome, type Position } from '../../engine/core/rules';
import type { Puzzle } from '../../engine/core/puzzle';
import type { Par } from '../../engine/core/score';
import { backendOf } from '../../engine/games';
import type { Viewer } from '../viewer';

/** The data of `parts/heading`. */
export interface HeadingView {
  status: string;
  outcome: Outcome | undefined;
  caption: string;
  goal: string | undefined;
  par: Par | undefined;
}

/** A puzzle's goal in a few words, unless it is the default one. */
export function goalText(viewer: Viewer, puzzle: Puzzle): string | undefined {
  const goal = backendOf(puzzle).goal(puzzle);
  return goal && viewer.say(goal, puzzle);
}

/** The heading over a position. */
export function headingView(
  viewer: Viewer,
  puzzle: Puzzle,
  position: Position,
  caption: string,
): HeadingView {
  return {
    status: viewer.say(backendOf(puzzle).status(puzzle, position)),
    outcome: outcomeOf(puzzle.rules, position),
    caption,
    goal: goalText(viewer, puzzle),
    par: undefined,
  };
}
