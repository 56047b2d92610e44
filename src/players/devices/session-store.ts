/**
 * The store that express-session keeps its sessions in.
 * @module
 */
import { callbackify } from 'node:util';
import session, { type SessionData } from 'express-session';
import * as v from 'valibot';
import type { Clock } from '../../engine/core/dates';
import { Count, PlayerRef, ReadableVersion, refuseNewer, VERSION } from '../format/schemas';
import { textCache } from '../format/text-cache';
import { LIFETIME_MS, renewExpiry } from '../lifetime';
import type { Store } from '../stores/store';

/** What the store had for a request's cookie. */
export type SessionState =
  /** The request had no session cookie, so the id is random and nothing can be saved under it yet. */
  | { kind: 'new' }
  /** The same, but the id comes from the cookie `first-move`, so another request may have used it. */
  | { kind: 'first-move' }
  /** The usual case. `renewed` is when it was last saved, and `lifetime` for how long. */
  | { kind: 'saved'; player: PlayerRef; renewed?: number; lifetime?: number }
  /** In format version 1, the session held the whole player. `expires` tells their last move. */
  | { kind: 'version-1'; player: Record<string, unknown>; expires: number }
  /** The stored text is not a session. */
  | { kind: 'damaged'; text: string }
  /** The cookie is validly signed, but the store has no such session. */
  | { kind: 'lost' };

/** A browser's session. */
export type Session = SessionState & { id: string };

declare module 'express-session' {
  interface SessionData {
    /** It is absent if the request had no session cookie. */
    state?: SessionState;
  }
}

const StoredSession = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    cookie: v.optional(v.looseObject({}), {}),
    player: v.looseObject({ version: Count }),
    renewed: v.optional(Count),
    lifetime: v.optional(Count),
  }),
);

function parseSession(text: string): SessionState {
  const parsed = v.safeParse(StoredSession, text);
  if (!parsed.success) return { kind: 'damaged', text };
  const { cookie, player, ...times } = parsed.output;
  refuseNewer(player);
  const { version } = player;
  if (version === 1) {
    return { kind: 'version-1', player, expires: Date.parse(`${cookie.expires}`) || 0 };
  }
  const isReadable = v.is(ReadableVersion, version) && v.is(PlayerRef, player);
  return isReadable ? { kind: 'saved', player, ...times } : { kind: 'damaged', text };
}

const states = textCache<SessionState>();

function stateOf(text: string | undefined): SessionState {
  if (text === undefined) return { kind: 'lost' };
  const state = states.get(text) ?? parseSession(text);
  states.set(text, state);
  return state;
}

type Callback = (error: unknown) => void;

/** Keeps sessions in SQLite or Redis, beside the players. */
export class SessionStore extends session.Store {
  constructor(
    private readonly store: Store,
    private readonly now: Clock,
  ) {
    super();
  }

  /**
   * A missing session is returned as lost. Given nothing, express-session would replace the
   * cookie, and the player could not get their games back after a restore.
   */
  override get = callbackify(async (id: string): Promise<SessionData> => {
    // Only a transaction can tell that a shorter life is still right for the cookie.
    const cookie = { originalMaxAge: LIFETIME_MS };
    return { cookie, state: stateOf(await this.store.readSession(id)) };
  });

  override set(id: string, { cookie, state }: SessionData, done: Callback): void {
    if (state?.kind !== 'saved') return done(null);
    const { renewed, lifetime = LIFETIME_MS } = state;
    const player = { version: VERSION, ...state.player };
    const text = JSON.stringify({ cookie, player, renewed, lifetime });
    callbackify(() => this.store.saveSession(id, text, renewExpiry(0, lifetime, this.now())))(done);
  }

  override destroy(id: string, done: Callback): void {
    callbackify(() => this.store.saveSession(id, undefined, 0))(done);
  }
}
