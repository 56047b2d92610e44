/**
 * Players in Redis, shared by any number of servers. A bucket's records are one hash.
 * @module
 */
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Clock } from '../../../engine/core/dates';
import { LockLost, StoreFailure } from '../../errors';
import type { RecordChanges, Store, Write } from '../store';
import { connectRedis, TIMEOUT_MS } from './client';

const PREFIX = 'pegs-and-tiles:';
const sessionKey = (id: string): string => `${PREFIX}session:${id}`;

/** A lock lasts as long as a command may, so a write that timed out cannot be applied later. */
const LOCK_MS = TIMEOUT_MS;
const LOCK_WAIT_MS = 5000;

/** A write gets one timeout, and as long a lock, for every so many records and bytes that it has. */
const RECORDS_PER_TIMEOUT = 2000;
const BYTES_PER_TIMEOUT = 1_000_000;

const LOCK = `
  for _, key in ipairs(KEYS) do if redis.call('EXISTS', key) == 1 then return 0 end end
  for _, key in ipairs(KEYS) do redis.call('SET', key, ARGV[1], 'PX', ARGV[2]) end
  return 1`;

/** Sets the time to live of the locks that hold our token. A time of 0 frees them. */
const EXTEND_LOCKS = `
  for _, key in ipairs(KEYS) do
    if redis.call('GET', key) == ARGV[1] then redis.call('PEXPIRE', key, ARGV[2]) end
  end`;

/** The first ARGV[2] keys are locks. Each command names its key by its place in KEYS. */
const WRITE_IF_LOCKED = `
  for at = 1, ARGV[2] do if redis.call('GET', KEYS[at]) ~= ARGV[1] then return 0 end end
  for _, command in ipairs(cjson.decode(ARGV[3])) do
    redis.call(command[1], KEYS[command[2]], unpack(command, 3))
  end
  return 1`;

/** HMGET would do the same, but it is not among the rights that operators were told to grant. */
const READ_MANY = `
  local texts = {}
  for at, name in ipairs(ARGV) do texts[at] = redis.call('HGET', KEYS[1], name) end
  return texts`;

type Command = [name: string, key: number, ...values: string[]];

function timeToLive(expires: number, now: number): string {
  return String(Math.max(1, expires - now));
}

/** How long a write may take. */
function timeFor(changes: readonly RecordChanges[]): number {
  let share = 0;
  for (const { records } of changes) {
    share += records.size / RECORDS_PER_TIMEOUT;
    for (const text of records.values()) share += (text?.length ?? 0) / BYTES_PER_TIMEOUT;
  }
  return TIMEOUT_MS * Math.max(1, Math.ceil(share));
}

/** The commands that make a write. Their keys are added to `keys`. */
function commandsOf(keys: string[], changes: readonly RecordChanges[], now: number): Command[] {
  const commands: Command[] = [];
  for (const { bucket, clear, records, expires } of changes) {
    const key = keys.push(PREFIX + bucket);
    if (clear) commands.push(['DEL', key]);
    for (const [name, text] of records) {
      commands.push(text === undefined ? ['HDEL', key, name] : ['HSET', key, name, text]);
    }
    if (expires) commands.push(['PEXPIRE', key, timeToLive(expires, now)]);
  }
  return commands;
}

/** Opens the store at `url`. Redis need not be up yet. */
export async function openRedis(url: string, now: Clock, log: Logger): Promise<Store> {
  const { send, close } = await connectRedis(url, log);
  const run = <T>(
    script: string,
    keys: string[],
    values: readonly string[],
    ms?: number,
  ): Promise<T> => send(['EVAL', script, String(keys.length), ...keys, ...values], ms);

  async function exclusive<T>(
    names: readonly string[],
    work: (write: Write) => Promise<T>,
  ): Promise<T> {
    const token = randomUUID();
    const deadline = performance.now() + LOCK_WAIT_MS;
    const locks = names.map((name) => `${PREFIX}lock:${name}`);
    while (!(await run(LOCK, locks, [token, String(LOCK_MS)]))) {
      if (performance.now() > deadline)
        throw new StoreFailure('Another server keeps the player locked');
      await sleep(3);
    }
    let lockMs = LOCK_MS;
    // If this fails, the locks run out by themselves.
    const extendLocks = (ms: number): Promise<unknown> =>
      run(EXTEND_LOCKS, locks, [token, String(ms)]).catch(() => 0);
    const renewal = setInterval(() => void extendLocks(lockMs), LOCK_MS / 4);
    try {
      return await work(async (changes) => {
        lockMs = timeFor(changes);
        if (lockMs > LOCK_MS) await extendLocks(lockMs);
        const keys = [...locks];
        const commands = JSON.stringify(commandsOf(keys, changes, now()));
        const values = [token, String(locks.length), commands];
        if (!(await run(WRITE_IF_LOCKED, keys, values, lockMs))) throw new LockLost();
      });
    } finally {
      clearInterval(renewal);
      void extendLocks(0);
    }
  }

  async function readMany(bucket: string, names: readonly string[]): Promise<Map<string, string>> {
    const texts = await run<(string | null)[]>(READ_MANY, [PREFIX + bucket], names);
    return new Map(texts.flatMap((text, at) => (text === null ? [] : [[names[at], text]])));
  }

  async function list(bucket: string, prefix: string): Promise<Map<string, string>> {
    const found = new Map<string, string>();
    let cursor = '0';
    do {
      const scan = ['HSCAN', PREFIX + bucket, cursor, 'MATCH', `${prefix}*`, 'COUNT', '500'];
      const [next, pairs] = await send<[string, string[]]>(scan);
      while (pairs.length) found.set(...(pairs.splice(-2) as [string, string]));
      cursor = next;
    } while (cursor !== '0');
    return found;
  }

  return {
    readSession: async (id) => (await send<string | null>(['GET', sessionKey(id)])) ?? undefined,
    saveSession: (id, text, expires) =>
      text === undefined
        ? send(['DEL', sessionKey(id)])
        : send(['SET', sessionKey(id), text, 'PX', timeToLive(expires, now())]),
    read: async (bucket, name) =>
      (await send<string | null>(['HGET', PREFIX + bucket, name])) ?? undefined,
    readMany,
    list,
    exclusive,
    close: async () => close(),
  };
}
