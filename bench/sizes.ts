/** What a first visit and a click transfer, headers included, in English and at their heaviest. */
import { join } from 'node:path';
import { listingOf } from '../src/engine/library/packs/packs';
import { LANGUAGE_CODES } from '../src/views/language/languages';
import { Client, textOf } from './client';
import { clicksOf, puzzleOf } from './games';
import { printTable } from './report';
import { launchArchive, using } from './servers';

/** `/`, with every file that it or its style sheets name. */
async function firstVisit(client: Client): Promise<number> {
  const paths = new Set(['/']);
  let bytes = 0;
  for (const path of paths) {
    const reply = await client.ask(path);
    bytes += reply.bytes;
    const names = /content-type: text\/css/i.test(reply.head)
      ? /url\("?(\/[^")]+)/g
      : /<(?:link|script|img)\b(?![^>]*rel="(?:canonical|alternate|apple-touch-icon)")[^>]*(?:href|src)="(\/[^"]+)"/g;
    for (const [, file] of textOf(reply).matchAll(names)) paths.add(file.replaceAll('&amp;', '&'));
  }
  return bytes;
}

/** The scripts that a play page loads once it is whole, and the service worker. */
async function laterScripts(client: Client): Promise<number> {
  const names = /name="later-scripts" content="(.*?)"/.exec(textOf(await client.ask('/')))?.[1];
  let bytes = 0;
  for (const path of `${names} /service-worker.js`.split(' '))
    bytes += (await client.ask(path)).body.length;
  return bytes;
}

/** The largest click of a whole game, with the coach on. */
async function largestClick(client: Client, board: string): Promise<number> {
  const puzzle = puzzleOf(`pegs?board=${board}`);
  const line = listingOf(puzzle.key)?.line;
  if (!line) throw new Error(`The start of ${board} is not listed`);
  let largest = 0;
  client.cookie = '';
  for (const form of ['action=coach', 'action=hint', ...clicksOf(puzzle, line, true)]) {
    largest = Math.max(largest, (await client.ask(`/pegs?${puzzle.query}`, form)).bytes);
  }
  return largest;
}

const MEASURES: Record<string, (client: Client) => Promise<number>> = {
  'First visit': firstVisit,
  'Later scripts, without headers': laterScripts,
  'Click, English board': (client) => largestClick(client, 'english'),
  'Click, Wiegleb': (client) => largestClick(client, 'wiegleb'),
};

export async function benchSizes(scratch: string): Promise<void> {
  const rows = await using(launchArchive(join(scratch, 'sizes')), async ({ url }) => {
    const found = [];
    for (const [name, measure] of Object.entries(MEASURES)) {
      const cells = [name];
      for (const encoding of ['br', 'gzip']) {
        const sizes = [];
        for (const language of LANGUAGE_CODES) {
          const client = Object.assign(new Client(url, encoding), { language });
          sizes.push(await measure(client).finally(() => client.close()));
        }
        const most = Math.max(...sizes);
        cells.push(`${sizes[0]}`, `${most} (${LANGUAGE_CODES[sizes.indexOf(most)]})`);
      }
      found.push(cells);
    }
    return found;
  });
  printTable('Bytes', ['What', 'Brotli, English', 'Heaviest', 'gzip, English', 'Heaviest'], rows);
}
