/** The puzzles, presses and files that cost the server most. */
import { formatMoves, formatNumbered } from '../../src/engine/core/line';
import { addressOf, type Puzzle } from '../../src/engine/core/puzzle';
import { seeded } from '../../src/engine/core/random';
import { unwrap } from '../../src/engine/core/result';
import { type Move, occupiedCells } from '../../src/engine/core/rules';
import { boardOf, withVacancy } from '../../src/engine/games/pegs/board/board';
import { pegPuzzle } from '../../src/engine/games/pegs/puzzle';
import { playAtRandom } from '../games';

/** A puzzle on a board of 128 holes. Each number below 14,400 gives another board. */
export function largePuzzle(number: number): Puzzle {
  const spots = Array<string>(132).fill('o');
  for (const at of [0, 131, 6 + (number % 120), 6 + Math.floor(number / 120)]) spots[at] = '.';
  if (spots.filter((spot) => spot === '.').length < 4) spots[1] = '.';
  const board = boardOf(spots.join('').match(/.{12}/g)!.join('-'), 'diagonal');
  return pegPuzzle(board, withVacancy(board, 64));
}

/** A task with a long address, since it lists every hole of its goal, and the move that wins it. */
export function largeTask(number: number): { address: string; move: string } {
  const puzzle = largePuzzle(number);
  const [move] = puzzle.rules.moves(puzzle.start);
  const finish = occupiedCells(unwrap(puzzle.rules.apply(puzzle.start, move)));
  return { address: `${addressOf(puzzle)}&finish=${finish}`, move: formatNumbered([move]) };
}

/** A random game, played until no move is left. */
export function lostGame(puzzle: Puzzle, seed: string): readonly Move[] {
  return playAtRandom(puzzle, seeded(seed)).moves;
}

/**
 * The form of a batch of up to 50 presses, or as many as fit in a request. Each is made after
 * `depth` moves of a line of its own, so each adds a try.
 */
export function batchOf(puzzle: Puzzle, page: string, depth: number): string {
  const presses: object[] = [];
  while (presses.length < 50 && JSON.stringify(presses).length < 15_500) {
    const moves = lostGame(puzzle, `${page} ${presses.length}`).slice(0, depth + 1);
    const { from, to } = moves.at(-1)!;
    presses.push({
      ...{ page, number: presses.length + 1, age: 0 },
      field: { name: 'cell', value: `${to}`, from: `${from}` },
      ...{ moves: formatMoves(moves.slice(0, -1)), cursor: moves.length - 1 },
      ...{ selected: 0, autoSelected: false, sawCoach: false },
    });
  }
  return `presses=${JSON.stringify(presses)}`;
}
