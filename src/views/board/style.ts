/**
 * Each board's style sheet, which places its cells. The security policy allows no inline style.
 * @module
 */
import { joinQuery, type Puzzle } from '../../engine/core/puzzle';
import { backendOf } from '../../engine/games';
import type { Layout } from './frame';

/** The query that asks for the style sheet or the wood of a puzzle's board. */
export function boardFileQuery(puzzle: Puzzle): string {
  return joinQuery(`game=${puzzle.game}`, backendOf(puzzle).boardQuery(puzzle));
}

/**
 * The rules that place a board's cells. The class `from5` gives a cell's piece the coordinates of
 * cell 5, which is where its animation then starts.
 */
export function boardStyle({ width, height, points }: Layout, woodUrl: string): string {
  const places = points.map(
    ({ x, y }, at) => `#board>:nth-child(${at + 1}),.from${at + 1}>i{--x:${x};--y:${y}}`,
  );
  return `:root{--width:${width};--height:${height};--wood:url("${woodUrl}")}${places.join('')}`;
}
