/** Whether the server's memory levels off, under mixed load and over many boards. */
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pick, seeded, type Random } from '../src/engine/core/random';
import { LATTICES } from '../src/engine/games/pegs/board/board';
import { LANGUAGE_CODES } from '../src/views/language/languages';
import { Client, textOf } from './client';
import { midGames } from './games';
import { clicking, repeat, several, type Step } from './load';
import { median, printTable } from './report';
import { launchArchive, memoryOf, using } from './servers';

const MINUTES = Number(process.env.MINUTES ?? 10);
const SHAPES = 10_000;
const STAGES = 5;

const PAGES = ['/', '/puzzles', '/learn', '/you', '/help', '/tiles/daily', '/pegs?level=hard'];

export async function benchMemory(scratch: string): Promise<void> {
  const random = seeded('memory');
  const boards = ['english', 'french', 'diamond', 'wiegleb'].map((id) => midGames(id, 14, id));
  const newcomer: Step = (client) => {
    Object.assign(client, { cookie: '', language: pick(random, LANGUAGE_CODES) });
    return client.ask(pick(random, PAGES)).then(() => client.ask('/tiles', 'action=hint'));
  };
  const hint: Step = (client) => client.ask(pick(random, boards)(), 'action=hint');

  await using(launchArchive(join(scratch, 'memory')), async (server) => {
    let requests = 0;
    const counted =
      (step: Step): Step =>
      (client) =>
        step(client).then(() => requests++);
    async function watch(): Promise<number[][]> {
      const rows = [];
      for (let minute = 1; minute <= MINUTES; minute++) {
        const samples = [];
        while (samples.length < 60)
          samples.push(await sleep(1000).then(() => memoryOf(server, 'now')));
        rows.push([minute, requests, Math.min(...samples), median(samples), Math.max(...samples)]);
      }
      return rows;
    }
    const ms = MINUTES * 60_000;
    const [rows] = await Promise.all([
      watch(),
      several(20, (index) => repeat(server, ms, counted(clicking(`${index}`)), 20)),
      several(4, () => repeat(server, ms, counted(newcomer), 20)),
      several(3, () => repeat(server, ms, counted(hint), 20)),
    ]);
    printTable(
      'Memory under mixed load',
      ['Minute', 'Steps so far', 'Least MB', 'Median MB', 'Most MB'],
      rows,
    );
  });
}

/** A board of up to 11 by 11 with some holes missing, and a dozen pegs near its top. */
function randomPuzzle(random: Random): string {
  const size = 6 + random(6);
  const row = (): string => Array.from({ length: size }, () => (random(5) ? 'o' : '.')).join('');
  const shape = ['oooooo', 'oooooo', 'oooooo', ...Array.from({ length: size - 3 }, row)].join('-');
  const pegs = new Set([1, 2, ...Array.from({ length: 10 }, () => 4 + random(15))]);
  return `shape=${shape}&lattice=${pick(random, LATTICES)}&pegs=${[...pegs]}`;
}

export async function benchShapes(scratch: string): Promise<void> {
  const rows = await using(launchArchive(join(scratch, 'shapes')), async (server) => {
    const client = new Client(server.url, 'br');
    const random = seeded('shapes');
    const found = [];
    let samples = [];
    for (let count = 1; count <= SHAPES; count++) {
      const query = randomPuzzle(random);
      const page = textOf(await client.ask(`/pegs?${query}`));
      const sheets = [...page.matchAll(/rel="stylesheet" href="([^"]+)"/g)];
      await client.ask(sheets[sheets.length - 1][1].replaceAll('&amp;', '&'));
      await client.ask(`/pegs/verdict?${query}`);
      if (count % 20 === 0) samples.push(memoryOf(server, 'now'));
      if (count % (SHAPES / STAGES)) continue;
      found.push([count, median(samples), Math.max(...samples)]);
      samples = [];
    }
    client.close();
    return found;
  });
  printTable('Memory over many boards', ['Boards so far', 'Median MB', 'Most MB'], rows);
}
