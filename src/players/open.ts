/**
 * Opens the store that the settings ask for.
 * @module
 */
import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Logger } from 'pino';
import { defaultDataDir, type Settings } from '../settings';
import { answerBackup } from './backup';
import { cookieNameFor } from './cookie';
import type { Store } from './store';
import { Connection } from './stores/connection';
import { DATABASE_FILE, isDamage } from './stores/database';
import { claimFolder } from './stores/owner';
import { keptSecret } from './stores/secret';
import { SqliteStore } from './stores/sqlite';

/** A store, with the secret and the name of the cookies that open it. */
export interface Opened {
  store: Store;
  secret: string;
  cookieName: string;
}

/**
 * The name is kept with the games, so that it stays when they move to another folder. Each secret
 * has its own, or a server with the wrong one would overwrite the cookies of the right one.
 */
function keptCookieName({ db }: Connection, secret: string, folder: string): string {
  const name = `cookie for ${cookieNameFor(secret)}`;
  db.run('INSERT OR IGNORE INTO server VALUES (?, ?)', [name, cookieNameFor(secret, folder)]);
  return String(db.all('SELECT value FROM server WHERE name = ?', [name])[0].value);
}

async function openFolder(folder: string, given: string | undefined, log: Logger): Promise<Opened> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = join(folder, DATABASE_FILE);
  let connection: Connection | undefined;
  const release = await claimFolder(folder, (socket) => answerBackup(socket, connection));
  try {
    connection = new Connection(file, log);
    const secret = given ?? keptSecret(folder, connection.db, log);
    const cookieName = keptCookieName(connection, secret, folder);
    return { store: new SqliteStore(connection, release, log), secret, cookieName };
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
  log: Logger,
): Promise<Opened> {
  const { redisUrl, sessionSecret: secret } = settings;
  if (redisUrl && secret) {
    // The Redis client is large, so only servers that use it load it.
    // eslint-disable-next-line @typescript-eslint/no-require-imports
    const { openRedis } = require('./stores/redis') as typeof import('./stores/redis');
    return { store: await openRedis(redisUrl, log), secret, cookieName: cookieNameFor(secret) };
  }
  const folder = resolve(settings.dataDir ?? defaultDataDir());
  try {
    return await openFolder(folder, secret, log);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    throw new Error(`Cannot write to the data folder ${folder} (${message}).`, { cause: error });
  }
}
