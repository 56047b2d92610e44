/** How much slower a player's clicks are while others keep the threads busy. */
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from './client';
import { midGames } from './games';
import { clicking, repeat, several, type Step } from './load';
import { median, ms, printTable, quantile } from './report';
import { launchArchive, using } from './servers';

const ROUNDS = 3;
const ROUND_MS = 2000;
const CLIENTS = 6;
const PAUSE_MS = 20;

const making =
  (query: string): Step =>
  (client) =>
    client.ask(`/${query}level=hard`);
const hard = midGames('wiegleb', 10, 'busy');

/** Asks for a hard puzzle and leaves before it comes, 30 times a second. */
async function reloading(client: Client): Promise<void> {
  void client.send('/pegs?board=triangle&level=hard').catch(() => undefined);
  await sleep(33);
  client.close();
}

const LOADS: Record<string, Step> = {
  'Hard triangle puzzles': making('pegs?board=triangle&'),
  'Hard Wiegleb puzzles': making('pegs?board=wiegleb&'),
  'Hard tile puzzles': making('tiles?'),
  'A held F5 key': reloading,
  'Hard hints': (client) => client.ask(hard(), 'action=hint'),
};

export async function benchBusy(scratch: string): Promise<void> {
  const rows = await using(launchArchive(join(scratch, 'busy')), async (server) => {
    const clicks = (): Promise<number[]> => repeat(server, ROUND_MS, clicking('busy'), PAUSE_MS);
    await repeat(server, ROUND_MS, clicking('warm'));
    const found = [];
    for (const [name, step] of Object.entries(LOADS)) {
      const idle: number[] = [];
      const busy: number[] = [];
      const others: number[] = [];
      for (let round = 0; round < ROUNDS; round++) {
        idle.push(...(await clicks()));
        const load = several(CLIENTS, () => repeat(server, ROUND_MS, step));
        const [own, theirs] = await Promise.all([clicks(), load]);
        busy.push(...own);
        others.push(...theirs);
      }
      const times = [median(idle), median(busy), quantile(busy, 0.99)].map(ms);
      found.push([name, others.length, ...times, (median(busy) / median(idle)).toFixed(2)]);
    }
    return found;
  });
  const columns = [
    'Six clients ask for',
    'Requests',
    'Idle click',
    'Busy click',
    'Its p99',
    'Ratio',
  ];
  printTable('Clicks on a busy server', columns, rows);
}
