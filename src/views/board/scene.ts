/**
 * What can be shown on a board besides its pieces.
 * @module
 */
import type { Verdict } from '../../engine/core/analysis';
import type { Move } from '../../engine/core/rules';
import type { Motion } from './motion';

/** An arrow on the board. Its kind becomes a `data-` attribute. */
export interface Arrow {
  kind: 'hint' | 'played' | 'better' | 'guide';
  move: Move;
}

/** What is shown on a board besides its pieces. */
export interface Scene {
  selected?: number;
  /** The coach's verdict after each move of the selected piece, by target cell. */
  targets?: Readonly<Partial<Record<number, Verdict>>>;
  arrows?: readonly Arrow[];
  motion?: Motion;
  /** The server has not confirmed this position. */
  isUnsaved?: boolean;
  /** The puzzle's grade, if it has one. */
  grade?: number;
  /** The cells are pictures, not buttons. */
  still?: boolean;
  /** Cells that are outlined as one group. */
  outlined?: readonly number[];
  /** Cells that carry a star, such as a package's helper peg. */
  starred?: readonly number[];
  /** Cells that are pointed out. */
  flagged?: readonly number[];
  /** One of three colours for each cell, from 0. */
  colours?: readonly number[];
  /** A number to show on each cell. */
  weights?: readonly number[];
}
