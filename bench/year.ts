/** What a class's page costs after a year of assignments, and what a refresh costs when nothing has changed. */
import { join } from 'node:path';
import { load } from 'cheerio/slim';
import pino from 'pino';
import { allAssignments } from '../src/players/groups/assignments';
import { readGroup } from '../src/players/groups/group';
import { saveRow } from '../src/players/groups/rows';
import { rowKey, type SavedAttempt } from '../src/players/groups/work-schemas';
import { Players } from '../src/players/players';
import { openStore } from '../src/players/stores/open';
import { Client, type Reply, textOf } from './client';
import { CENTRAL, randomGame } from './games';
import { median, ms, printTable } from './report';
import { launchArchive, using } from './servers';

const PUPILS = 30;
const TASKS = 24;
const ASSIGNMENTS = 40;
const ROUNDS = 100;

const WON: SavedAttempt = {
  tries: 1,
  sawHelp: false,
  wrongAnswers: 0,
  bestWin: { won: true, left: 1, turns: 8, helped: false, tookBack: false, centred: false },
};

interface ClassRoom {
  teacher: Client;
  pupil: Client;
  page: string;
}

function lines(length: number, line: (number: number) => string): string {
  return Array.from({ length }, (_, at) => line(at + 1)).join('\n');
}

/** A class whose assignments all have different puzzles. The teacher archives none of them. */
async function makeClass(url: string, assignments: number): Promise<ClassRoom> {
  const teacher = new Client(url, 'br');
  const pupil = new Client(url, 'br');
  const post = (path: string, form: Record<string, string>): Promise<Reply> =>
    teacher.ask(path, `${new URLSearchParams(form)}`);
  const made = await post('/groups', { create: 'class', name: 'Class' });
  const [page] = /\/groups\/[\w-]+/.exec(made.head)!;
  await post(page, { action: 'add', names: lines(PUPILS, (number) => `Pupil ${number}`) });
  for (let week = 1; week <= assignments; week++) {
    const puzzles = lines(TASKS, (number) => `/tiles?grid=${week},${number},3,4,5,6,7,8,9`);
    await post(page, { action: 'assign', title: `Week ${week}`, puzzles });
  }
  const card = load(textOf(await teacher.ask(`${page}/cards`)))('[data-card]').attr('href');
  await pupil.ask(`${page}/card${new URL(card!).search}`, 'action=enter');
  for (const client of [teacher, pupil]) client.close();
  return { teacher, pupil, page };
}

/** Gives every pupil a win in every task. Playing them would take 30,000 requests. */
async function winAll(dataDir: string, rooms: readonly ClassRoom[]): Promise<void> {
  const log = pino({ enabled: false });
  const { store } = await openStore({ dataDir }, Date.now, log);
  await new Players(store, Date.now, log).transact(async (transaction) => {
    for (const { page } of rooms) {
      const group = (await readGroup(transaction, page.split('/')[2]))!;
      const members = await group.members();
      for (const { id, taskIds } of await allAssignments(group)) {
        const row = Object.fromEntries(taskIds!.split(' ').map((task) => [task, WON]));
        for (const member of members) saveRow(group, rowKey(member.id, id), row, transaction.now);
      }
    }
  });
  await store.close();
}

/** The median time of each request. They take turns, and the first half of the rounds warms the server. */
async function timeInTurns(requests: ((round: number) => Promise<Reply>)[]): Promise<number[]> {
  const times = requests.map((): number[] => []);
  for (let round = 0; round < 2 * ROUNDS; round++) {
    for (const [at, request] of requests.entries()) {
      const began = performance.now();
      await request(round);
      times[at].push(performance.now() - began);
    }
  }
  return times.map((each) => median(each.slice(ROUNDS)));
}

export async function benchYear(scratch: string): Promise<void> {
  const folder = join(scratch, 'year');
  const [short, long] = await using(launchArchive(folder), async ({ url }) => [
    await makeClass(url, 1),
    await makeClass(url, ASSIGNMENTS),
  ]);
  await winAll(folder, [short, long]);

  const times = await using(launchArchive(folder), async ({ url }) => {
    const player = new Client(url, 'br');
    const clients = [short.teacher, long.teacher, short.pupil, long.pupil];
    for (const client of clients) client.url = url;
    const $ = load(textOf(await long.teacher.ask(long.page)));
    if ($('[data-state=won]').length !== PUPILS * TASKS) throw new Error('Wins are missing');
    const { refresh, version } = $('#results').data();
    const headers = `HX-Request: true\r\nIf-None-Match: ${version}\r\n`;
    const refresher = Object.assign(new Client(url, 'br'), {
      cookie: long.teacher.cookie,
      headers,
    });
    if ((await refresher.ask(`${refresh}`)).status !== 304) throw new Error('The table was sent');
    const forms = randomGame('beside a class', true);
    const measured = await timeInTurns([
      ...clients.map((client, at) => () => client.ask((at % 2 ? long : short).page)),
      (round) => player.ask(CENTRAL, forms[round % forms.length]),
      () => refresher.ask(`${refresh}`),
    ]);
    for (const client of [...clients, player, refresher]) client.close();
    return measured;
  });
  const rowOf = (name: string, at: number, most: number): string[] => {
    const [base, time] = times.slice(at);
    return [name, ms(time), ms(base), (time / base).toFixed(2), `${most}`];
  };
  printTable(
    `A class of ${PUPILS} with ${ASSIGNMENTS} assignments of ${TASKS} puzzles`,
    ['Request, and its baseline', 'Time', 'Baseline', 'Ratio', 'Target'],
    [
      rowOf('The teacher’s page; with one assignment', 0, 2),
      rowOf('A pupil’s page; with one assignment', 2, 2),
      rowOf('An unchanged refresh; one click', 4, 1),
    ],
  );
}
