/** The whole server while it solves: how long players wait, what they get, and its memory. */
import { join } from 'node:path';
import type { Launched } from '../scripts/launch';
import { occupiedCells } from '../src/engine/core/rules';
import { seeded } from '../src/engine/core/random';
import { textOf, type Client } from './client';
import { midGames, playAtRandom, puzzleOf } from './games';
import { clicking, repeat, several, type Step } from './load';
import { median, ms, printTable } from './report';
import { launchArchive, launchSource, memoryOf, using } from './servers';

const RUN_MS = 12_000;

/** A kind of question, and how often its reply had what was asked for. */
class Question {
  private answered = 0;

  constructor(
    private readonly name: string,
    private readonly ask: (client: Client) => Promise<boolean>,
  ) {}

  readonly step: Step = async (client) => {
    if (await this.ask(client)) this.answered++;
  };

  row(times: number[]): (string | number)[] {
    return [this.name, times.length, this.answered, ms(median(times)), ms(Math.max(...times))];
  }
}

const isDecided = (html: string): boolean => /data-verdict="(winnable|lost)"/.test(html);

/** With the coach on, the reply to a hint or a solution shows what the search decided. */
function pressing(name: string, action: string, next: () => string): Question {
  return new Question(name, async (client) => {
    const address = next();
    if (!client.cookie) await client.ask('/pegs', 'action=coach');
    const reply = await client.ask(address, `action=${action}`);
    return /^hx-redirect/im.test(reply.head) || isDecided(textOf(reply));
  });
}

function verdict(name: string, next: () => string, more: string = ''): Question {
  return new Question(name, async (client) =>
    isDecided(textOf(await client.ask(next().replace('?', `/verdict?${more}`)))),
  );
}

/** Puzzles that fill a search's tables: 121 holes, to be brought to where random play once ended. */
function vast(): () => string {
  const address = `/pegs?shape=${Array(11).fill('o'.repeat(11)).join('-')}&empty=61`;
  const puzzle = puzzleOf(address);
  const random = seeded('vast');
  return () => {
    const { moves, positions } = playAtRandom(puzzle, random);
    return `${address}&finish=${occupiedCells(positions[moves.length])}`;
  };
}

async function measure(name: string, server: Launched): Promise<void> {
  const hard = midGames('wiegleb', 12, name);
  const easy = midGames('english', 18, name);
  const click = clicking('bystander');
  const loads: [Question, clients: number, pause: number][] = [
    [pressing('Wiegleb hint', 'hint', hard), 4, 0],
    [pressing('Wiegleb solution', 'solution', hard), 4, 0],
    [verdict('Wiegleb verdict', hard), 2, 0],
    [verdict('Wiegleb, think=long', hard, 'think=long&'), 2, 0],
    [pressing('Easy hint', 'hint', easy), 1, 50],
    [verdict('Easy verdict', easy), 1, 50],
    [new Question('Click', (client) => click(client).then(() => true)), 1, 50],
  ];
  const rows = await Promise.all(
    loads.map(async ([question, clients, pause]) =>
      question.row(await several(clients, () => repeat(server, RUN_MS, question.step, pause))),
    ),
  );

  const french = midGames('french', 8, name);
  const atOnce = new Question('30 French hints at once', async (client) =>
    textOf(await client.ask(french(), 'action=hint')).includes('data-hint='),
  );
  rows.push(atOnce.row(await several(30, () => repeat(server, 0, atOnce.step))));
  const longest = verdict('121 holes, think=long', vast(), 'think=long&');
  rows.push(longest.row(await several(2, () => repeat(server, 0, longest.step))));
  printTable(
    `The coach under load: ${name}`,
    ['Question', 'Asked', 'Answered', 'Median', 'Slowest'],
    rows,
  );
  console.log(`\nPeak memory: ${memoryOf(server, 'peak')} MB`);
}

export async function benchCoach(scratch: string): Promise<void> {
  const DATA_DIR = join(scratch, 'coach');
  await using(launchArchive(DATA_DIR), (server) => measure('one file', server));
  await using(launchSource('../src/main.ts', { DATA_DIR }), (server) =>
    measure('npm start', server),
  );
}
