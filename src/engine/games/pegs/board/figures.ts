/**
 * The classic figures of the English board.
 * @module
 */
import { occupiedCells, type Position } from '../../../core/rules';
import type { Board } from './board';
import { ENGLISH } from './named';

/** The pegs of each figure, in order. Each can end on the centre. */
export const FIGURES = {
  cross: [5, 9, 10, 11, 17, 24],
  plus: [5, 10, 15, 16, 17, 18, 19, 24, 29],
  fireplace: [1, 2, 3, 4, 5, 6, 9, 10, 11, 16, 18],
  pyramid: [5, 9, 10, 11, 15, 16, 17, 18, 19, 21, 22, 23, 24, 25, 26, 27],
  arrow: [2, 4, 5, 6, 8, 9, 10, 11, 12, 17, 24, 28, 29, 30, 31, 32, 33],
  diamond: [
    2, 4, 5, 6, 8, 9, 10, 11, 12, 14, 15, 16, 18, 19, 20, 22, 23, 24, 25, 26, 28, 29, 30, 32,
  ],
};

/** What `figure=` takes. */
export type FigureName = keyof typeof FIGURES;

/** The names of the figures. */
export const FIGURE_NAMES = Object.keys(FIGURES) as FigureName[];

/** The figure that a position shows, if any. */
export function figureOf(board: Board, position: Position): FigureName | undefined {
  if (board.id !== ENGLISH.id) return undefined;
  const pegs = occupiedCells(position).join();
  return FIGURE_NAMES.find((name) => FIGURES[name].join() === pegs);
}
