/**
 * How tiles and their moves are named.
 * @module
 */
import type { Move, Position } from '../../core/rules';
import type { Message } from '../../core/message';
import { directionOf, SQUARES } from './grid';

/** A square's place in the grid, as it stands inside a sentence. */
export function placeOf(square: number): Message {
  return { kind: `place.${SQUARES[square - 1]}` };
}

/** A tile's value, with its place if another tile has the same value. */
export function nameTile(position: Position, square: number): Message | string {
  const value = `${position[square - 1]}`;
  return isAmbiguous(position, square)
    ? { kind: 'tiles.twin', value, place: placeOf(square) }
    : value;
}

function isAmbiguous(position: Position, square: number): boolean {
  return position.indexOf(position[square - 1]) !== position.lastIndexOf(position[square - 1]);
}

/** `3 Right`, with the tile's place if another tile has the same value. */
export function nameSlide(position: Position, move: Move): Message {
  const value = `${position[move.from - 1]}`;
  const name: Message = { kind: 'tiles.move', value, direction: directionOf(move).name };
  if (!isAmbiguous(position, move.from)) return name;
  return { kind: 'tiles.twin', value: name, place: placeOf(move.from) };
}
