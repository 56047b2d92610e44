/**
 * Sessions, through express-session. A session is one device, and only names its player.
 *
 * A validly signed id is kept even if the store lacks its session, since a restore may be under
 * way. What is saved for it meanwhile is a stand-in, apart from where the session will come back.
 * @module
 */
import type { Request, RequestHandler, Response } from 'express';
import session, { type SessionData } from 'express-session';
import { LRUCache } from 'lru-cache';
import * as v from 'valibot';
import { adoptFirstCookie, setCookie, signed, type CookieOptions } from './cookie';
import { Count, Pass, refuseNewer, VERSION } from './format/schemas';
import type { RecordChanges, Store, Write } from './store';

/** What the store has for a session's id. */
export interface Found {
  /** The player that the session names. */
  pass?: Pass;
  /** The whole player, in a session of version 1. */
  version1?: Record<string, unknown>;
  /** The session's text, if it makes no sense. */
  damaged?: string;
  /** There is no session. */
  isLost?: boolean;
  /** When it expires, or 0. */
  expires: number;
  /** The player who was made while the session was missing, and when. */
  standIn?: Pass & { time: number };
}

declare module 'express-session' {
  interface SessionData {
    player: Pass & { version: number };
    found: Found;
  }
}

/** A request's session. */
export interface Caller {
  id: string;
  /** The value of its cookie. */
  cookie: string;
  /** The id has just been made, and no browser has it yet. */
  isNew: boolean;
  /** The session's text when it was last read, and what that meant. */
  text?: string;
  found?: Found;
}

const Named = v.object({ ...Pass.entries, version: v.literal(VERSION) });
const StandIn = v.pipe(v.string(), v.parseJson(), v.object({ ...Pass.entries, time: Count }));

function parseSession(text?: string): Found {
  if (text === undefined) return { isLost: true, expires: 0 };
  let stored;
  try {
    stored = JSON.parse(text);
  } catch {
    // It is returned as damaged below.
  }
  const player = stored?.player;
  const expires = Date.parse(stored?.cookie?.expires) || 0;
  refuseNewer(player);
  if (player?.version === 1) return { version1: player, expires };
  return v.is(Named, player) ? { pass: player, expires } : { damaged: text, expires };
}

/** The change that saves a session's stand-in, or without one deletes it. */
export function standInChange(id: string, standIn?: object, expires?: number): RecordChanges {
  const records = new Map([['player', standIn && JSON.stringify(standIn)]]);
  return { owner: `stand-in:${id}`, records, expires };
}

/** The store of express-session, and the way to use it. */
export class Sessions extends session.Store {
  private readonly middleware: RequestHandler;
  /** By `Cookie` header. Checking one signature again would be a tenth of every click. */
  private readonly verified = new LRUCache<string, Caller>({
    maxSize: 1_000_000,
    sizeCalculation: (_, header) => 600 + header.length,
  });
  /** The write that a session which is being saved is to be part of. */
  private readonly writes = new WeakMap<object, [Write, RecordChanges[]]>();

  constructor(
    private readonly store: Store,
    private readonly secret: string,
    private readonly options: CookieOptions,
  ) {
    super();
    const name = options.cookieName;
    this.middleware = session({
      name,
      secret,
      store: this,
      resave: false,
      saveUninitialized: false,
    });
  }

  /** What the store has for a session now. */
  async find(caller: Pick<Caller, 'id' | 'text' | 'found'>): Promise<Found> {
    const [text, standIn] = await Promise.all([
      this.store.readSession(caller.id),
      this.store.read(`stand-in:${caller.id}`, 'player'),
    ]);
    const found = (text === caller.text && caller.found) || parseSession(text);
    if (found.pass) [caller.text, caller.found] = [text, found];
    const parsed = standIn === undefined ? undefined : v.safeParse(StandIn, standIn);
    return parsed?.success ? { ...found, standIn: parsed.output } : found;
  }

  override get(id: string, done: (error: unknown, data?: SessionData) => void): void {
    this.find({ id }).then((found) => done(null, { cookie: {}, found } as SessionData), done);
  }

  override set(id: string, data: SessionData, done?: (error?: unknown) => void): void {
    const [write, changes] = this.writes.get(data) as [Write, RecordChanges[]];
    const text = JSON.stringify({ cookie: data.cookie, player: data.player });
    void write(changes, { id, text, expires: Number(data.cookie.expires) }).then(done, done);
  }

  override destroy(id: string, done?: (error?: unknown) => void): void {
    void this.store
      .exclusive([], (write) => write([standInChange(id)], { id, expires: 0 }))
      .then(done, done);
  }

  /** The request's session, which is new unless it came with a validly signed cookie. */
  async callerOf(req: Request, res: Response): Promise<Caller> {
    res.locals.caller ??=
      this.verified.get(req.headers.cookie ?? '') ?? (await this.verify(req, res));
    return res.locals.caller;
  }

  private async verify(req: Request, res: Response): Promise<Caller> {
    const header = req.headers.cookie;
    adoptFirstCookie(req, this.options.cookieName);
    await new Promise<void>((resolve, reject) => {
      void this.middleware(req, res, (error) => (error ? reject(error) : resolve()));
    });
    const { id, found } = req.session;
    // Left on the request, the session would be saved by itself, and only after the reply.
    Object.assign(req, { session: undefined });
    const caller = { id, cookie: signed(id, this.secret), isNew: !found };
    if (header && found) this.verified.set(header, caller);
    return caller;
  }

  /** Saves a session that names `pass`, in one write with other changes. */
  save(id: string, pass: Pass, expires: number, ...write: [Write, RecordChanges[]]): Promise<void> {
    const data = { cookie: {}, player: { version: VERSION, ...pass } } as SessionData;
    const made = this.createSession({ sessionID: id, sessionStore: this } as never, data);
    made.cookie.maxAge = expires - Date.now();
    this.writes.set(made, write);
    return new Promise((resolve, reject) => {
      made.save((error) => (error ? reject(error) : resolve()));
    });
  }

  /** Sends the session's cookie, to last for `lifetime` from now. */
  sendCookie(res: Response, caller: Caller, lifetime: number): void {
    caller.isNew = false;
    setCookie(res, this.options, caller.cookie, lifetime);
  }
}
