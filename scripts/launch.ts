/** Starts servers and browsers for the tests, the benchmarks and the screenshots. */
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

/** A server in a process of its own. */
export interface Launched {
  url: string;
  child: ChildProcess;
  /** Everything that it has printed, on stdout and stderr. */
  output(): string;
  /** Sends a signal, and resolves to the exit code once the process has ended. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Creates an empty temporary folder. */
export function scratchFolder(): string {
  return mkdtempSync(join(tmpdir(), 'pegs-and-tiles-'));
}

/** The first of these programs that is on the `PATH`. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

const DISABLED_FEATURES = [
  // Headless Chromium would draw its address bar's popups for every window.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup'],
  // Chromium would start a spare process for every browser context.
  'SpareRendererForSitePerProcess',
  // This list replaces Playwright's own, so it repeats the entries that matter here.
  ...['PaintHolding', 'DestroyProfileOnBrowserClose', 'AvoidUnnecessaryBeforeUnloadCheckSync'],
  ...['HttpsUpgrades', 'MediaRouter', 'OptimizationHints', 'NetworkTimeServiceQuerying'],
  ...['AimEnabled', 'PreconnectToSearch', 'LensOverlay'],
];

/** The headless shell comes first, because it uses much less CPU than the whole browser. */
const CHROMIUM_NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** Playwright's launch options for the installed Chromium, if there is one. */
export function chromiumOptions(): { executablePath?: string; args: string[] } {
  return {
    executablePath: process.env.CHROMIUM ?? findProgram(...CHROMIUM_NAMES),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-gpu',
      `--disable-features=${DISABLED_FEATURES.join()}`,
    ],
  };
}

/** Starts a server on a free port and waits for its URL. Rejects with its output if it exits. */
export function launch(
  [program, ...args]: string[],
  env: NodeJS.ProcessEnv,
  cwd?: string,
): Promise<Launched> {
  const child = spawn(program, args, { cwd, env: { PATH: process.env.PATH, PORT: '0', ...env } });
  const ended = once(child, 'close');
  let output = '';
  async function stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    child.kill(signal);
    return (await ended)[0];
  }
  return new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => (output += text));
    child.stdout.on('data', (text) => {
      output += text;
      const url = /ready at (\S+)\n/.exec(output)?.[1];
      if (url) resolve({ url, child, output: () => output, stop });
    });
    ended.then(([code]) => reject(Object.assign(new Error(output), { code })), reject);
  });
}
