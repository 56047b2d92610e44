/**
 * What the peg game says.
 * @module
 */
import { countPieces, type Words } from '../game';
import { either, plural } from '../text';
import { formatJump, noSuchHole } from './notation';

const RATINGS = ['Perfect!', 'Excellent!', 'Very Good', 'OK'];

/** The peg game's wording. */
export const pegWords: Words = {
  title: '2D Peg Puzzle',
  piece: 'peg',
  move: 'jump',
  instruction: 'Jump a peg over its neighbour into an empty hole. Leave just one.',
  noSuchCell: noSuchHole,
  status(position, outcome) {
    const pegs = countPieces(position);
    const count = `${plural(pegs, 'Peg')} Left`;
    return outcome === 'playing' ? count : `${count}: ${RATINGS[pegs - 1] ?? 'Poor'}`;
  },
  ending: (_, outcome) =>
    outcome === 'won' ? 'Congratulations, you solved it!' : 'No jump remains, so the game is over.',
  cell: (position, cell) => `Hole ${cell}, ${position[cell - 1] ? 'peg' : 'empty'}`,
  selected: (_, cell, moves) =>
    moves.length
      ? `Peg ${cell} is selected. It can jump to ${either(moves.map((move) => move.to))}.`
      : `Peg ${cell} is selected, but it has no jump.`,
  label: (_, move) => formatJump(move),
  played: (_, move) => `Jumped ${formatJump(move)}.`,
};
