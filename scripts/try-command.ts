/** Smoke-tests the command given in the arguments: its flags, both games, hints and a backup. */
import { equal, match } from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { version } from '../package.json';
import { launch, scratchFolder } from './launch';

async function main([program, ...args]: string[]): Promise<void> {
  const folder = scratchFolder();
  const print = (...flags: string[]): string =>
    execFileSync(program, [...args, ...flags], { cwd: folder, encoding: 'utf8' });
  equal(print('--version'), `${version}\n`);
  match(print('--help'), /^Usage: pegs-and-tiles/);

  const server = await launch([program, ...args], { DATA_DIR: 'data' }, folder);
  try {
    // The first hint comes from a stored solution. The other two need the worker threads.
    for (const path of ['/pegs', '/pegs?level=easy&seed=1', '/tiles']) {
      const hint = { method: 'POST', headers: { 'HX-Request': 'true' }, body: 'action=hint' };
      match(await (await fetch(server.url + path, hint)).text(), /data-hint=.*keeps the win/s);
    }
    match(print('--data-dir', 'data', '--backup', 'backup'), /^Saved a backup/);
  } finally {
    equal(await server.stop(), 0);
    rmSync(folder, { recursive: true });
  }
}

void main(process.argv.slice(2));
