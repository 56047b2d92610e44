/**
 * What the two places for sessions, SQLite and Redis, have in common.
 * @module
 */
import type { SessionData, Store } from 'express-session';

/** How long the cookie and its session last after the last move: the most that browsers allow. */
export const LIFETIME_MS = 400 * 24 * 60 * 60 * 1000;

/** A place for sessions. */
export interface Storage {
  store: Store;
  /** Runs `work` while no other server changes session `id`. */
  exclusive<T>(id: string, work: () => Promise<T>): Promise<T>;
  /** Rejects unless something can be saved now. */
  check(): Promise<void>;
  close(): Promise<void>;
}

/** Reads a stored session. Text that is none is kept as a damaged player, to be set aside. */
export function parseSession(text: string): SessionData {
  try {
    const session = JSON.parse(text);
    if (typeof session.cookie.originalMaxAge === 'number') return session;
  } catch {
    // Falls through to the same answer as a session without its cookie.
  }
  const cookie = {
    originalMaxAge: LIFETIME_MS,
    httpOnly: true,
    path: '/',
    sameSite: 'lax' as const,
  };
  return { cookie, player: text };
}
