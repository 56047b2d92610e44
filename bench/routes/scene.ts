/** Builds the two players for whom every route is requested: a new one, and one at every limit. */
import pino from 'pino';
import { formatMoves, formatNumbered } from '../../src/engine/core/line';
import { addressOf, type Puzzle } from '../../src/engine/core/puzzle';
import type { GameName } from '../../src/engine/games/names';
import { MAX_TRIES } from '../../src/engine/play/tries';
import { MAX_DEVICE_PLAYERS } from '../../src/players/devices/switching';
import { MAX_GAMES } from '../../src/players/eviction';
import { MAX_LOSSES } from '../../src/players/format/kinds/losses';
import { MAX_TASKS } from '../../src/players/groups/assignments';
import { type Group, MAX_MEMBERS, randomKey, readGroup } from '../../src/players/groups/group';
import { MAX_GROUPS } from '../../src/players/groups/members';
import type { Member } from '../../src/players/groups/schemas';
import { MAX_ASSIGNMENTS } from '../../src/players/groups/tasks';
import { rowKey, ROWS } from '../../src/players/groups/work-schemas';
import { Players } from '../../src/players/players';
import { openStore } from '../../src/players/stores/open';
import { CENTRAL, puzzleOf } from '../games';
import { exportOf } from '../imports';
import { launchArchive, using } from '../servers';
import { Browser } from './browser';
import { largePuzzle, largeTask, lostGame } from './puzzles';

/** How much a scene has of each thing. A new player has only what the routes need in order to answer. */
export const SIZES = {
  new: {
    isFull: false,
    groups: 2,
    members: 1,
    tasks: 2,
    assignments: 2,
    tries: 1,
    players: 1,
    games: 1,
    results: 1,
  },
  full: {
    isFull: true,
    // One place is left in each of these, for the request that takes it.
    groups: MAX_GROUPS - 1,
    players: MAX_DEVICE_PLAYERS - 2,
    assignments: MAX_ASSIGNMENTS - 1,
    members: MAX_MEMBERS,
    tasks: MAX_TASKS,
    tries: Math.max(MAX_TRIES, MAX_LOSSES),
    games: MAX_GAMES,
    // Each of two files has this many, and together they nearly fill the player's 32 MB.
    results: 95_000,
  },
};

type Size = (typeof SIZES)['full'];

/** A group that the scene's player owns. */
interface SceneGroup {
  /** The path of its page. */
  page: string;
  invitation: { key: string; code: string };
  members: Member[];
  /** The id of its newest assignment, which has as many tasks as one can have. */
  assignment: number;
  /** The id of a task that every member has won. */
  task: string;
}

/** What the list of requests is made from. */
export interface Scene {
  size: Size;
  /** Its `url` is set once the server that is measured has started. */
  server: { url: string };
  player: Browser;
  /** A pupil of the class, who has won every task. */
  pupil: Browser;
  /** For each game: a puzzle of the player's, its query, and the moves of a game that they lost. */
  games: Record<GameName, { puzzle: Puzzle; query: string; moves: string }>;
  school: SceneGroup;
  friends: SceneGroup;
}

/** A list of names as long as names can be. */
export function namesOf(count: number): string {
  return Array.from({ length: count }, (_, at) => `Pupil${at}`.padEnd(40, 'ü')).join('\n');
}

/** The tasks of group number `group`. All but the last, which is `shared`, have a board of their own. */
export function tasksOf({ tasks }: Size, group: number, shared: Puzzle): string {
  const own = Array.from({ length: tasks - 1 }, (_, at) => largeTask(group * tasks + at).address);
  return [...own, addressOf(shared)].join('\n');
}

/** One of the files that fill a player. */
export function fileOf({ results, games }: Size, number: number): Blob {
  return new Blob([exportOf(results, games, number * results)]);
}

async function winTasks(member: Browser, { tasks }: Size, group: number): Promise<void> {
  for (let at = 0; at < tasks - 1; at++) {
    const { address, move } = largeTask(group * tasks + at);
    await member.post(`/${address}`, { move });
  }
}

/** Changes the groups at these paths in the store, which no server may have open. */
async function editGroups<T>(
  dataDir: string,
  pages: string[],
  edit: (group: Group, index: number) => Promise<T>,
): Promise<T[]> {
  const log = pino({ enabled: false });
  const { store } = await openStore({ dataDir }, Date.now, log);
  const players = new Players(store, Date.now, log);
  const found: T[] = [];
  for (const [index, page] of pages.entries()) {
    const id = page.split('/')[2];
    found.push(await players.transact(async (each) => edit((await readGroup(each, id))!, index)));
  }
  await store.close();
  return found;
}

/** Fills a data folder. All is done over HTTP, except what would take thousands of players. */
export async function buildScene(dataDir: string, size: Size): Promise<Scene> {
  const server = { url: '' };
  const player = new Browser(server);
  const pupil = new Browser(server);
  const puzzles = {
    pegs: size.isFull ? largePuzzle(14_000) : puzzleOf(CENTRAL),
    tiles: puzzleOf('tiles?grid=97,89,83,79,73,71,67,61,59&target=1'),
  };
  const online = (work: () => Promise<void>): Promise<void> =>
    using(launchArchive(dataDir, { STORE_LIMIT: '0' }), ({ url }) => ((server.url = url), work()));

  // The first group is a class, and the others are groups of friends.
  const pages: string[] = [];
  await online(async () => {
    for (let at = 0; at < size.players; at++)
      await player.post('/you', {
        action: 'add-player',
        name: `Player ${at}`,
        'own-name': 'First',
      });
    while (pages.length < size.groups) {
      const create = pages.length ? 'friends' : 'class';
      pages.push(await player.post('/groups', { create, name: `Group ${pages.length}` }));
    }
    await player.post(pages[0], { action: 'add', names: namesOf(size.members) });
    // The class's earlier assignments have the first two tasks of its newest.
    const two = [0, 1].map((at) => largeTask(at).address).join('\n');
    for (let at = 1; at < size.assignments; at++)
      await player.post(pages[0], { action: 'assign', title: `Week ${at}`, puzzles: two });
    for (const at of [0, 1])
      await player.post(pages[at], { action: 'assign', puzzles: tasksOf(size, at, puzzles.pegs) });
    await winTasks(player, size, 1);
  });
  const [pupils] = await editGroups(dataDir, [pages[0]], (group) => group.members());
  await online(async () => {
    for (const [at, { card }] of pupils.entries()) {
      const device = at ? new Browser(server) : pupil;
      await device.post(`${pages[0]}/card?key=${card?.key}`, { action: 'enter' });
    }
    await winTasks(pupil, size, 0);
    for (const puzzle of Object.values(puzzles)) {
      for (let at = 0; at < size.tries; at++) {
        await player.post(`/${addressOf(puzzle)}`, { action: 'new' });
        await player.post(`/${addressOf(puzzle)}`, {
          move: formatNumbered(lostGame(puzzle, `${at}`)),
        });
      }
    }
    for (let at = 2; at < pages.length; at++)
      await player.post(pages[at], { action: 'assign', puzzles: tasksOf(size, at, puzzles.pegs) });
    await player.post('/you', fileOf(size, 0));
  });

  const [school, friends] = await editGroups(dataDir, pages, async (group, index) => {
    const members = await group.members();
    while (members.length < size.members - 1)
      members.push({ id: randomKey(), name: `Friend ${members.length}` });
    group.setMembers(members);
    const { invitation, assignments } = group.value;
    const [{ id: assignment, taskIds = '' }] = assignments!;
    const tasks = taskIds.split(' ');
    const row = await group.row(rowKey(members[0].id, assignment));
    const earlier = Object.fromEntries(tasks.slice(0, 2).map((id) => [id, row[id]]));
    for (const { id } of index < 2 ? members : []) {
      for (let at = 1; at <= assignment; at++)
        group.records.set(ROWS.prefix + rowKey(id, at), at === assignment ? row : earlier);
    }
    return { page: pages[index], invitation: invitation!, members, assignment, task: tasks[0] };
  });
  const gameOf = (puzzle: Puzzle): Scene['games'][GameName] => ({
    puzzle,
    query: puzzle.query,
    moves: formatMoves(lostGame(puzzle, '0')),
  });
  const games = { pegs: gameOf(puzzles.pegs), tiles: gameOf(puzzles.tiles) };
  return { size, server, player, pupil, games, school, friends };
}
