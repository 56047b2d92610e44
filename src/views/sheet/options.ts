/**
 * What a teacher asks for: the address of a worksheet, and the form that changes it.
 * @module
 */
import { LEVELS, type Level, type Puzzle } from '../../engine/core/puzzle';
import { BOARDS, namedBoard } from '../../engine/games/pegs/board/named';
import { boardQuery } from '../../engine/games/pegs/puzzle';
import { nameBoard } from '../../engine/names';
import { template, type Viewer } from '../viewer';

/** The limits of the numbers in a worksheet's address. */
export const RANGES = {
  count: { least: 1, most: 24, usual: 12 },
  largest: { least: 3, most: 99, usual: 9 },
};

/** Everything that decides a worksheet. */
export interface SheetOptions {
  /** A puzzle with the board and the goal. */
  like: Puzzle;
  level: Level;
  seed: string;
  count: number;
  /** Tiles: the numbers go from 1 to this. */
  largest: number;
  /** Tiles: each grid has a target of its own. */
  targets: boolean;
  /** The answer key, in place of the sheet. */
  answers: boolean;
}

function boardAndGoal(like: Puzzle): string[] {
  if (like.game === 'tiles') return like.target ? [`target=${like.target}`] : [];
  return [boardQuery(like.board), ...(like.finish ? [`finish=${like.finish}`] : [])];
}

/** The address of a worksheet. Without a seed it leads to a new one each time. */
export function sheetUrl({
  like,
  level,
  seed,
  count,
  largest,
  targets,
  answers,
}: SheetOptions): string {
  const parts = [
    ...boardAndGoal(like),
    `level=${level}&count=${count}`,
    like.game === 'tiles' && `largest=${largest}`,
    targets && 'targets=1',
    seed && `seed=${encodeURIComponent(seed)}`,
    answers && 'answers=1',
  ];
  return `/${like.game}/sheet?${parts.filter(Boolean).join('&')}`;
}

const render = template<{
  order: SheetOptions;
  ranges: typeof RANGES;
  levels: readonly Level[];
  boards?: { name: string; label: string; chosen: boolean }[];
  /** A drawn board or a goal, which the form cannot change and so carries along. */
  kept: [name: string, value: string][];
}>('sheet/form');

/** The teacher's form. */
export function orderForm(viewer: Viewer, order: SheetOptions): string {
  const { like } = order;
  const named = like.game === 'pegs' && !like.finish ? namedBoard(like.board) : undefined;
  return render(viewer, {
    order,
    ranges: RANGES,
    levels: LEVELS,
    boards:
      named &&
      BOARDS.map(({ name, board }) => ({
        name,
        label: viewer.say(nameBoard(board)),
        chosen: name === named.name,
      })),
    kept: named ? [] : [...new URLSearchParams(boardAndGoal(like).join('&'))],
  });
}
