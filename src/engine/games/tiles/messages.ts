/**
 * What the tile puzzle tells its player.
 * @module
 */
import type { GameMessages } from '../../core/backend';
import { countPieces, outcomeOf, type Move, type Position } from '../../core/rules';
import { either, quote, type Message } from '../../core/message';
import { CENTRE_SQUARE, directionOf, calculationOf } from './grid';
import { nameSlide, nameTile } from './names';
import { configOf, type TilePuzzle } from './puzzle';

/** The centre's value, if it is the only tile left. */
function finalOf(position: Position): string | undefined {
  const value = position[CENTRE_SQUARE - 1];
  return value && countPieces(position) === 1 ? `${value}` : undefined;
}

function namePuzzle({ start, target }: TilePuzzle): Message {
  const config = configOf(start);
  let name: Message = { kind: 'name.ownGrid' };
  if (config)
    name = config === 'example' ? { kind: 'name.example' } : { kind: 'name.grid', config };
  return target ? { kind: 'name.target', name, target: `${target}` } : name;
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

function selected(position: Position, cell: number, moves: readonly Move[]): Message {
  const tile = nameTile(position, cell);
  if (!moves.length) return { kind: 'tiles.selectedStuck', tile };
  const ways = either(moves.map((move): Message => ({ kind: `way.${directionOf(move).name}` })));
  return { kind: 'tiles.selected', tile, ways };
}

/** The messages of the tile puzzle. Values are passed as text, so that no language groups their digits. */
export const tileMessages: GameMessages<TilePuzzle> = {
  name: namePuzzle,
  isClassic: ({ start }) => configOf(start) !== undefined,
  goal: ({ target }) => (target ? { kind: 'goal.target', target: `${target}` } : undefined),
  instruction: ({ target }) =>
    target
      ? { kind: 'tiles.instructionTarget', target: `${target}` }
      : { kind: 'tiles.instruction' },
  status,
  ending,
  selected,
  played: (position, move) => ({
    kind: 'tiles.played',
    move: nameSlide(position, move),
    sum: calculationOf(position, move),
  }),
  noSuchCell: (text) => ({ kind: 'tiles.noSuchSquare', text: quote(text) }),
};
