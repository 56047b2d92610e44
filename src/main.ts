/**
 * The `pegs-and-tiles` command.
 * @module
 */
import './node-version';
import { resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import pino from 'pino';
import { backUp } from './players/stores/sqlite/backup';
import { loadResources } from './resources';
import { startServer } from './server';
import {
  defaultDataDir,
  HELP,
  readFlags,
  readSettings,
  readSolveFlags,
  type Settings,
} from './settings';
import { solve } from './solve-command';

const args = process.argv.slice(2);
const isSolving = args[0] === 'solve';

async function makeBackup({ dataDir, redisUrl }: Settings, file: string): Promise<void> {
  if (redisUrl) throw new Error('--backup copies a data folder. With Redis, use redis-cli --rdb.');
  if (!file) throw new Error('--backup needs the name of a file to write.');
  await backUp(dataDir ?? defaultDataDir(), file);
  console.log(`Saved a backup to ${resolve(file)}`);
}

async function main(): Promise<void> {
  if (args.includes('--help') || args.includes('-h')) return console.log(HELP);
  if (isSolving) return solve(readSolveFlags(args.slice(1)), loadResources());
  const flags = readFlags(args);
  if (flags.version) return console.log(loadResources().version);

  const settings = readSettings(flags, process.env);
  if (flags.backup !== undefined) return makeBackup(settings, flags.backup);

  // On a machine with memory to spare, V8 lets garbage grow to four times the live heap.
  setFlagsFromString('--heap-growing-percent=60');
  // A line that cannot be written, as on a full disk, is lost, and the server goes on.
  const log = pino(process.stderr.on('error', () => undefined));
  if (settings.trustProxy === true) {
    log.warn(
      'TRUST_PROXY=true lets a client choose its own address, and so escape the rate limits. ' +
        'Give the number of proxies, or their addresses.',
    );
  }
  const { url, stop } = await startServer(settings, loadResources(), log);

  // Under npm, Ctrl+C arrives twice: from the terminal, and passed on by npm.
  const stopping = new Promise((done) => process.on('SIGTERM', done).on('SIGINT', done));
  log.info({ url, store: settings.redisUrl ? 'redis' : 'sqlite' }, 'Started');
  console.log(`Pegs and Tiles is ready at ${url}${settings.basePath}`);
  await stopping;
  log.info('Stopping');
  await stop();
  log.info('Stopped');
}

main().catch((error: Error) => {
  if (isSolving && args.includes('--json')) console.log(JSON.stringify({ error: error.message }));
  console.error(`pegs-and-tiles: ${error.message}`);
  process.exitCode = 1;
});
