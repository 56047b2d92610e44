/** Generated puzzles: how long they take to make, and how much the levels differ. */
import { LEVELS, type Puzzle } from '../src/engine/core/puzzle';
import { seeded } from '../src/engine/core/random';
import { unwrap } from '../src/engine/core/result';
import { ORIGINAL_BOARDS } from '../src/engine/games/pegs/board/named';
import { SOLVERS } from '../src/engine/games/solvers';
import type { TilePuzzle } from '../src/engine/games/tiles/puzzle';
import { explore } from '../src/engine/games/tiles/search';
import { playAtRandom, puzzleOf } from './games';
import { median, ms, percent, printTable, timed } from './report';

const SEEDS = 15;
const GAMES = 2000;

/** Measured afresh, with other games than those that chose the puzzle. */
function chance(puzzle: Puzzle): number {
  if (puzzle.game === 'tiles') return explore(puzzle.start, (puzzle as TilePuzzle).target).chance;
  const random = seeded('bench');
  let wins = 0;
  for (let game = 0; game < GAMES; game++) {
    const { moves, positions } = playAtRandom(puzzle, random);
    if (puzzle.rules.isWon(positions[moves.length])) wins++;
  }
  return wins / GAMES;
}

export function benchLevels(): void {
  const rows = [...ORIGINAL_BOARDS.map((name) => `pegs?board=${name}`), 'tiles'].map((address) => {
    const like = puzzleOf(address);
    const times: number[] = [];
    const chances = LEVELS.map((level) => {
      const found = Array.from({ length: SEEDS }, (_, seed) => {
        const [made, time] = timed(() =>
          SOLVERS[like.game].generate(like, level, String(seed), {}),
        );
        times.push(time);
        return chance(unwrap(made));
      });
      const range = `${percent(Math.min(...found))} to ${percent(Math.max(...found))}`;
      return `${percent(median(found))} (${range})`;
    });
    return [address.replace(/.*=/, ''), ...chances, ms(median(times)), ms(Math.max(...times))];
  });
  printTable('Levels', ['Board', ...LEVELS, 'Made in', 'Slowest'], rows);
}
