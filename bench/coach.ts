/** The whole server while it solves: how long players wait, and how much memory it takes. */
import { join } from 'node:path';
import { launch, type Launched } from '../scripts/launch';
import { playAtRandom } from '../src/engine/generator';
import { pegsOf } from '../src/engine/pegs/board';
import { pegs } from '../src/engine/pegs/game';
import { seeded } from '../src/engine/random';
import { unwrap } from '../src/engine/result';
import { Client } from './client';
import { CENTRAL, launchArchive, peakMemory, randomGame } from './games';
import { ms, printTable } from './report';

const RUN_MS = 12_000;
const HARD_PLAYERS = 4;

function addresses(board: string, jumps: number, seed: string): () => string {
  const { rules, start } = unwrap(pegs.puzzle({ board }));
  const random = seeded(seed);
  return () => `/pegs?board=${board}&pegs=${pegsOf(playAtRandom(rules, start, random, jumps))}`;
}

/** Sends requests one after another for the whole run, and gives the longest wait. */
async function slowest(
  { url }: Launched,
  next: () => [string, string],
  pause = 0,
): Promise<number> {
  const client = new Client(url);
  let longest = 0;
  for (const end = performance.now() + RUN_MS; performance.now() < end;) {
    const sent = performance.now();
    await client.send(...next());
    longest = Math.max(longest, performance.now() - sent);
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
  client.close();
  return longest;
}

async function measure(name: string, server: Launched): Promise<string[]> {
  const hard = (action: string): Promise<number[]> =>
    Promise.all(
      Array.from({ length: HARD_PLAYERS }, (_, index) => {
        const address = addresses('wiegleb', 14, `${action} ${index}`);
        return slowest(server, () => [address(), `action=${action}`]);
      }),
    );
  const easy = addresses('english', 16, 'easy');
  const forms = randomGame('bystander', true);
  let at = 0;
  const [hints, solutions, easyHint, click] = await Promise.all([
    hard('hint'),
    hard('solution'),
    slowest(server, () => [easy(), 'action=hint'], 50),
    slowest(server, () => [CENTRAL, forms[at++ % forms.length]], 50),
  ]);
  const waits = [Math.max(...hints), Math.max(...solutions), easyHint, click].map(ms);
  const memory = peakMemory(server);
  await server.stop();
  return [name, ...waits, memory];
}

export async function benchCoach(scratch: string): Promise<void> {
  const source = [process.execPath, '-r', 'ts-node/register', join(__dirname, '../src/main.ts')];
  const rows = [
    await measure('One file', await launchArchive(join(scratch, 'coach'))),
    await measure('From source', await launch(source, { DATA_DIR: join(scratch, 'coach') })),
  ];
  const columns = ['Server', 'Hard hint', 'Hard solution', 'Easy hint', 'Click', 'Peak memory'];
  printTable('The longest waits while eight players ask hard questions', columns, rows);
}
