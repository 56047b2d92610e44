import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import pino from 'pino';
import { launch } from '../../scripts/launch';
import { startServer } from '../../src/server';
import { readSettings } from '../../src/settings';
import { strictTemplates } from './strict-templates';

export const folder = () => mkdtempSync(join(process.env.TEST_SCRATCH, 'data-'));

/** The server's resources, which the global setup built. */
export const resources = JSON.parse(
  readFileSync(join(process.env.TEST_SCRATCH, 'resources.json'), 'utf8'),
);

/** The real app, with SQLite and strict templates, for the tests of a file or a block. */
export function useServer(env = {}, overrides = {}) {
  const server = { today: '2027-03-10', logs: [] };
  beforeAll(async () => {
    const settings = readSettings({}, { PORT: '0', DATA_DIR: folder(), RATE_LIMIT: '0', ...env });
    const log = pino({}, { write: (line) => server.logs.push(JSON.parse(line)) });
    const now = () => server.now ?? Date.parse(`${server.today}T12:00Z`);
    const used = { ...resources, ...overrides };
    used.templates = strictTemplates(used.templates);
    Object.assign(server, await startServer(settings, used, log, now));
  });
  afterAll(() => server.stop());
  return server;
}

/** The path of the one-file build. The first test that needs it builds it. */
export function archive() {
  const file = join(process.env.TEST_SCRATCH, 'pegs-and-tiles.cjs');
  if (existsSync(file)) return file;
  // The file is renamed into place, so that another worker never runs half of it.
  const draft = `${file}.${process.pid}`;
  const script = join(__dirname, '../../scripts/archive.ts');
  execFileSync(process.execPath, ['-r', 'ts-node/register', script, draft]);
  renameSync(draft, file);
  return file;
}

/** Starts the one-file build in processes that end with each test. */
export function useProcesses() {
  const started = [];
  afterEach(() => Promise.all(started.splice(0).map((server) => server.stop('SIGKILL'))));
  return async (env, args = [], command = [archive()], cwd = undefined) => {
    // Optimising SQLite's WebAssembly would take half of the CPU time of so short a process.
    const node = [process.execPath, '--liftoff-only'];
    started.push(await launch([...node, ...command, ...args], env, cwd));
    return started.at(-1);
  };
}

/** `describe`, unless the program is missing. */
export function describeWith(program, name, advice) {
  if (program) return describe;
  process.stderr.write(`Skipping the tests that need ${name}. ${advice}\n`);
  return describe.skip;
}

/** Waits until `check` gives something true. */
export async function eventually(check) {
  for (let tries = 0; tries < 600; tries++) {
    if (await check()) return;
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
  throw new Error(`It never came true: ${check}`);
}
