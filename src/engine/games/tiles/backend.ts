/**
 * The tile puzzle as a {@link Backend}.
 * @module
 */
import type { Backend, NumberRange } from '../../core/backend';
import { parseTilePuzzle } from './address';
import { calculationOf, CENTRE_SQUARE } from './grid';
import { tileMessages } from './messages';
import { tileLessonFor } from './mistakes';
import { nameSlide } from './names';
import { parseDirection, parseSlides, squareName } from './notation';
import type { TilePuzzle } from './puzzle';
import { sums } from './sums';

/** The limits of the largest number of a generated grid. */
export const LARGEST_NUMBER: NumberRange = { min: 3, max: 99, default: 9 };

/** The limits of the highest number in the solution of a generated grid. */
export const HIGHEST_RESULT: NumberRange = { min: 5, max: 1_000_000 };

/** The tile game. */
export const tiles: Backend<TilePuzzle> = {
  startParams: ['config', 'grid'],
  otherParams: ['target'],
  generatorParams: { largest: LARGEST_NUMBER, targets: 'flag', most: HIGHEST_RESULT },
  parsePuzzle: parseTilePuzzle,
  boardQuery: () => '',
  goalQuery: ({ target }) => (target ? `target=${target}` : ''),

  parseMoves: parseSlides,
  parseDirection,
  writeCell: (_, square) => squareName(square),
  nameTurn: (position, [move]) => nameSlide(position, move),
  calculation: calculationOf,
  quiz: sums,

  ...tileMessages,
  deadEnd: ({ start }, position) =>
    start[CENTRE_SQUARE - 1] && !position[CENTRE_SQUARE - 1]
      ? { kind: 'tiles.centreMoved' }
      : undefined,

  lessonFor: tileLessonFor,
  isPerfect: ({ tookBack }) => !tookBack,
};
