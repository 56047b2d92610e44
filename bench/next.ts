/**
 * "Next for you", with simulated players of five strengths. They get their puzzles and their ratings
 * from the app's own code. Whether they win comes from searching each puzzle, not from its grade.
 */
import type { Puzzle } from '../src/engine/core/puzzle';
import { seeded } from '../src/engine/core/random';
import { GAME_NAMES, type GameName } from '../src/engine/games/names';
import { measureDifficulty } from '../src/engine/games/pegs/generator/difficulty';
import type { PegPuzzle } from '../src/engine/games/pegs/puzzle';
import { twinOf } from '../src/engine/games/pegs/reverse';
import { SOLVERS } from '../src/engine/games/solvers';
import type { TilePuzzle } from '../src/engine/games/tiles/puzzle';
import { explore } from '../src/engine/games/tiles/search';
import { choosePuzzles, type PuzzleSource } from '../src/engine/next/choose';
import type { FirstTry } from '../src/engine/next/first-tries';
import { standingOf } from '../src/engine/next/rating';
import { median, ms, percent, printTable, timed } from './report';

/** How much each strength will search: the effort of `measureDifficulty`, or the lines of tiles tried in the head. */
const PATIENCE: Record<GameName, number[]> = {
  pegs: [90, 400, 1500, 7000, 30_000],
  tiles: [30, 100, 400, 3000, 30_000],
};
const PLAYERS = 6;
const PUZZLES = 60;
const SETTLING = 10;
/** Anyone loses one puzzle in this many by a slip. */
const SLIPS = 25;

function wins(puzzle: Puzzle, patience: number, seed: string): boolean {
  const random = seeded(seed);
  if (!random(SLIPS)) return false;
  if (puzzle.game === 'tiles') {
    const { chance } = explore(puzzle.start, (puzzle as TilePuzzle).target);
    return random(1e6) / 1e6 > (1 - chance) ** patience;
  }
  const pegs = puzzle as PegPuzzle;
  // The search is seeded by the key, so another key makes it differ from those that gave the grade.
  const forward = { ...(pegs.reverse ? twinOf(pegs) : pegs), key: seed };
  const { line, effort } = measureDifficulty(forward, 10 * patience, 1);
  return !!line && effort <= patience;
}

async function play(
  game: GameName,
  patience: number,
  name: number,
  source: PuzzleSource,
): Promise<FirstTry[]> {
  const tries: FirstTry[] = [];
  for (let time = 0; time < PUZZLES; time++) {
    const [puzzle] = await choosePuzzles(game, { tries }, source, 1);
    const outcome = wins(puzzle, patience, `${patience} ${name} ${time}`) ? 'won' : 'lost';
    tries.push({ key: puzzle.key, grade: puzzle.grade ?? 0, outcome, time });
  }
  return tries;
}

const winRate = (tries: FirstTry[]): number =>
  tries.filter(({ outcome }) => outcome === 'won').length / tries.length;

export async function benchNext(): Promise<void> {
  const rows = [];
  const made = [];
  for (const game of GAME_NAMES) {
    const times: number[] = [];
    let exact = 0;
    const source: PuzzleSource = {
      isPlayed: async () => false,
      async generate(grade, seed) {
        const [graded, time] = timed(() => SOLVERS[game].generateGraded(grade, seed));
        times.push(time);
        exact += +(graded.grade === grade);
        return graded;
      },
    };
    for (const [index, patience] of PATIENCE[game].entries()) {
      const players: FirstTry[][] = [];
      for (let name = 0; name < PLAYERS; name++)
        players.push(await play(game, patience, name, source));
      const rates = players.map((tries) => winRate(tries.slice(SETTLING)));
      const levelAfter = (count: number): number =>
        median(players.map((tries) => standingOf(tries.slice(0, count)).level));
      rows.push([
        game,
        index + 1,
        levelAfter(SETTLING),
        levelAfter(PUZZLES),
        percent(winRate(players.flatMap((tries) => tries.slice(SETTLING)))),
        `${percent(Math.min(...rates))} to ${percent(Math.max(...rates))}`,
      ]);
    }
    made.push([
      game,
      times.length,
      percent(exact / times.length),
      ms(median(times)),
      ms(Math.max(...times)),
    ]);
  }
  const levels = [SETTLING, PUZZLES].map((count) => `Level after ${count}`);
  printTable(
    'Next for you',
    ['Game', 'Strength', ...levels, `Won after ${SETTLING}`, 'Each player'],
    rows,
  );
  printTable(
    'Graded puzzles',
    ['Game', 'Generated', 'At the grade asked', 'Made in', 'Slowest'],
    made,
  );
}
