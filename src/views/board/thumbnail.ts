/**
 * Small pictures of positions.
 * @module
 */
import type { Position } from '../../engine/core/game';
import type { Puzzle } from '../../engine/core/puzzle';
import type { GameName } from '../../engine/games/names';
import { frameFor, pair, type Frame } from './frame';

/** The data of `parts/thumbnail`. Holes, pieces and goals are paths of dots. */
export interface ThumbnailView extends Omit<Frame, 'points'> {
  game: GameName;
  holes: string;
  pieces: string;
  goals: string;
  labels: { x: number; y: number; text: string }[];
}

/** A picture of a position, with the holes of its goal. */
export function thumbnailView(puzzle: Puzzle, position: Position = puzzle.start): ThumbnailView {
  const { points, ...shape } = frameFor(puzzle);
  const dots = (isDot: (index: number) => unknown): string =>
    points.map((point, at) => (isDot(at) ? `M${pair(point)}h0` : '')).join('');
  const shorten = (text: string): string => (text.length > 3 ? `${text[0]}…` : text);
  return {
    ...shape,
    game: puzzle.game,
    holes: dots((at) => !position[at]),
    pieces: dots((at) => position[at]),
    goals: dots((at) => puzzle.game === 'pegs' && puzzle.finish?.includes(at + 1)),
    labels: points.flatMap((point, at) =>
      puzzle.game === 'tiles' && position[at] ? { ...point, text: shorten(`${position[at]}`) } : [],
    ),
  };
}
