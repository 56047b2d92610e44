/**
 * Peg solitaire as a {@link LiveView}.
 *
 * @module
 */
import type { Par, Score } from '../../../engine/core/score';
import type { PegPuzzle } from '../../../engine/games/pegs/puzzle';
import { cellNamer } from '../../language/cells';
import type { CellFace, LiveView } from '../../live-view';
import { joinNotes, type Viewer } from '../../viewer';
import { pegFrame } from './frame';
import { pegLessonDetails } from './lesson';

function cell(viewer: Viewer, puzzle: PegPuzzle, number: number, value: number): CellFace {
  const hole = cellNamer(viewer.preferences, puzzle)(number);
  const state = value ? 'peg' : 'empty';
  return { state, text: hole, label: viewer.t(`cell.${state}`, { hole }) };
}

function describeWin(
  { t }: Viewer,
  { turns, centred, helped, tookBack }: Score,
  par?: Par,
): string {
  if (par && turns < par.turns) return t('ending.beatPar', { turns, par: par.turns });
  const result = t(centred ? 'ending.centred' : 'ending.won', { turns });
  return joinNotes(
    result,
    par && t('ending.par', { par: par.turns }),
    // Without a par, the third star is for taking nothing back.
    helped ? t('ending.helped') : !par && t(tookBack ? 'ending.tookBack' : 'ending.clean'),
  );
}

/** How a game of pegs is drawn. */
export const pegLiveView: LiveView<PegPuzzle> = {
  frame: ({ board }) => pegFrame(board),
  boardHooks: ({ board }) => ({ shape: board.shape, lattice: board.lattice }),
  cell,
  editsPositions: true,
  describeWin,
  describeDaily: ({ t }, { turns }) => t('ending.won', { turns }),
  lessonDetails: pegLessonDetails,
};
