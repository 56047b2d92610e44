/**
 * What imports cost the server and its other players, and what a large player's pages cost.
 *
 * @module
 */
import { join } from 'node:path';
import { LISTINGS } from '../src/engine/library/packs/packs';
import request from 'supertest';
import { Client } from './client';
import { clicking, repeat } from './load';
import { median, ms, printTable, quantile } from './report';
import { launchArchive, memoryOf, using } from './servers';

const MB = 2 ** 20;
const IDLE_MS = 3000;
const PAUSE_MS = 20;
const PAGE_ROUNDS = 100;

const gridOf = (n: number): string =>
  `tiles?grid=${[1, 90, 8100].map((unit) => (Math.floor(n / unit) % 90) + 1)},1,1,1,1,1,1`;

/** An export with this many results and unfinished games. The packs' puzzles come first. */
export function exportOf(resultCount: number, gameCount: number, firstResult: number = 0): string {
  const notes = { helped: false, tookBack: false };
  const results = Array.from({ length: resultCount }, (_, n) => ({
    puzzle: LISTINGS[firstResult + n]?.puzzle.key ?? gridOf(firstResult + n),
    ...{ won: true, left: 1, turns: 8, centred: false, ...notes, time: new Date(1e12) },
  }));
  const games = Array.from({ length: gameCount }, (_, n) => ({
    puzzle: gridOf(n),
    current: {
      moves: '4-5',
      cursor: 1,
      finished: false,
      copied: false,
      ...notes,
      time: new Date(1e12 + n),
    },
    earlier: [],
  }));
  return JSON.stringify({ format: 'pegs-and-tiles', version: 2, settings: {}, results, games });
}

const listOf = (count: number, item: (n: number) => string): string =>
  Array.from({ length: count }, (_, n) => item(n)).join();

/** How many are sent at once, and what. */
const FILES: Record<string, [number, () => string]> = {
  '16 MB of brackets': [1, () => '['.repeat(8 * MB) + ']'.repeat(8 * MB)],
  '690,000 objects of different shapes': [
    1,
    () => `[${listOf(690_000, (n) => `{"a${n}":0,"b":1.5}`)}]`,
  ],
  'One object of 1,300,000 fields': [1, () => `{${listOf(1_300_000, (n) => `"a${n}":0`)}}`],
  '690,000 objects of one shape': [1, () => `[${listOf(690_000, () => '{"999":1.5,"b":1.5}')}]`],
  'Ten valid files of 14 MB': [10, () => exportOf(60_000, 28_000)],
};

function upload(url: string, file: Buffer): request.Test {
  return request(url).post('/you').attach('file', file, 'games.json');
}

export async function benchImports(scratch: string): Promise<void> {
  const rows: (string | number)[][] = [];
  for (const [name, [count, make]] of Object.entries(FILES)) {
    const file = Buffer.from(make());
    const row = await using(
      launchArchive(join(scratch, `imports-${rows.length}`)),
      async (server) => {
        const clicks = (time: number): Promise<number[]> =>
          repeat(server, time, clicking('imports'), PAUSE_MS);
        await repeat(server, IDLE_MS, clicking('warm'));
        const idle = await clicks(IDLE_MS);
        const began = performance.now();
        let took = 0;
        const sending = Promise.all(Array.from({ length: count }, () => upload(server.url, file)));
        const replies = sending.finally(() => (took = performance.now() - began));
        const busy: number[] = [];
        while (!took) busy.push(...(await clicks(500)));
        const statuses = [...new Set((await replies).map(({ status }) => status))].join();
        const times = [took, median(idle), median(busy), quantile(busy, 0.99)].map(ms);
        return [
          statuses,
          memoryOf(server, 'peak'),
          ...times,
          (median(busy) / median(idle)).toFixed(2),
        ];
      },
    );
    rows.push([name, ...row]);
  }
  const columns = [
    'Import',
    'Status',
    'Peak MB',
    'Took',
    'Idle click',
    'Busy click',
    'Its p99',
    'Ratio',
  ];
  printTable('Imports', columns, rows);
}

export async function benchPages(scratch: string): Promise<void> {
  const rows = await using(launchArchive(join(scratch, 'pages')), async ({ url }) => {
    const clients = [new Client(url, 'br'), new Client(url, 'br')];
    await clients[0].ask('/pegs', 'move=19-17');
    const reply = await upload(url, Buffer.from(exportOf(20_000, 2000)));
    if (reply.status !== 303) throw new Error(`The import got ${reply.status}`);
    clients[1].cookie = (reply.get('Set-Cookie') ?? [])
      .map((line) => line.split(';')[0])
      .join('; ');
    const found = [];
    for (const path of ['/you', '/learn', '/puzzles']) {
      const times: number[][] = [[], []];
      for (let round = 0; round < 2 * PAGE_ROUNDS; round++) {
        const began = performance.now();
        await clients[round % 2].ask(path);
        times[round % 2].push(performance.now() - began);
      }
      const [small, large] = times.map(median);
      found.push([path, ms(small), ms(large), (large / small).toFixed(2)]);
    }
    for (const client of clients) client.close();
    return found;
  });
  printTable(
    'Pages of a large player',
    ['Page', 'New player', '20,000 results and 2,000 games', 'Ratio'],
    rows,
  );
}
