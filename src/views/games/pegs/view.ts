/**
 * Peg solitaire as a {@link GameView}.
 * @module
 */
import { joinQuery } from '../../../engine/core/puzzle';
import { occupiedCells } from '../../../engine/core/rules';
import type { Score } from '../../../engine/core/score';
import { withPegs, withVacancy } from '../../../engine/games/pegs/board/board';
import { figureOf } from '../../../engine/games/pegs/board/figures';
import { BOARDS, ENGLISH_CENTRE, isEnglishCentre } from '../../../engine/games/pegs/board/named';
import { goalQuery } from '../../../engine/games/pegs/goal';
import { nameBoard } from '../../../engine/games/pegs/messages';
import { writeDrawing } from '../../../engine/games/pegs/notation/drawing';
import {
  boardQuery,
  pegPuzzle,
  type PegPuzzle,
  vacancyOf,
} from '../../../engine/games/pegs/puzzle';
import { swapped, twinOf } from '../../../engine/games/pegs/reverse';
import type { DiagramView } from '../../board/diagram';
import type { GameView, PlayExtras } from '../../game-view';
import { type Link, playUrl } from '../../links';
import { template, type Viewer } from '../../viewer';
import { type BoardOption, boardOptions, pairsUrl } from './boards';
import { pegFrame } from './frame';
import { jumpLines } from './jump-lines';
import { pegLiveView } from './live';
import { pegPicture } from './picture';
import { pegSheet } from './sheet';

const renderHelp = template<{ picture: DiagramView }>('games/pegs/help');
const renderBoardChoice = template<{ boards: BoardOption[] }>('games/pegs/board-choice');

/** From the central game or a classic figure to its classic goal, and back. */
function otherGoal({ t }: Viewer, { board, start, goal }: PegPuzzle): Link[] {
  if (!isEnglishCentre(board, vacancyOf(start)) && !figureOf(board, start)) return [];
  const isFree = goal.kind === 'anywhere';
  const url = playUrl(pegPuzzle(board, start, isFree ? [ENGLISH_CENTRE] : []));
  return [{ name: t(isFree ? 'more.finishInCentre' : 'more.finishAnywhere'), url }];
}

/** From a full board with one hole empty to the same puzzle in reverse, and back. */
function otherDirection({ t }: Viewer, puzzle: PegPuzzle): Link[] {
  const { reverse, start, goal } = puzzle;
  if (!vacancyOf(reverse ? swapped(start) : start) || goal.kind === 'figure') return [];
  return [{ name: t(reverse ? 'more.forward' : 'pack.reverse'), url: playUrl(twinOf(puzzle)) }];
}

function extras(viewer: Viewer, puzzle: PegPuzzle): PlayExtras {
  return {
    links: puzzle.reverse
      ? otherDirection(viewer, puzzle)
      : [
          ...otherGoal(viewer, puzzle),
          ...otherDirection(viewer, puzzle),
          { name: viewer.t('pairs.title'), url: pairsUrl(puzzle.board) },
        ],
    onHome: { name: viewer.t('more.solve'), url: '/pegs/solve' },
    otherStarts: BOARDS.map(({ board, empty }) => ({
      name: viewer.say(nameBoard(board)),
      url: playUrl(pegPuzzle(board, withVacancy(board, empty))),
    })),
  };
}

/** The pegs left measure a loss only where the goal is one peg anywhere. */
function describeBest(
  { t }: Viewer,
  { goal, reverse }: PegPuzzle,
  { won, helped, turns, left }: Score,
): string {
  if (won) return t('library.bestTurns', { turns, helped: helped ? 'yes' : 'no' });
  return goal.kind === 'anywhere' && !reverse
    ? t('library.bestLeft', { count: left })
    : t('library.notWon');
}

/** On a board with diagonal jumps, lines show every way that a peg can jump. */
function boardLines({ board }: PegPuzzle): string {
  return board.lattice === 'diagonal' ? jumpLines(board, pegFrame(board)) : '';
}

/** The peg game's view. */
export const pegView: GameView<PegPuzzle> = {
  ...pegLiveView,
  inBrowser: {
    templates: ['games/pegs/lesson', 'games/pegs/why/colour'],
    messages: [
      'pegs',
      'learn.weight',
      'learn.helper',
      'learn.package',
      'learn.proof',
      'why.parity',
    ],
  },
  // A figure to leave says more than the full board that it starts from.
  coverPosition: ({ board, goal }) =>
    goal.kind === 'figure' ? withPegs(board, goal.holes) : undefined,

  extras,
  boardLines,

  editorUrl: ({ board, start, goal, reverse }) =>
    `/pegs/edit?${joinQuery(boardQuery(board), `pegs=${occupiedCells(start).join()}`, goalQuery(goal, reverse))}`,
  writePosition: ({ board }, position) => writeDrawing(board, position),
  replayStep: 'replay.jump',

  describeBest,
  calendarNote: ({ t }, { turns }) => t('play.turns', { game: 'pegs', count: turns }),

  sheet: pegSheet,
  picture: pegPicture,
  help: (viewer, picture) => renderHelp(viewer, { picture }),
  generatorFields: (viewer) => renderBoardChoice(viewer, { boards: boardOptions(viewer) }),
};
