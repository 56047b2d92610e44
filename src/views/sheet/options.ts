/**
 * What a teacher asks for: the options of a worksheet, its address, and the fields of its form.
 * @module
 */
import type { NumberRange } from '../../engine/core/backend';
import { joinQuery, LEVELS, type Level, type Puzzle } from '../../engine/core/puzzle';
import type { GeneratorOptions } from '../../engine/core/solver';
import { boardAndGoalQuery } from '../links';

/** The limits of the number of puzzles on a worksheet. */
export const SHEET_COUNT: NumberRange = { min: 1, max: 24, default: 12 };

/** The margin around the cells of a printed diagram. */
export const SHEET_MARGIN = 0.54;

/** Everything that decides a worksheet. */
export interface SheetOptions<P extends Puzzle = Puzzle> {
  /** A puzzle with the board and the goal. */
  like: P;
  level: Level;
  seed: string;
  count: number;
  generator: GeneratorOptions;
  /** The answer key, in place of the sheet. */
  answers: boolean;
}

/** The data of `sheet/level-and-count` and `sheet/seed`, the fields that every game's form has. */
export interface SheetFields extends Pick<SheetOptions, 'level' | 'count' | 'seed'> {
  levels: readonly Level[];
  countRange: NumberRange;
  /** The board and the goal, for the form to pass on. */
  hidden: [name: string, value: string][];
}

/** The address of a worksheet. Without a seed it leads to a new one each time. */
export function sheetUrl({ like, level, seed, count, generator, answers }: SheetOptions): string {
  const query = joinQuery(
    boardAndGoalQuery(like),
    `level=${level}&count=${count}`,
    ...Object.entries(generator).map(
      ([name, value]) => Boolean(value) && `${name}=${Number(value)}`,
    ),
    seed && `seed=${encodeURIComponent(seed)}`,
    answers && 'answers=1',
  );
  return `/${like.game}/sheet?${query}`;
}

/** The shared fields of the teacher's form. */
export function sheetFields({ like, level, count, seed }: SheetOptions): SheetFields {
  const hidden = [...new URLSearchParams(boardAndGoalQuery(like))];
  return { level, count, seed, levels: LEVELS, countRange: SHEET_COUNT, hidden };
}
