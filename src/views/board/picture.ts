/**
 * A position as an SVG file that stands alone: it needs no style sheet, font or other file.
 *
 * @module
 */
import type { Puzzle } from '../../engine/core/puzzle';
import type { Position } from '../../engine/core/rules';
import { viewOf } from '../games';
import { CARD } from '../links';
import type { Views } from '../views';
import { CELL_SIZE, round } from './frame';

/** The room for the board's shadow, as a share of the board's longer side. */
const MARGIN = 0.05;
/** The longer side of the SVG file, in pixels. */
const SVG_SIZE = 640;

/** A picture in the middle of the box that `size` chooses for it. */
function draw(
  views: Views,
  puzzle: Puzzle,
  position: Position,
  size: (width: number, height: number) => { width: number; height: number },
  hasPaper: boolean,
): string {
  const view = viewOf(puzzle);
  const frame = view.frame(puzzle);
  const width = round(frame.width * CELL_SIZE);
  const height = round(frame.height * CELL_SIZE);
  const margin = round(Math.max(width, height) * MARGIN);
  const outerWidth = round(width + 2 * margin);
  const outerHeight = round(height + 2 * margin);
  return views.render('parts/picture', {
    size: size(outerWidth, outerHeight),
    viewBox: `${-margin} ${-margin} ${outerWidth} ${outerHeight}`,
    hasPaper,
    width,
    height,
    margin,
    frame,
    wood: views.render('parts/wood', { ...frame, lines: view.boardLines?.(puzzle) }),
    pieces: view.picture(views, puzzle, position),
  });
}

/** A position on a transparent background, cropped to its board. */
export function pictureSvg(views: Views, puzzle: Puzzle, position: Position): string {
  const fit = (width: number, height: number): { width: number; height: number } => {
    const scale = SVG_SIZE / Math.max(width, height);
    return { width: Math.round(width * scale), height: Math.round(height * scale) };
  };
  return draw(views, puzzle, position, fit, false);
}

/** A position on paper, in the size of a link's preview. */
export function cardSvg(views: Views, puzzle: Puzzle, position: Position): string {
  return draw(views, puzzle, position, () => CARD, true);
}
