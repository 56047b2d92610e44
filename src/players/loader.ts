/**
 * Finds the player behind a session: through joins, sign-outs, upgrades, restores and damage.
 * Whatever has to change on the way changes in the working copy, and is saved with the next move.
 * @module
 */
import { randomBytes } from 'node:crypto';
import type { Logger } from 'pino';
import * as v from 'valibot';
import { Profile, refuseNewer, VERSION, type Pass } from './format/schemas';
import { readVersion1 } from './format/version-1';
import { LIFETIME_MS } from './lifetime';
import { merge, playerDataOf } from './merge';
import { Player } from './player';
import { digest, Records } from './records';
import type { Found } from './sessions';
import type { Store } from './store';

/** The profile of a player who has done nothing yet. */
export const NEW_PROFILE: Profile = {
  version: VERSION,
  time: 0,
  expires: 0,
  lasting: false,
  settings: {},
  lastPlayed: [],
  games: 0,
  devices: 1,
  generation: 0,
};

/** A session's first player is named after it, so can be found even if the session is damaged. */
export function firstPass(sessionId: string): Pass {
  return { id: digest(sessionId), generation: 0 };
}

function readProfile(found: unknown): Profile {
  refuseNewer(found);
  return v.parse(Profile, found);
}

/** Loads players for one request. */
export class Loader {
  /** The id of every player that was looked for. A change has to hold all of their locks. */
  readonly seen: string[] = [];

  constructor(
    private readonly store: Store,
    readonly now: number,
    private readonly log: Logger,
  ) {}

  /** The records of a player, or of another owner such as a link. */
  recordsOf(owner: string): Records {
    return new Records(this.store, owner, this.log);
  }

  /** A player whom the store does not have yet. */
  create(id: string = randomBytes(16).toString('base64url')): Player {
    return new Player(id, this.recordsOf(`player:${id}`), NEW_PROFILE, this.now);
  }

  /** The player that a pass leads to, unless its device was signed out. */
  async follow({ id, generation }: Pass): Promise<Player | undefined> {
    this.seen.push(id);
    const player = this.create(id);
    const text = await player.records.text('profile');
    const profile = text && player.records.parse('profile', text, readProfile);
    if (profile) {
      if (profile.generation !== generation) return undefined;
      if (profile.joined) return this.follow(profile.joined);
      player.profile = profile;
      return player;
    }
    const games = text === undefined ? 0 : (await player.records.texts('game:')).size;
    player.profile = { ...NEW_PROFILE, generation, games, lasting: text !== undefined };
    player.isMissing = text === undefined;
    return player;
  }

  /** The player of a session, which is new if nothing was `found`. */
  async playerOf(sessionId: string, found?: Found): Promise<Player> {
    if (!found) return this.create(firstPass(sessionId).id);
    const { pass, standIn, version1, damaged, isLost, expires } = found;
    let player = await this.follow(pass ?? (isLost && standIn ? standIn : firstPass(sessionId)));
    // A restore may yet bring the first player back, so its place is left free.
    if (isLost && !standIn && player?.isMissing) {
      return Object.assign(this.create(), { isMissing: true });
    }
    player ??= this.create();
    const { records } = player;
    if (damaged !== undefined) records.setAside('session', damaged, 'It is not a session');
    if (version1) {
      const lastMove = Math.min(this.now, expires > LIFETIME_MS ? expires - LIFETIME_MS : Infinity);
      const setAside = (part: unknown, cause: string): void =>
        records.setAside('version 1', JSON.stringify(part), cause);
      await merge(player, await readVersion1(version1, lastMove, setAside));
      player.isMissing = false;
    }
    const meanwhile = !isLost && standIn && (await this.follow(standIn));
    if (meanwhile && meanwhile.id !== player.id) await merge(player, await playerDataOf(meanwhile));
    return player;
  }
}
