/**
 * What the tile game says.
 * @module
 */
import { countPieces, type Move, type Position, type Words } from '../game';
import { capitalise, either, plural, quote } from '../text';
import { CENTRE, slideOf, type Direction, type Slide } from './grid';

const PLACES = [
  ...['Top left', 'Top middle', 'Top right'],
  ...['Middle left', 'Centre', 'Middle right'],
  ...['Bottom left', 'Bottom middle', 'Bottom right'],
];

function directionOf(legalMove: Move): Direction {
  return (slideOf(legalMove) as Slide).direction;
}

function label(position: Position, move: Move): string {
  return `${position[move.from - 1]} ${capitalise(directionOf(move).name)}`;
}

function sum(position: Position, move: Move): string {
  const [mover, target] = [position[move.from - 1], position[move.to - 1]];
  const { sign, result } = directionOf(move);
  return `${target} ${sign} ${mover} = ${result(target, mover)}`;
}

/** The tile game's wording. */
export const tileWords: Words = {
  title: 'Tile Puzzle',
  piece: 'tile',
  move: 'move',
  instruction: 'Slide a tile onto its neighbour to combine them. End with one, in the centre.',
  noSuchCell: (text) => `There is no such square as ${quote(text)}.`,
  status(position, outcome) {
    if (outcome === 'won') return `You Won with ${position[CENTRE - 1]}!`;
    return outcome === 'lost'
      ? 'No Moves: You Lost'
      : `${plural(countPieces(position), 'Tile')} Left`;
  },
  ending(position, outcome) {
    if (outcome === 'won') return 'Congratulations! Only the centre is left.';
    const why =
      countPieces(position) === 1 ? 'the last tile is off the centre' : 'nothing can move';
    return `Sorry, ${why}. Take a move back, or try again.`;
  },
  cell: (position, cell) => `${PLACES[cell - 1]}, ${position[cell - 1] || 'empty'}`,
  selected(position, cell, moves) {
    const ways = either(moves.map((move) => directionOf(move).name));
    return `${position[cell - 1]} is selected${ways ? `. It can move ${ways}` : ', but it cannot move'}.`;
  },
  label,
  played: (position, move) => `${label(position, move)}: ${sum(position, move)}.`,
  sum,
};
