/**
 * A consistent copy of a data folder's games and secret, whether or not a server is using it.
 * @module
 */
import { chmodSync, existsSync, renameSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import type { Socket } from 'node:net';
import { dirname, join, resolve } from 'node:path';
import type { Connection } from './connection';
import { DATABASE_FILE, isIntact, openDatabase, removeDatabase } from './database';
import { connectToServer, lockFolder } from './folder-lock';
import { isScrubbed, scrub } from './scrub';
import { addSecretToBackup, readSecret } from './secret';

const TIMEOUT_MS = 30_000;

/** The server's part of a backup: it keeps the file unchanged until the socket closes. */
export function answerBackup(socket: Socket, connection?: Connection): void {
  if (!connection) return void socket.destroy();
  socket.once('data', () => {
    try {
      const resume = connection.suspendCheckpoints(() => socket.destroy());
      socket.once('close', resume);
      socket.on('data', () => socket.write('y')).write('y');
    } catch {
      socket.destroy();
    }
  });
}

/** Resolves when the server confirms that it is keeping the file unchanged. */
function confirmSuspended(socket: Socket): Promise<void> {
  return new Promise((done, fail) => {
    const refuse = (): void =>
      fail(new Error('The server did not hold its file still. Try again, or stop it first.'));
    if (socket.destroyed) return refuse();
    socket.once('close', refuse).setTimeout(TIMEOUT_MS, refuse);
    socket.once('data', () => done()).write('?');
  });
}

async function copyDatabase(folder: string, copy: string): Promise<void> {
  const source = join(folder, DATABASE_FILE);
  const server = await connectToServer(folder);
  const release = server
    ? (): void => void server.destroy()
    : await lockFolder(folder, (socket) => socket.destroy());
  try {
    if (server) await confirmSuspended(server);
    await copyFile(source, copy);
    if (server) await confirmSuspended(server);
    // A killed server leaves its last moves in the log.
    else if (existsSync(`${source}-wal`)) await copyFile(`${source}-wal`, `${copy}-wal`);
  } finally {
    release();
  }
}

/** Writes a backup, and renames it to `file` once it is complete. Throws an error of one line. */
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
    let db = openDatabase(copy);
    try {
      if (!isIntact(db)) throw new Error('The database is damaged. A restart repairs it.');
      if (!isScrubbed(db)) db = scrub(db, copy);
      const secret = readSecret(folder);
      if (secret) addSecretToBackup(db, secret);
    } finally {
      if (db.isOpen) db.close();
    }
    renameSync(copy, target);
  } catch (cause) {
    throw new Error(`Cannot back up to ${target}: ${(cause as Error).message}`, { cause });
  } finally {
    removeDatabase(copy);
  }
}
