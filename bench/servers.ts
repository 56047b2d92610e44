/** The servers that the benchmarks measure. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { launch, type Launched } from '../scripts/launch';

/** The rate limiter runs, but with a limit that is never met. */
const RATE_LIMIT = '1000000000';

/** Starts the one-file build. */
export function launchArchive(folder: string, env: NodeJS.ProcessEnv = {}): Promise<Launched> {
  const file = join(__dirname, '../dist/pegs-and-tiles.cjs');
  return launch([process.execPath, file], { DATA_DIR: folder, RATE_LIMIT, ...env });
}

/** Starts a TypeScript file, as `npm start` does. */
export function launchSource(file: string, env: NodeJS.ProcessEnv): Promise<Launched> {
  const command = [process.execPath, '-r', 'ts-node/register', join(__dirname, file)];
  return launch(command, { RATE_LIMIT, ...env });
}

/** Runs `work` on a server, and stops the server whatever happens. */
export async function using<T>(
  starting: Promise<Launched>,
  work: (server: Launched) => Promise<T>,
): Promise<T> {
  const server = await starting;
  return work(server).finally(() => server.stop());
}

/** A server's resident memory in MB, now or at its peak. Only Linux reports it. */
export function memoryOf({ child }: Launched, when: 'now' | 'peak'): number {
  if (process.platform !== 'linux') return NaN;
  const field = when === 'now' ? /VmRSS:\s*(\d+)/ : /VmHWM:\s*(\d+)/;
  const kilobytes = field.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1];
  return Math.round((Number(kilobytes) * 1024) / 1e6);
}
