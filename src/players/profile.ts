/**
 * The small record that every request reads: a player's settings, counts and devices.
 * @module
 */
import * as v from 'valibot';
import { GAME_RECORDS } from './format/kinds/games';
import { SavedProfile } from './format/profile';
import { refuseNewer, VERSION } from './format/schemas';
import { textCache } from './format/text-cache';
import type { Records } from './records';

/** The profile of a player who has done nothing yet. */
export const NEW_PROFILE: SavedProfile = {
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

const profiles = textCache<SavedProfile>();

function parseProfile(json: unknown): SavedProfile {
  refuseNewer(json);
  return v.parse(SavedProfile, json);
}

/** A player's profile. */
export class Profile {
  value = NEW_PROFILE;

  constructor(private readonly records: Records) {}

  /**
   * Reads the stored profile, and says whether there is one. A missing or damaged one is rebuilt
   * with the `generation` of the device that asks, so that the device keeps its games.
   */
  async load(generation: number): Promise<boolean> {
    const { records } = this;
    const text = await records.text('profile');
    if (text === undefined) {
      this.value = { ...NEW_PROFILE, generation };
      return false;
    }
    const stored = profiles.get(text) ?? records.parse('profile', text, parseProfile);
    profiles.set(text, stored);
    this.value = stored ?? {
      ...NEW_PROFILE,
      generation,
      games: (await records.texts(GAME_RECORDS.prefix)).size,
      lasting: true,
    };
    return true;
  }

  /** Changes some of its fields. */
  update(changes: Partial<SavedProfile>): void {
    this.value = { ...this.value, ...changes };
    this.records.set('profile', this.value);
  }

  /** Saves the profile as it is, which renews the expiry of all of the player's records. */
  renew(): void {
    this.update({});
  }

  /** Gives the player the full lifetime, now that there is something worth keeping. */
  makeLasting(): void {
    if (!this.value.lasting) this.update({ lasting: true });
  }
}
