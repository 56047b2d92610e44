/**
 * Makes sure that one server at a time uses a data folder, and lets a backup reach that server.
 *
 * A process id in a file proves nothing, since containers reuse ids. Instead each server listens
 * on a socket in the folder: the system closes it however the process ends.
 * @module
 */
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, realpathSync, rmSync, symlinkSync, unlinkSync } from 'node:fs';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A socket's whole path may have about a hundred bytes. */
const MAX_FOLDER_BYTES = 75;

type OnConnection = (socket: Socket) => void;

/** A running server has the data folder. */
export class FolderInUse extends Error {
  constructor(folder: string) {
    super(`Another server is already using the data folder ${folder}.`);
  }
}

const newName = (): string => `owner-${randomBytes(6).toString('hex')}.sock`;

function socketsIn(folder: string): string[] {
  return readdirSync(folder).filter((name) => /^owner-\w+\.sock$/.test(name));
}

/** Windows has no sockets in folders. It gets a named pipe, on which only one process can listen. */
function pipeOf(folder: string): string {
  const name = createHash('sha256').update(realpathSync(folder).toLowerCase()).digest('hex');
  return `\\\\.\\pipe\\pegs-and-tiles-${name}`;
}

/** Runs `work` with a path to the folder that is short enough for a socket. */
async function withShortPath<T>(
  folder: string,
  work: (shortPath: string) => Promise<T>,
): Promise<T> {
  if (Buffer.byteLength(folder) <= MAX_FOLDER_BYTES) return work(folder);
  const shortPath = join(tmpdir(), newName());
  symlinkSync(folder, shortPath);
  return work(shortPath).finally(() => unlinkSync(shortPath));
}

async function listen(path: string, onConnection: OnConnection): Promise<Server> {
  const server = createServer((socket) =>
    onConnection(socket.on('error', () => undefined).unref()),
  );
  await once(server.unref().listen(path), 'listening');
  return server;
}

/** Connects, unless nothing listens there. */
async function tryConnect(path: string): Promise<Socket | undefined> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return socket.on('error', () => undefined);
  } catch (error) {
    if (['ECONNREFUSED', 'ENOENT'].includes((error as NodeJS.ErrnoException).code ?? '')) return;
    throw error;
  }
}

/** A connection to the running server that has `folder`, if there is one. */
export function connectToServer(folder: string): Promise<Socket | undefined> {
  if (process.platform === 'win32') return tryConnect(pipeOf(folder));
  return withShortPath(folder, async (shortPath) => {
    for (const name of socketsIn(folder)) {
      const socket = await tryConnect(join(shortPath, name));
      if (socket) return socket;
    }
  });
}

/**
 * Locks `folder`, or throws if a running server has it. Returns a function that unlocks it.
 * @param onConnection - is given each connection that {@link connectToServer} makes.
 */
export async function lockFolder(folder: string, onConnection: OnConnection): Promise<() => void> {
  if (process.platform === 'win32') {
    const server = await listen(pipeOf(folder), onConnection).catch(() =>
      Promise.reject(new FolderInUse(folder)),
    );
    return () => server.close();
  }
  const own = newName();
  return withShortPath(folder, async (shortPath) => {
    // Listen before looking for others, so that of two servers that start together, one sees the other.
    const server = await listen(join(shortPath, own), onConnection);
    const release = (): void => {
      server.close();
      rmSync(join(folder, own), { force: true });
    };
    for (const name of socketsIn(folder).filter((each) => each !== own)) {
      const isAlive = await tryConnect(join(shortPath, name)).then(
        (socket) => socket?.destroy(),
        () => true,
      );
      if (isAlive) {
        release();
        throw new FolderInUse(folder);
      }
      rmSync(join(folder, name), { force: true });
    }
    return release;
  });
}
