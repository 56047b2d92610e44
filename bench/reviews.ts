/** How often a review names the jump that lost a random game. */
import pino from 'pino';
import { mistakeOf } from '../src/engine/coach/review';
import { seeded } from '../src/engine/core/random';
import { createLookups } from '../src/engine/games/lookups';
import { loadResources } from '../src/resources';
import { Solver } from '../src/solving/solver';
import { playAtRandom, puzzleOf } from './games';
import { median, ms, percent, printTable } from './report';

const GAMES = { french: 100, diamond: 100, asymmetric: 20, wiegleb: 10 };

export async function benchReviews(): Promise<void> {
  const { worker, tables } = loadResources();
  const lookups = createLookups((name) => Buffer.from(tables[name], 'base64'));
  const rows = [];
  for (const [board, games] of Object.entries(GAMES)) {
    const solver = new Solver(worker, lookups, pino(process.stderr));
    const puzzle = puzzleOf(`pegs?board=${board}`);
    const random = seeded(`reviews ${board}`);
    const times: number[] = [];
    let named = 0;
    while (times.length < games) {
      const line = playAtRandom(puzzle, random);
      if (puzzle.rules.isWon(line.positions[line.moves.length])) continue;
      const began = performance.now();
      if (mistakeOf(await solver.review(puzzle, line, { client: 'bench' }))) named++;
      times.push(performance.now() - began);
    }
    await solver.close();
    rows.push([board, games, percent(named / games), ms(median(times)), ms(Math.max(...times))]);
  }
  printTable('Reviews', ['Board', 'Lost games', 'Jump named', 'Median', 'Slowest'], rows);
}
