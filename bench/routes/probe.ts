/** Measures how long a server's request thread works without a break. */
import { once } from 'node:events';
import type { Launched } from '../../scripts/launch';
import { launchArchive } from '../servers';

/**
 * Runs inside the server. A timer fires once in each turn of the event loop, and notes the time
 * since the last. Linux gives the thread's processor time, so other programs do not add to it.
 */
const PROBE = `
  import { openSync, readSync } from 'node:fs';
  const file = process.platform === 'linux' && openSync('/proc/thread-self/schedstat');
  const text = Buffer.alloc(64);
  const clock = () =>
    file ? parseInt(text.toString('latin1', 0, readSync(file, text, 0, 64, 0))) / 1e6 : performance.now();
  let last = clock();
  let longest = 0;
  function note() {
    const now = clock();
    longest = Math.max(longest, now - last);
    last = now;
  }
  setInterval(note, 1).unref();
  process.on('SIGUSR2', () => {
    note();
    console.log('held ' + longest + ' ms');
    longest = 0;
  });`;

/** Starts the one-file build with the probe in it. */
export function launchProbed(folder: string): Promise<Launched> {
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(PROBE)}`;
  return launchArchive(folder, { NODE_OPTIONS, STORE_LIMIT: '1000000' });
}

/** The longest hold on the request thread since the last call, in milliseconds. */
export async function longestHold(server: Launched): Promise<number> {
  const from = server.output().length;
  server.child.kill('SIGUSR2');
  for (;;) {
    await once(server.child.stdout!, 'data', { signal: AbortSignal.timeout(60_000) });
    const held = /^held (\S+) ms$/m.exec(server.output().slice(from));
    if (held) return Number(held[1]);
  }
}
