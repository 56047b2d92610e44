/**
 * The holes on which the last peg can finish, as buttons and as marks on the board.
 * @module
 */
import { holes } from '../../../../engine/core/message';
import type { Editor } from '../../../../engine/games/pegs/editor/address';
import type { PegPuzzle } from '../../../../engine/games/pegs/puzzle';
import type { Finishes } from '../../../../engine/games/pegs/solver/finishes';
import { boardView, type CellView } from '../../../board/board';
import { template, type Viewer } from '../../../viewer';

/** The data of `editor/finishes`. */
export interface FinishesView {
  choices: { hole: number; name: string; chosen: boolean }[];
  complete: boolean;
}

/** Whether the editor looks for finishes: not while drawing, for a figure, or for reverse play. */
export function hasFinishes({ tool }: Editor, { goal, reverse }: PegPuzzle): boolean {
  return tool !== 'shape' && goal.kind !== 'figure' && !reverse;
}

/** The finishes as buttons. */
export function finishesView(viewer: Viewer, puzzle: PegPuzzle, found: Finishes): FinishesView {
  return {
    complete: found.complete,
    choices: found.holes.map((hole) => ({
      hole,
      name: viewer.say(holes(hole), puzzle),
      chosen: hole === puzzle.goal.holes[0],
    })),
  };
}

const render = template<{ finishes: FinishesView; cells: CellView[] }>(
  'games/pegs/editor/follow-up',
);

/** The fragment that follows an edit. */
export function finishesHtml(viewer: Viewer, puzzle: PegPuzzle, found: Finishes): string {
  const { cells } = boardView(viewer, puzzle, puzzle.start, { flagged: found.holes });
  return render(viewer, {
    finishes: finishesView(viewer, puzzle, found),
    cells: found.holes.map((hole) => cells[hole - 1]),
  });
}
