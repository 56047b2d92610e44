/** What a first visit and a click transfer, headers included. */
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { pegs } from '../src/engine/pegs/game';
import { unwrap } from '../src/engine/result';
import { Client } from './client';
import { launchArchive } from './games';
import { printTable } from './report';

/** The largest click of a whole game, with the coach on. */
async function largestClick(client: Client, board: string): Promise<number> {
  const { rules, start, query } = unwrap(pegs.puzzle({ board }));
  const { line } = rules.solve(start, { goal: 'verdict', spent: () => false });
  const forms = [
    'action=new',
    'action=hint',
    ...line.flatMap(({ from, to }) => [`cell=${from}`, `cell=${to}`]),
  ];
  let largest = 0;
  for (const form of forms)
    largest = Math.max(largest, (await client.send(`/pegs?${query}`, form)).bytes);
  return largest;
}

export async function benchSizes(scratch: string): Promise<void> {
  const server = await launchArchive(join(scratch, 'sizes'));
  const reader = new Client(server.url, 'br');
  const text = async (path: string): Promise<string> =>
    brotliDecompressSync((await reader.send(path)).body).toString();
  const files = [...new Set((await text('/')).match(/\/static\/[\w.]+/g))];
  const named = (name: string): string => files.find((file) => file.includes(name)) ?? '';
  files.push(...((await text(named('style'))).match(/\/static\/english[\w.]+/) ?? []));
  reader.close();

  const rows = [];
  for (const encoding of ['br', 'gzip', 'identity']) {
    const client = new Client(server.url, encoding);
    let visit = 0;
    for (const path of ['/', ...files]) visit += (await client.send(path)).bytes;
    const script = (await client.send(named('client'))).body.length;
    await client.send('/pegs', 'action=coach');
    rows.push([
      encoding,
      visit,
      await largestClick(client, 'english'),
      await largestClick(client, 'wiegleb'),
      script,
    ]);
    client.close();
  }
  await server.stop();
  printTable(
    'Bytes',
    ['Encoding', 'First visit', 'Largest click', 'On Wiegleb', 'The script'],
    rows,
  );
}
