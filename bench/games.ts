/** The games that the benchmarks' players play, and the servers that they play on. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { launch, type Launched } from '../scripts/launch';
import { click } from '../src/engine/input';
import { pegs } from '../src/engine/pegs/game';
import { centralLookUp } from '../src/engine/pegs/solver/central';
import { begin, positionOf } from '../src/engine/play';
import { pick, seeded } from '../src/engine/random';
import { unwrap } from '../src/engine/result';

export const CENTRAL = '/pegs?board=english&empty=17';
export const PLAYERS = 200;

const puzzle = unwrap(pegs.puzzle({}));
const lookUp = centralLookUp(readFileSync(join(__dirname, '../data/central.bin')));

/** The forms of one random central game, click by click, and then New Game. */
export function randomGame(seed: string, wins: boolean): string[] {
  const random = seeded(seed);
  const forms: string[] = [];
  for (let play = begin(puzzle); ;) {
    const position = positionOf(play);
    const moves = puzzle.rules
      .moves(position)
      .filter(
        (move) =>
          !wins ||
          lookUp(puzzle, unwrap(puzzle.rules.apply(position, move)))?.verdict === 'winnable',
      );
    if (!moves.length) return [...forms, 'action=new'];
    const { from, to } = pick(random, moves);
    for (const cell of play.selected === from ? [to] : [from, to]) {
      forms.push(`from=&cell=${cell}`);
      play = click(play, String(cell));
    }
  }
}

/** Starts the one-file build. The rate limiter runs, but with a limit that is never met. */
export function launchArchive(folder: string): Promise<Launched> {
  const file = join(__dirname, '../dist/pegs-and-tiles.cjs');
  return launch([process.execPath, file], { DATA_DIR: folder, RATE_LIMIT: '1000000000' });
}

/** The most memory that a server has held, which Linux reports. */
export function peakMemory({ child }: Launched): string {
  if (process.platform !== 'linux') return 'not measured';
  const kilobytes = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1];
  return `${Math.round((Number(kilobytes) * 1024) / 1e6)} MB`;
}
