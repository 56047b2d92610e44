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
import { FolderInUse, lockFolder } from './sqlite/folder-lock';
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
 * The cookie's name is saved in the database, so it stays the same if the folder is moved. Each
 * secret has its own name, so a server started with a wrong secret overwrites nobody's cookie.
 */
function loadCookieName({ db }: Connection, secret: string, folder: string): string {
  const name = `cookie for ${cookieNameFor(secret)}`;
  db.run('INSERT OR IGNORE INTO server VALUES (?, ?)', [name, cookieNameFor(secret, folder)]);
  return String(db.all('SELECT value FROM server WHERE name = ?', [name])[0].value);
}

/** One line that names why a data folder could not be opened, and what to do about it. */
function folderError(folder: string, cause: NodeJS.ErrnoException): Error {
  const { code, message } = cause;
  let text = code
    ? `Cannot write to the data folder ${folder} (${message}).`
    : `Cannot open ${join(folder, DATABASE_FILE)}: ${message}.`;
  if (code === 'EACCES') text += ' It and its files must belong to the user that runs the server.';
  if (isDamage(cause)) text += ' Restore a backup, or move it away to start afresh.';
  return new Error(text, { cause });
}

/** Opens Redis or the data folder. Throws an error of one line if it cannot. */
export async function openStore(
  { redisUrl, sessionSecret, dataDir }: Pick<Settings, 'redisUrl' | 'sessionSecret' | 'dataDir'>,
  now: Clock,
  log: Logger,
): Promise<OpenStore> {
  if (redisUrl && sessionSecret) {
    // The Redis client is large, so only servers that use it load it.
    // eslint-disable-next-line @typescript-eslint/no-require-imports
    const { openRedis } = require('./redis/store') as typeof import('./redis/store');
    const store = await openRedis(redisUrl, now, log);
    return { store, secret: sessionSecret, cookieName: cookieNameFor(sessionSecret) };
  }
  const folder = resolve(dataDir ?? defaultDataDir());
  const file = join(folder, DATABASE_FILE);
  let connection: Connection | undefined;
  let release: (() => void) | undefined;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    release = await lockFolder(folder, (socket) => answerBackup(socket, connection));
    // SQLite's own error would not say that the cause is the file's permissions.
    if (existsSync(file)) closeSync(openSync(file, 'r+'));
    connection = new Connection(file, log);
    const secret = sessionSecret ?? loadSecret(folder, connection.db, log);
    const cookieName = loadCookieName(connection, secret, folder);
    return { store: new SqliteStore(connection, release, now, log), secret, cookieName };
  } catch (error) {
    connection?.close();
    release?.();
    throw error instanceof FolderInUse ? error : folderError(folder, error as Error);
  }
}
