/**
 * The `pegs-and-tiles` command.
 * @module
 */
import { setFlagsFromString } from 'node:v8';
import pino from 'pino';
import { loadResources } from './resources';
import { startServer } from './server';
import { HELP, readFlags, readSettings } from './settings';

async function main(): Promise<void> {
  const flags = readFlags(process.argv.slice(2));
  if (flags.help) return console.log(HELP);
  if (flags.version) return console.log(loadResources().version);

  // On a machine with memory to spare, V8 lets garbage grow to four times the live heap.
  setFlagsFromString('--heap-growing-percent=60');
  const settings = readSettings(flags, process.env);
  const log = pino(pino.destination({ dest: process.stderr.fd, sync: true }));
  const { url, stop } = await startServer(settings, loadResources(), log);

  // Under npm, Ctrl+C arrives twice: from the terminal, and passed on by npm.
  const stopping = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  log.info({ url, store: settings.redisUrl ? 'redis' : 'sqlite' }, 'Started');
  console.log(`Pegs and Tiles is ready at ${url}`);
  await stopping;
  log.info('Stopping');
  await stop();
  log.info('Stopped');
}

main().catch((error: Error) => {
  console.error(`pegs-and-tiles: ${error.message}`);
  process.exitCode = 1;
});
