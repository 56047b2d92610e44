/** Generated puzzles: how long they take to make, and how much the levels differ. */
import { LEVELS, type Puzzle } from '../src/engine/game';
import { GAMES } from '../src/engine/games';
import { chanceOfWinning, generate } from '../src/engine/generator';
import { seeded } from '../src/engine/random';
import { unwrap } from '../src/engine/result';
import { explore } from '../src/engine/tiles/solver';
import { median, ms, percent, printTable, timed } from './report';

const SEEDS = 50;

/** Measured afresh, with other games than those that chose the puzzle. */
function chance(puzzle: Puzzle): number {
  if (puzzle.game.name === 'tiles') return explore(puzzle.start).chance;
  return chanceOfWinning(puzzle, 4000, seeded('bench'));
}

export function benchLevels(): void {
  const rows = GAMES.flatMap((game) =>
    game.boards.map(({ id }) => {
      const like = unwrap(game.puzzle({ board: id }));
      const times: number[] = [];
      const chances = LEVELS.map((level) => {
        const found = Array.from({ length: SEEDS }, (_, seed) => {
          const [puzzle, time] = timed(() => generate(like, level, String(seed)));
          times.push(time);
          return chance(puzzle);
        });
        const range = `${percent(Math.min(...found))} to ${percent(Math.max(...found))}`;
        return `${percent(median(found))} (${range})`;
      });
      return [`${game.name}: ${id}`, ...chances, ms(median(times)), ms(Math.max(...times))];
    }),
  );
  printTable('The chance that random play wins', ['Board', ...LEVELS, 'Made in', 'Slowest'], rows);
}
