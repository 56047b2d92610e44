/**
 * The named boards, as the options of a form, and the page about a board.
 * @module
 */
import type { Board } from '../../../engine/games/pegs/board/board';
import { BOARDS } from '../../../engine/games/pegs/board/named';
import { nameBoard } from '../../../engine/games/pegs/messages';
import { boardQuery } from '../../../engine/games/pegs/puzzle';
import type { Viewer } from '../../viewer';

/** An item of `games/pegs/board-options`. */
export interface BoardOption {
  name: string;
  label: string;
  isChosen: boolean;
}

/** Every named board. */
export function boardOptions(viewer: Viewer, chosen?: Board): BoardOption[] {
  return BOARDS.map(({ name, board }) => ({
    name,
    label: viewer.say(nameBoard(board)),
    isChosen: board.id === chosen?.id,
  }));
}

/** The page of a board's pairs of a vacancy and a last hole. */
export function pairsUrl(board: Board): string {
  return `/pegs/pairs?${boardQuery(board)}`;
}
