/**
 * The tile puzzle as a {@link Game}.
 * @module
 */
import { countPieces, outcomeOf, type Game, type Position } from '../../core/game';
import { either, type Message } from '../../core/message';
import type { TilePuzzle } from '../../core/puzzle';
import { parseTilePuzzle } from './address';
import { CENTRE_SQUARE, directionOf, sumOf } from './grid';
import { nameSlide, nameTile } from './names';
import { readSlides } from './notation';

/** The centre's value, if it is the only tile left. */
function finalOf(position: Position): string | undefined {
  const value = position[CENTRE_SQUARE - 1];
  return value && countPieces(position) === 1 ? `${value}` : undefined;
}

function status({ rules }: TilePuzzle, position: Position): Message {
  const outcome = outcomeOf(rules, position);
  const value = finalOf(position);
  if (outcome === 'playing') return { kind: 'tiles.left', count: countPieces(position) };
  if (outcome === 'won') return { kind: 'tiles.wonWith', value };
  return { kind: value ? 'tiles.targetMissed' : 'tiles.lost' };
}

function ending({ rules, target }: TilePuzzle, position: Position): Message {
  if (rules.isWon(position)) return { kind: 'tiles.won' };
  const value = finalOf(position);
  if (value) return { kind: 'tiles.wrongValue', value, target: `${target}` };
  return { kind: countPieces(position) === 1 ? 'tiles.offCentre' : 'tiles.stuck' };
}

/** The tile game. */
export const tiles: Game<TilePuzzle> = {
  name: 'tiles',
  startParams: ['config', 'grid'],
  otherParams: ['target'],
  puzzle: parseTilePuzzle,
  read: readSlides,
  nameTurn: (position, [move]) => nameSlide(position, move),
  played: (position, move) => ({
    kind: 'tiles.played',
    move: nameSlide(position, move),
    sum: sumOf(position, move),
  }),
  selected(position, cell, moves) {
    const tile = nameTile(position, cell);
    const ways = either(moves.map((move): Message => ({ kind: `way.${directionOf(move).name}` })));
    return moves.length
      ? { kind: 'tiles.selected', tile, ways }
      : { kind: 'tiles.selectedStuck', tile };
  },
  instruction: ({ target }) =>
    target
      ? { kind: 'tiles.instructionTarget', target: `${target}` }
      : { kind: 'tiles.instruction' },
  status,
  ending,
};
