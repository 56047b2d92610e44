/** Saved htmx clicks in the central game, beside bare Express. */
import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliDecompressSync } from 'node:zlib';
import pino from 'pino';
import { launch, type Launched } from '../scripts/launch';
import type { Puzzle } from '../src/engine/game';
import { makeMove } from '../src/engine/input';
import { pegs } from '../src/engine/pegs/game';
import { formatJump } from '../src/engine/pegs/notation';
import { begin, positionOf, type Play } from '../src/engine/play';
import { unwrap } from '../src/engine/result';
import { Player } from '../src/sessions/player';
import { openSqlite } from '../src/sessions/sqlite';
import { LIFETIME_MS } from '../src/sessions/storage';
import { Client } from './client';
import { CENTRAL, launchArchive, peakMemory, PLAYERS, randomGame } from './games';
import { median, ms, printTable, quantile } from './report';

const ROUNDS = 7;
const ROUND_MS = 2000;
const log = pino({ enabled: false });

/** Players who keep their place in their games from round to round. */
interface Crowd {
  name: string;
  baseline?: Crowd;
  players: { client: Client; forms: string[]; at: number }[];
  /** They fetch the verdicts that follow, as a browser does. */
  followsUp?: boolean;
  rates: number[];
  tails: number[];
}

/** Plays the first legal move again and again, up to `moves` times. */
function opening(puzzle: Puzzle, moves: number): Play {
  let play = begin(puzzle);
  for (let move; play.cursor < moves && (move = puzzle.rules.moves(positionOf(play))[0]);) {
    play = makeMove(play, move);
  }
  return play;
}

async function fill(folder: string, sessions: number): Promise<void> {
  const player = new Player(undefined, '2027-01-01', log);
  player.keep(opening(unwrap(pegs.puzzle({})), 15));
  const storage = await openSqlite(folder, log);
  const save = promisify(storage.store.set.bind(storage.store));
  const session = { cookie: { originalMaxAge: LIFETIME_MS }, player: player.saved };
  await Promise.all(
    Array.from({ length: sessions }, () => save(randomBytes(24).toString('base64url'), session)),
  );
  await storage.close();
}

/** Gives a player 99 more games, each 12 jumps into a start of its own. */
async function addGames(client: Client): Promise<void> {
  const puzzles = ['french', 'wiegleb', 'diamond'].flatMap((board) =>
    Array.from({ length: 33 }, (_, hole) => unwrap(pegs.puzzle({ board, empty: `${hole + 1}` }))),
  );
  for (const puzzle of puzzles) {
    const typed = opening(puzzle, 12).line.moves.map(formatJump).join('+');
    await client.send(`/pegs?${puzzle.query}`, `move=${typed}`);
  }
}

async function runRound(crowd: Crowd): Promise<void> {
  // A busy Node accepts connections slowly, so all are opened before the clock starts.
  const seats = crowd.players.map((player) => ({ player, side: new Client(player.client.url) }));
  const clients = seats.flatMap(({ player, side }) => [player.client, side]);
  await Promise.all(clients.map((client) => client.send('/healthz')));

  const times: number[] = [];
  const verdicts = new Map<Client, Promise<unknown>>();
  const began = performance.now();
  await Promise.all(
    seats.map(async ({ player, side }) => {
      while (performance.now() < began + ROUND_MS) {
        const form = player.forms[player.at++ % player.forms.length];
        const sent = performance.now();
        const { status, body } = await player.client.send(CENTRAL, form);
        if (status !== 200) throw new Error(`${crowd.name}: status ${status}`);
        times.push(performance.now() - sent);
        const url = crowd.followsUp && /hx-get="([^"]+)"/.exec(body.toString())?.[1];
        if (!url || verdicts.has(side)) continue;
        verdicts.set(
          side,
          side.send(url.replaceAll('&amp;', '&')).then(() => verdicts.delete(side)),
        );
      }
    }),
  );
  crowd.rates.push((1000 * times.length) / (performance.now() - began));
  crowd.tails.push(quantile(times, 0.99));
  await Promise.all(verdicts.values());
  for (const client of clients) client.close();
}

/** The click of middling size in a whole game. */
async function typicalReply(url: string): Promise<Buffer> {
  const client = new Client(url, 'br');
  const bodies: Buffer[] = [];
  for (const form of randomGame('typical', true)) {
    bodies.push(brotliDecompressSync((await client.send(CENTRAL, form)).body));
  }
  client.close();
  return bodies.sort((a, b) => a.length - b.length)[bodies.length >> 1];
}

export async function benchClicks(scratch: string): Promise<void> {
  const servers: Launched[] = [];
  const crowds: Crowd[] = [];

  async function serverWith(sessions: number): Promise<Launched> {
    const folder = join(scratch, `clicks${servers.length}`);
    await fill(folder, sessions - PLAYERS);
    servers.push(await launchArchive(folder));
    return servers[servers.length - 1];
  }

  async function crowd(
    name: string,
    { url }: Launched,
    baseline?: Crowd,
    {
      encoding = 'identity',
      wins = true,
      prepare,
    }: { encoding?: string; wins?: boolean; prepare?(client: Client): Promise<unknown> } = {},
  ): Promise<Crowd> {
    const players = await Promise.all(
      Array.from({ length: PLAYERS }, async (_, index) => {
        const client = new Client(url, encoding);
        await prepare?.(client);
        const forms = Array.from({ length: wins ? 1 : 10 }, (_, game) =>
          randomGame(`${index} ${game}`, wins),
        ).flat();
        // Players start at different points of their games.
        const at = index % 50;
        for (const form of forms.slice(0, at)) await client.send(CENTRAL, form);
        client.close();
        return { client, forms, at };
      }),
    );
    crowds.push({ name, baseline, players, followsUp: !wins, rates: [], tails: [] });
    return crowds[crowds.length - 1];
  }

  try {
    const [small, large, other] = [
      await serverWith(1000),
      await serverWith(100_000),
      await serverWith(1000),
    ];
    const sample = join(scratch, 'click.html');
    writeFileSync(sample, await typicalReply(other.url));
    const bareServer = await launch(
      [process.execPath, '-r', 'ts-node/register', join(__dirname, 'bare.ts'), sample],
      {},
    );
    servers.push(bareServer);

    const coach = (client: Client): Promise<unknown> => client.send(CENTRAL, 'action=coach');
    const bare = await crowd('Bare Express', bareServer);
    const click = await crowd('Click, 1,000 sessions', small, bare);
    await crowd('Coach on', small, click, { prepare: coach });
    await crowd('100,000 sessions', large, click);
    await crowd('100 saved games each', other, click, { prepare: addGames });
    const bareBrotli = await crowd('Bare Express, Brotli', bareServer, undefined, {
      encoding: 'br',
    });
    await crowd('Click, Brotli', small, bareBrotli, { encoding: 'br' });
    await crowd('Coach on, random games', other, click, { prepare: coach, wins: false });

    // Rounds take turns, so that a slow moment of the machine falls on all alike.
    for (let round = 0; round < ROUNDS; round++) for (const each of crowds) await runRound(each);

    const rows = crowds.map(({ name, baseline, rates, tails }) => {
      const ratio = (own: number[], base: number[]): string =>
        median(own.map((value, round) => value / base[round])).toFixed(2);
      const against = baseline
        ? [baseline.name, ratio(rates, baseline.rates), ratio(tails, baseline.tails)]
        : ['', '', ''];
      return [name, Math.round(median(rates)), ms(median(tails)), ...against];
    });
    printTable(
      'Clicks',
      ['Load', 'A second', 'p99', 'Baseline', 'Throughput ratio', 'p99 ratio'],
      rows,
    );
    console.log(`\nPeak memory with 100,000 sessions: ${peakMemory(large)}`);
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}
