/**
 * The store that express-session keeps its sessions in.
 * @module
 */
import { callbackify } from 'node:util';
import session, { type SessionData } from 'express-session';
import * as v from 'valibot';
import type { Clock } from '../../engine/core/dates';
import { Count, PlayerRef, ReadableVersion, refuseNewer } from '../format/schemas';
import { LIFETIME_MS, renewExpiry } from '../lifetime';
import type { Store } from '../stores/store';

/** What a session holds besides its cookie. A new session has none of these. */
export interface SessionContent {
  player?: PlayerRef & { version: number };
  /** When it was last saved, and for how long. */
  renewed?: number;
  lifetime?: number;
  /** In format version 1, the session held the whole player. `expires` tells their last move. */
  version1?: { player: Record<string, unknown>; expires: number };
  /** The stored text, if it is not a session. */
  damaged?: string;
  /** The cookie is validly signed, but the store has no such session. */
  isLost?: boolean;
}

declare module 'express-session' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface SessionData extends SessionContent {}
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

function parseSession(text: string): SessionContent {
  const parsed = v.safeParse(StoredSession, text);
  if (!parsed.success) return { damaged: text };
  const { cookie, player, ...times } = parsed.output;
  refuseNewer(player);
  const { version } = player;
  if (version === 1) return { version1: { player, expires: Date.parse(`${cookie.expires}`) || 0 } };
  return v.is(ReadableVersion, version) && v.is(PlayerRef, player)
    ? { player, ...times }
    : { damaged: text };
}

type Callback = (error: unknown, data?: SessionData) => void;

/** Keeps sessions in SQLite or Redis, beside the players. */
export class SessionStore extends session.Store {
  constructor(
    private readonly store: Store,
    private readonly now: Clock,
  ) {
    super();
  }

  private readonly read = callbackify(async (id: string) => {
    const text = await this.store.readSession(id);
    const content = text === undefined ? { isLost: true } : parseSession(text);
    // Only a transaction can tell that a shorter life is still right for the cookie.
    return { cookie: { originalMaxAge: LIFETIME_MS }, ...content };
  });

  /**
   * A missing session is returned as lost. Given nothing, express-session would replace the
   * cookie, and the player could not get their games back after a restore.
   */
  override get(id: string, done: Callback): void {
    this.read(id, done);
  }

  override set(id: string, data: SessionData, done: Callback): void {
    const expires = renewExpiry(0, data.lifetime ?? LIFETIME_MS, this.now());
    callbackify(() => this.store.saveSession(id, JSON.stringify(data), expires))(done);
  }

  override destroy(id: string, done: Callback): void {
    callbackify(() => this.store.saveSession(id, undefined, 0))(done);
  }
}
