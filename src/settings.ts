/**
 * Settings, from flags and environment variables.
 * @module
 */
import { parseArgs, type ParseArgsConfig } from 'node:util';
import express from 'express';
import { normalise, parseWholeNumber } from './engine/core/text';

/** Checked settings. */
export interface Settings {
  port: number;
  host: string;
  /** Empty, or a path such as `/games`. */
  basePath: string;
  dataDir?: string;
  sessionSecret?: string;
  redisUrl?: string;
  trustProxy: boolean | number | string;
  rateLimit: number;
  /** The megabytes that one address may add in a day. */
  storeLimit: number;
}

/** What `--help` prints. */
export const HELP = `Usage: pegs-and-tiles [options]
       pegs-and-tiles solve [--json] [--seconds N] ADDRESS

Serves peg solitaire and a tile puzzle. A flag wins over its environment variable.

  --port N            PORT         Port to listen on (3000; 0 picks a free one)
  --host NAME         HOST         Address to listen on (127.0.0.1)
  --base-path PATH    BASE_PATH    Path to serve under, such as /games (none)
  --data-dir FOLDER   DATA_DIR     Saved games and the generated secret (your data folder)
  --redis-url URL     REDIS_URL    Keep games in Redis, shared between servers
  --trust-proxy WHAT  TRUST_PROXY  Proxies to trust: a count, addresses, loopback or true (off)
  --rate-limit N      RATE_LIMIT   Requests a minute from one address (12000; 0 is off)
  --store-limit N     STORE_LIMIT  MB a day that one address may add to the store (200; 0 is off)
  --backup FILE                    Copy the saved games to FILE, even while a server runs
  -h, --help                       Show this text
  -v, --version                    Show the version

SESSION_SECRET signs the cookie. It is generated if not set, but is required with Redis.

solve says whether a position can be won, and how, without a server. ADDRESS is such as
'pegs?board=french&empty=1', or - to read a drawing of a peg board from standard input.

  --json                           Print JSON
  --seconds N                      Search this long for a shorter win and for its proof`;

const OPTIONS = {
  port: { type: 'string' },
  host: { type: 'string' },
  'base-path': { type: 'string' },
  'data-dir': { type: 'string' },
  'redis-url': { type: 'string' },
  'trust-proxy': { type: 'string' },
  'rate-limit': { type: 'string' },
  'store-limit': { type: 'string' },
  backup: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

type Flags = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values'];

function parse<Config extends ParseArgsConfig>(
  config: Config,
): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config);
  } catch (error) {
    const [cause] = (error as Error).message.split(/\.\s|\n/);
    throw new Error(`${cause}. See --help.`, { cause: error });
  }
}

/** Reads the command line. Throws an error of one line if it is wrong. */
export function readFlags(args: string[]): Flags {
  return parse({ args, options: OPTIONS }).values;
}

/** What the `solve` command is asked. */
export interface SolveFlags {
  address: string;
  json: boolean;
  seconds?: number;
}

/** A day. */
const MAX_SECONDS = 86_400;

/** Reads the command line after `solve`. Throws an error of one line if it is wrong. */
export function readSolveFlags(args: string[]): SolveFlags {
  const options = { json: { type: 'boolean' }, seconds: { type: 'string' } } as const;
  const { values, positionals } = parse({ args, options, allowPositionals: true });
  if (positionals.length !== 1) {
    throw new Error("solve takes one address, such as 'pegs?board=french&empty=1'. See --help.");
  }
  const seconds = values.seconds === undefined ? undefined : Number(values.seconds);
  if (seconds !== undefined && !(seconds > 0 && seconds <= MAX_SECONDS)) {
    throw new Error(
      `--seconds must be above 0 and at most ${MAX_SECONDS}, not ${quote(values.seconds ?? '')}.`,
    );
  }
  return { address: positionals[0], json: values.json ?? false, seconds };
}

function quote(text: string): string {
  return `“${text.replace(/\p{Cc}/gu, ' ')}”`;
}

/** Allows only characters that need no escaping in an address, a cookie or a route. */
function readBasePath(text: string): string {
  const parts = text.split('/').filter(Boolean);
  if (parts.every((part) => /^[\w~-][\w.~-]*$/.test(part))) return ['', ...parts].join('/');
  throw new Error(
    `--base-path (BASE_PATH) must be a path such as /games, of a-z, 0-9 and -_.~, not ${quote(text)}.`,
  );
}

function readTrustProxy(text: string): Settings['trustProxy'] {
  const word = normalise(text);
  if (['off', 'false', 'no'].includes(word)) return false;
  if (['on', 'true', 'yes'].includes(word)) return true;
  if (parseWholeNumber(word) >= 0) return parseWholeNumber(word);
  try {
    express().set('trust proxy', word);
    return word;
  } catch {
    throw new Error(
      `--trust-proxy (TRUST_PROXY) must be a count, addresses or true, not ${quote(text)}.`,
    );
  }
}

/** The user's data folder, by platform convention. Throws an error of one line if there is none. */
export function defaultDataDir(): string {
  try {
    // Merely loading this throws for a user without a home folder, as in some containers.
    // eslint-disable-next-line @typescript-eslint/no-require-imports
    const envPaths = require('env-paths') as typeof import('env-paths');
    return envPaths('pegs-and-tiles', { suffix: '' }).data;
  } catch (cause) {
    throw new Error('This user has no home folder, so set --data-dir (DATA_DIR).', { cause });
  }
}

function isRedisUrl(text: string): boolean {
  try {
    const { protocol, hostname, pathname, username, password } = new URL(text);
    decodeURIComponent(username + password);
    return /^rediss?:$/.test(protocol) && hostname !== '' && /^\/?\d*$/.test(pathname);
  } catch {
    return false;
  }
}

/** Checks the settings. Throws an error of one line that names the first wrong one. */
export function readSettings(flags: Flags, env: NodeJS.ProcessEnv): Settings {
  type Name = Exclude<keyof Flags, 'backup' | 'help' | 'version'>;
  const variable = (name: Name): string => name.toUpperCase().replace('-', '_');
  const text = (name: Name): string | undefined =>
    (flags[name] ?? env[variable(name)])?.trim() || undefined;

  function number(name: Name, byDefault: number, max: number): number {
    const given = text(name) ?? String(byDefault);
    if (parseWholeNumber(given) <= max) return parseWholeNumber(given);
    throw new Error(
      `--${name} (${variable(name)}) must be a whole number from 0 to ${max}, not ${quote(given)}.`,
    );
  }

  const redisUrl = text('redis-url');
  const sessionSecret = env.SESSION_SECRET || undefined;
  // The address may hold a password, so it is never repeated.
  if (redisUrl && !isRedisUrl(redisUrl)) {
    throw new Error(
      '--redis-url (REDIS_URL) must look like redis://user:password@host:6379/0, with any % written as %25.',
    );
  }
  if (redisUrl && !sessionSecret) {
    throw new Error('SESSION_SECRET is required with Redis: give every server the same one.');
  }
  return {
    port: number('port', 3000, 65535),
    host: text('host') ?? '127.0.0.1',
    basePath: readBasePath(text('base-path') ?? ''),
    dataDir: text('data-dir'),
    sessionSecret,
    redisUrl,
    trustProxy: readTrustProxy(text('trust-proxy') ?? 'off'),
    rateLimit: number('rate-limit', 12_000, 1_000_000_000),
    storeLimit: number('store-limit', 200, 1_000_000_000),
  };
}
