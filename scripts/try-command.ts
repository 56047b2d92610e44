/** Tries a delivered command, given as its path: its flags, both games and the coach. */
import { equal, match } from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { version } from '../package.json';
import { launch, scratchFolder } from './launch';

async function main(command: string): Promise<void> {
  const folder = scratchFolder();
  const print = (flag: string): string =>
    execFileSync(command, [flag], { cwd: folder, encoding: 'utf8' });
  equal(print('--version'), `${version}\n`);
  match(print('--help'), /^Usage: pegs-and-tiles/);

  const server = await launch([command], { DATA_DIR: folder }, folder);
  try {
    // The table answers the first of these, and a solver thread the others.
    for (const path of ['/pegs', '/pegs?board=french', '/tiles']) {
      const hint = { method: 'POST', headers: { 'HX-Request': 'true' }, body: 'action=hint' };
      match(await (await fetch(server.url + path, hint)).text(), /data-hint=.*keeps the win/s);
    }
  } finally {
    equal(await server.stop(), 0);
    rmSync(folder, { recursive: true });
  }
}

void main(process.argv[2]);
