/**
 * A consistent copy of a data folder's games and secret, whether or not a server is using it.
 * @module
 */
import { chmodSync, existsSync, renameSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import type { Socket } from 'node:net';
import { dirname, join, resolve } from 'node:path';
import type { Connection } from './stores/connection';
import { DATABASE_FILE, isSound, openDatabase, removeDatabase } from './stores/database';
import { claimFolder, reachOwner } from './stores/owner';
import { packSecret, secretIn } from './stores/secret';

const PATIENCE_MS = 30_000;

/** The server's side: from the first byte until the socket closes, the file stays as it is. */
export function answerBackup(socket: Socket, connection?: Connection): void {
  if (!connection) return void socket.destroy();
  socket.once('data', () => {
    try {
      socket.once(
        'close',
        connection.hold(() => socket.destroy()),
      );
      socket.on('data', () => socket.write('y')).write('y');
    } catch {
      socket.destroy();
    }
  });
}

/** Resolves if the server is holding its file still. */
function isHolding(socket: Socket): Promise<void> {
  return new Promise((done, fail) => {
    const refuse = (): void =>
      fail(new Error('The server did not hold its file still. Try again, or stop it first.'));
    if (socket.destroyed) return refuse();
    socket.once('close', refuse).setTimeout(PATIENCE_MS, refuse);
    socket.once('data', () => done()).write('?');
  });
}

async function copyDatabase(folder: string, copy: string): Promise<void> {
  const source = join(folder, DATABASE_FILE);
  const server = await reachOwner(folder);
  const release = server
    ? (): void => void server.destroy()
    : await claimFolder(folder, (socket) => socket.destroy());
  try {
    if (server) await isHolding(server);
    await copyFile(source, copy);
    if (server) await isHolding(server);
    // A killed server leaves its last moves in the log.
    else if (existsSync(`${source}-wal`)) await copyFile(`${source}-wal`, `${copy}-wal`);
  } finally {
    release();
  }
}

/** Writes a backup to `file`, which only ever holds a whole one. Throws an error of one line. */
export async function backUp(dataDir: string, file: string): Promise<void> {
  const folder = resolve(dataDir);
  const target = resolve(file);
  if (!existsSync(join(folder, DATABASE_FILE))) {
    throw new Error(`There are no saved games in ${folder}.`);
  }
  if (dirname(target) === folder) throw new Error('Put the backup outside the data folder.');
  const copy = `${target}.${process.pid}.part`;
  try {
    await copyDatabase(folder, copy);
    chmodSync(copy, 0o600);
    const db = openDatabase(copy);
    try {
      if (!isSound(db)) throw new Error('The database is damaged. A restart mends it.');
      const secret = secretIn(folder);
      if (secret) packSecret(db, secret);
    } finally {
      db.close();
    }
    renameSync(copy, target);
  } catch (cause) {
    throw new Error(`Cannot back up to ${target}: ${(cause as Error).message}`, { cause });
  } finally {
    removeDatabase(copy);
  }
}
