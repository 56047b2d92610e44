/** Saved htmx clicks in the central game, beside bare Express. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Launched } from '../scripts/launch';
import { Client, textOf } from './client';
import { CENTRAL, queuedGame, randomGame } from './games';
import { median, ms, printTable, quantile } from './report';
import { launchArchive, launchSource, memoryOf } from './servers';
import { storePlayers } from './stored';

const PLAYERS = 200;
const ROUNDS = 5;
const ROUND_MS = 1200;

interface Options {
  encoding?: string;
  /** The crowds that it is compared with. */
  against?: Crowd[];
  cookies?: string[];
  /** The players have the coach on, and win their games or play them at random. */
  coach?: 'winning' | 'random';
  /** The players send whole moves, as the script for instant play does. */
  isInstant?: boolean;
}

/** Players who keep their place in their games from round to round. */
interface Crowd extends Options {
  name: string;
  players: { client: Client; forms: string[]; at: number }[];
  rates: number[];
  tails: number[];
}

function formAt(forms: readonly string[], at: number): string {
  return forms[at % forms.length].replace('NUMBER', `${at + 1}`);
}

async function gather(name: string, { url }: Launched, options: Options = {}): Promise<Crowd> {
  const { encoding = 'br', cookies, coach, against, isInstant } = options;
  const players = await Promise.all(
    Array.from({ length: PLAYERS }, async (_, index) => {
      const client = Object.assign(new Client(url, encoding), { cookie: cookies?.[index] ?? '' });
      if (coach) await client.ask(CENTRAL, 'action=coach');
      const forms =
        coach === 'random'
          ? [1, 2, 3].flatMap((game) => randomGame(`${index} ${game}`, false, true))
          : isInstant
            ? queuedGame(`${index}`)
            : randomGame(`${index}`, true, !!coach);
      // Players start at different points of their games. This also warms the server.
      const at = 1 + (index % (against ? 50 : 20));
      for (let sent = 0; sent < at; sent++) await client.ask(CENTRAL, formAt(forms, sent));
      client.close();
      return { client, forms, at };
    }),
  );
  return { ...options, name, players, rates: [], tails: [] };
}

async function runRound(crowd: Crowd): Promise<void> {
  // A busy Node accepts connections slowly, so all are opened before the clock starts.
  const seats = crowd.players.map((player) => ({ player, side: new Client(player.client.url) }));
  const followsUp = crowd.coach === 'random';
  const clients = seats.flatMap(({ player, side }) => [
    player.client,
    ...(followsUp ? [side] : []),
  ]);
  await Promise.all(clients.map((client) => client.send('/robots.txt')));

  const times: number[] = [];
  const began = performance.now();
  await Promise.all(
    seats.map(async ({ player, side }) => {
      let isAsking = false;
      while (performance.now() < began + ROUND_MS) {
        const sent = performance.now();
        const reply = await player.client.ask(CENTRAL, formAt(player.forms, player.at++));
        times.push(performance.now() - sent);
        // A pending verdict is fetched on a second connection, as a browser does.
        const url =
          followsUp && !isAsking && /hx-get="([^"]+verdict[^"]+)"/.exec(textOf(reply))?.[1];
        if (!url) continue;
        isAsking = true;
        void side.send(url.replaceAll('&amp;', '&')).then(() => (isAsking = false));
      }
    }),
  );
  crowd.rates.push((1000 * times.length) / (performance.now() - began));
  crowd.tails.push(quantile(times, 0.99));
  for (const client of clients) client.close();
}

/** The click of middling size in a whole game, which must have been won. */
async function typicalReply({ url }: Launched, forms: readonly string[]): Promise<string> {
  const client = new Client(url);
  const texts: string[] = [];
  for (const at of forms.keys()) texts.push(textOf(await client.ask(CENTRAL, formAt(forms, at))));
  client.close();
  if (!texts.at(-2)?.includes('Congratulations')) throw new Error('The clicks did not count');
  return texts.sort((a, b) => a.length - b.length)[texts.length >> 1];
}

function rowOf({ name, against = [], rates, tails }: Crowd): (string | number)[] {
  const ratios = against.map((base) => {
    const ratio = median(rates.map((rate, round) => rate / base.rates[round]));
    return `${ratio.toFixed(2)} of ${base.name.toLowerCase()}`;
  });
  return [name, Math.round(median(rates)), ms(median(tails)), ratios.join('; ')];
}

export async function benchClicks(scratch: string): Promise<void> {
  const servers: Launched[] = [];
  const start = async (starting: Promise<Launched>): Promise<Launched> =>
    servers[servers.push(await starting) - 1];
  const [few, many, SAMPLE] = ['few', 'many', 'click.html'].map((name) => join(scratch, name));
  await storePlayers(few, 1000, 1);
  await storePlayers(many, 100_000, 1);
  const cookies = await storePlayers(many, PLAYERS, 500);
  try {
    const small = await start(launchArchive(few));
    const large = await start(launchArchive(many));
    writeFileSync(SAMPLE, await typicalReply(small, randomGame('typical', true)));
    const bare = await start(launchSource('bare.ts', { SAMPLE }));

    const snapshot = join(scratch, 'move.json');
    writeFileSync(snapshot, await typicalReply(small, queuedGame('typical')));
    const bareMove = await start(launchSource('bare.ts', { SAMPLE: snapshot }));

    async function pair(ending: string, encoding: string): Promise<Crowd[]> {
      const against = [await gather(`Bare${ending}`, bare, { encoding })];
      return [...against, await gather(`Click${ending}`, small, { encoding, against })];
    }
    const crowds = await pair('', 'br');
    const against = crowds.slice(-1);
    crowds.push(
      await gather('100,000 players stored', large, { against }),
      await gather('And 500 games and results each', large, { against, cookies }),
      await gather('Coach on', small, { against, coach: 'winning' }),
      await gather('Coach on, random games', small, { against, coach: 'random' }),
    );
    const uncompressed = await pair(' uncompressed', 'identity');
    const moves = { encoding: 'identity', isInstant: true };
    const moveBase = await gather('Bare with a move’s reply', bareMove, moves);
    crowds.push(
      ...uncompressed,
      moveBase,
      await gather('Move uncompressed', small, { ...moves, against: [uncompressed[0], moveBase] }),
    );
    // Rounds take turns, so that a slow moment of the machine falls on all alike.
    for (let round = 0; round < ROUNDS; round++) for (const each of crowds) await runRound(each);
    printTable('Clicks', ['Load', 'A second', 'p99', 'Throughput'], crowds.map(rowOf));
    console.log(`\nPeak memory with 100,000 players: ${memoryOf(large, 'peak')} MB`);
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}
