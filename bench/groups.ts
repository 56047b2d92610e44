/** Whole classes signing in from one address, and what a teacher's table of results costs. */
import { join } from 'node:path';
import { type CheerioAPI, load } from 'cheerio/slim';
import pino from 'pino';
import { formatNumbered } from '../src/engine/core/line';
import { addressOf } from '../src/engine/core/puzzle';
import { ENGLISH } from '../src/engine/games/pegs/board/named';
import { pegPuzzle } from '../src/engine/games/pegs/puzzle';
import { scoreOf } from '../src/engine/play/score';
import { playerOf, readGroup } from '../src/players/groups/group';
import { Players } from '../src/players/players';
import { openStore } from '../src/players/stores/open';
import { Client, textOf } from './client';
import { CENTRAL, centralWin, clicksOf, randomGame } from './games';
import { median, ms, printTable } from './report';
import { launchArchive, using } from './servers';
import { wonGames } from './stored';

const CLASSES = 10;
const PUPILS = 30;
const TASKS = 24;
const RESULTS = 1000;
const ROUNDS = 100;

/** The last ten jumps of won central games. */
const PUZZLES = Array.from({ length: TASKS }, (_, at) => {
  const { moves, positions } = centralWin(`task ${at}`);
  return { puzzle: pegPuzzle(ENGLISH, positions.at(-11)!), moves: moves.slice(-10) };
});

interface ClassRoom {
  teacher: Client;
  page: string;
  code: string;
  secrets: Map<string, string>;
}

/** Sends a request, follows its redirect, and gives the page. An error reply is thrown. */
async function open(client: Client, path: string, form?: string): Promise<CheerioAPI> {
  const reply = await client.ask(path, form);
  const next = /^(?:location|hx-redirect): (\S+)/im.exec(reply.head)?.[1];
  return next ? open(client, next) : load(textOf(reply));
}

async function makeClass(url: string): Promise<ClassRoom> {
  const teacher = new Client(url, 'br');
  const made = await open(teacher, '/groups', 'create=class&name=Class');
  const page = `${made('#names').closest('form').attr('action')}`;
  const names = Array.from({ length: PUPILS }, (_, at) => `Pupil ${at}`).join('\n');
  const puzzles = PUZZLES.map(({ puzzle }) => addressOf(puzzle)).join('\n');
  await teacher.ask(page, `${new URLSearchParams({ action: 'add', names })}`);
  await teacher.ask(page, `${new URLSearchParams({ action: 'assign', puzzles })}`);
  const code = (await open(teacher, `${page}/code`))('[data-code]').text();
  const $ = await open(teacher, `${page}/cards`);
  const cards = $('.passes li').toArray();
  const secrets = new Map(cards.map((li) => [$('h2', li).text(), $('[data-secret]', li).text()]));
  teacher.close();
  return { teacher, page, code, secrets };
}

/** Types the class's code, picks a name, mistypes the secret once, and reaches the class's page. */
async function signIn(url: string, room: ClassRoom, name: string): Promise<Client> {
  const pupil = new Client(url, 'br');
  const $ = await open(pupil, `/groups/join?code=${room.code}`);
  const path = `${$('.names a')
    .filter((_, link) => $(link).text() === name)
    .attr('href')}`;
  await pupil.ask(path);
  const { status } = await pupil.send(path, 'action=enter&secret=wrong');
  if (status !== 403) throw new Error(`A wrong secret got ${status}`);
  await pupil.ask(path, `action=enter&secret=${room.secrets.get(name)}`);
  await pupil.ask(room.page);
  pupil.close();
  return pupil;
}

async function winFirstTask(pupil: Client): Promise<void> {
  const [{ puzzle, moves }] = PUZZLES;
  const path = `/${addressOf(puzzle)}`;
  await pupil.ask(path);
  for (const form of clicksOf(puzzle, moves, false)) await pupil.ask(path, form);
  pupil.close();
}

async function countWins({ teacher, page }: ClassRoom): Promise<number> {
  return (await open(teacher, page))('td[data-state=won]').length;
}

/** Times the teacher's page and a click in the central game, one at a time and in turns. */
async function timeTable(name: string, url: string, room: ClassRoom): Promise<string[]> {
  const teacher = Object.assign(new Client(url, 'br'), { cookie: room.teacher.cookie });
  if ((await countWins({ ...room, teacher })) !== PUPILS * TASKS)
    throw new Error('Wins are missing');
  const player = new Client(url, 'br');
  const forms = randomGame('beside a class', true);
  const clicks: number[] = [];
  const pages: number[] = [];
  async function time(times: number[], ask: () => Promise<unknown>): Promise<void> {
    const began = performance.now();
    await ask();
    times.push(performance.now() - began);
  }
  for (let round = 0; round < 2 * ROUNDS; round++) {
    await time(clicks, () => player.ask(CENTRAL, forms[round % forms.length]));
    await time(pages, () => teacher.ask(room.page));
  }
  player.close();
  teacher.close();
  // The first half of the rounds warms the server.
  const click = median(clicks.slice(ROUNDS));
  const page = median(pages.slice(ROUNDS));
  return [name, ms(page), ms(click), (page / click).toFixed(1)];
}

/** Gives each pupil of a class many results of other puzzles. */
async function addResults(dataDir: string, { page }: ClassRoom): Promise<void> {
  const log = pino({ enabled: false });
  const { store } = await openStore({ dataDir }, Date.now, log);
  const players = new Players(store, Date.now, log);
  const group = await readGroup(players.read(), page.split('/')[2]);
  const plays = wonGames(RESULTS);
  for (const member of await group!.members()) {
    await players.transact(async (transaction) => {
      const { results } = (await playerOf(transaction, member))!;
      for (const play of plays) await results.save(play.puzzle.key, scoreOf(play), play.effort);
    });
  }
  await store.close();
}

export async function benchGroups(scratch: string): Promise<void> {
  const folder = join(scratch, 'groups');
  const rows: string[][] = [];
  // A blank limit is the default one, which is what a school meets.
  const room = await using(launchArchive(folder, { RATE_LIMIT: '' }), async ({ url }) => {
    const rooms: ClassRoom[] = [];
    while (rooms.length < CLASSES) rooms.push(await makeClass(url));
    const began = performance.now();
    const pupils = await Promise.all(
      rooms.map((each) =>
        Promise.all([...each.secrets.keys()].map((name) => signIn(url, each, name))),
      ),
    );
    const seconds = ((performance.now() - began) / 1000).toFixed(1);
    await Promise.all(pupils.flat().map(winFirstTask));
    let wins = 0;
    for (const each of rooms) wins += await countWins(each);
    const figures = [CLASSES * PUPILS, seconds, wins];
    printTable('Classes signing in', ['Pupils', 'Seconds', 'Wins in the tables'], [figures]);

    for (const pupil of pupils[0]) {
      for (const { puzzle, moves } of PUZZLES) {
        await pupil.ask(`/${addressOf(puzzle)}`, `move=${formatNumbered(moves)}`);
      }
      pupil.close();
    }
    for (const { teacher } of rooms) teacher.close();
    return rooms[0];
  });
  const measure = (name: string): Promise<number> =>
    using(launchArchive(folder), async ({ url }) => rows.push(await timeTable(name, url, room)));
  await measure(`${PUPILS} by ${TASKS}, all won`);
  await addResults(folder, room);
  await measure(`And ${RESULTS} results each`);
  printTable('The table of a class', ['Table', 'Whole page', 'One click', 'In clicks'], rows);
}
