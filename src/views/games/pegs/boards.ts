/**
 * The named boards, as the options of a form.
 * @module
 */
import type { Board } from '../../../engine/games/pegs/board/board';
import { BOARDS } from '../../../engine/games/pegs/board/named';
import { nameBoard } from '../../../engine/games/pegs/messages';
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
