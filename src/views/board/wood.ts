/**
 * The two files that each board has: its wood, and a style sheet that places its cells. The
 * security policy allows no inline style.
 * @module
 */
import type { Puzzle } from '../../engine/core/puzzle';
import type { Board } from '../../engine/games/pegs/board/board';
import { frameOf } from './frame';

/** The address of one of those files for a puzzle's board. The tiles' tray takes no parameters. */
export function boardFile(path: string, puzzle: Puzzle): string {
  return puzzle.game === 'pegs' ? `${path}?${puzzle.board.id}` : path;
}

/**
 * The rules that place a board's cells. On the board itself, the class `from5` takes the place of
 * cell 5, from which a travelling piece then starts.
 */
export function boardStyle(board: Board | undefined, woodUrl: string): string {
  const { width, height, points } = frameOf(board);
  const places = points.map(
    ({ x, y }, at) => `#board>:nth-child(${at + 1}),#board.from${at + 1}{--x:${x};--y:${y}}`,
  );
  return `:root{--width:${width};--height:${height};--wood:url("${woodUrl}")}${places.join('')}`;
}
