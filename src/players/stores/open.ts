/**
 * Opens the store that the settings ask for.
 * @module
 */
import { createHmac } from 'node:crypto';
import { closeSync, existsSync, openSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Logger } from 'pino';
import type { Clock } from '../../engine/core/dates';
import { defaultDataDir, type Settings } from '../../settings';
import { answerBackup } from './sqlite/backup';
import { Connection } from './sqlite/connection';
import { DATABASE_FILE, isDamage } from './sqlite/database';
import { lockFolder } from './sqlite/folder-lock';
import { loadSecret } from './sqlite/secret';
import { SqliteStore } from './sqlite/store';
import type { Store } from './store';

/** A store, with the secret and the name of the cookies that open it. */
export interface OpenStore {
  store: Store;
  secret: string;
  cookieName: string;
}

/** Browsers share cookies between ports, so servers that share no games need different names. */
function cookieNameFor(secret: string, folder: string = ''): string {
  const hash = createHmac('sha256', secret).update(`name ${folder}`).digest('hex');
  // eslint-disable-next-line no-restricted-syntax -- This stands for the product, not for a game.
  return `pegs.${hash.slice(0, 8)}`;
}

/**
 * The name is kept with the games, so that it stays when they move to another folder. Each secret
 * has its own, or a server with the wrong one would overwrite the cookies of the right one.
 */
function loadCookieName({ db }: Connection, secret: string, folder: string): string {
  const name = `cookie for ${cookieNameFor(secret)}`;
  db.run('INSERT OR IGNORE INTO server VALUES (?, ?)', [name, cookieNameFor(secret, folder)]);
  return String(db.all('SELECT value FROM server WHERE name = ?', [name])[0].value);
}

async function openFolder(
  folder: string,
  given: string | undefined,
  now: Clock,
  log: Logger,
): Promise<OpenStore> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = join(folder, DATABASE_FILE);
  let connection: Connection | undefined;
  const release = await lockFolder(folder, (socket) => answerBackup(socket, connection));
  try {
    // SQLite's own error would not say that the cause is the file's permissions.
    if (existsSync(file)) closeSync(openSync(file, 'r+'));
    connection = new Connection(file, log);
    const secret = given ?? loadSecret(folder, connection.db, log);
    const cookieName = loadCookieName(connection, secret, folder);
    return { store: new SqliteStore(connection, release, now, log), secret, cookieName };
  } catch (error) {
    connection?.close();
    release();
    const { code, message } = error as NodeJS.ErrnoException;
    if (code) throw error;
    const advice = isDamage(error) ? ' Restore a backup, or move it away to start afresh.' : '';
    throw new Error(`Cannot open ${file}: ${message}.${advice}`, { cause: error });
  }
}

/** Opens Redis or the data folder. Throws an error of one line if it cannot. */
export async function openStore(
  settings: Pick<Settings, 'redisUrl' | 'sessionSecret' | 'dataDir'>,
  now: Clock,
  log: Logger,
): Promise<OpenStore> {
  const { redisUrl, sessionSecret: secret } = settings;
  if (redisUrl && secret) {
    // The Redis client is large, so only servers that use it load it.
    // eslint-disable-next-line @typescript-eslint/no-require-imports
    const { openRedis } = require('./redis/store') as typeof import('./redis/store');
    return {
      store: await openRedis(redisUrl, now, log),
      secret,
      cookieName: cookieNameFor(secret),
    };
  }
  const folder = resolve(settings.dataDir ?? defaultDataDir());
  try {
    return await openFolder(folder, secret, now, log);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    const advice =
      code === 'EACCES' ? ' It and its files must belong to the user that runs the server.' : '';
    throw new Error(`Cannot write to the data folder ${folder} (${message}).${advice}`, {
      cause: error,
    });
  }
}
