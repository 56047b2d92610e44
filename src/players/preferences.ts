/**
 * A player's preferences. Each is saved with its time, so that a merge can take the later choice.
 * @module
 */
import { DEFAULT_PREFERENCES, type Preferences } from '../engine/play/preferences';
import type { SavedPreferences } from './format/schemas';
import type { Profile } from './profile';

/** Reads and saves preferences. */
export class PlayerPreferences {
  constructor(
    private readonly profile: Profile,
    private readonly now: number,
  ) {}

  /** The player's choices, and the default for each that they have not made. */
  get(): Preferences {
    const preferences = { ...DEFAULT_PREFERENCES };
    for (const [name, choice] of Object.entries(this.profile.value.settings)) {
      if (choice && name in preferences) Object.assign(preferences, { [name]: choice.value });
    }
    return preferences;
  }

  /** Saves those of `changes` that differ from the current values. */
  set(changes: Partial<Preferences>): void {
    const current = this.get();
    for (const [name, value] of Object.entries(changes)) {
      if (value === undefined || value === current[name as keyof Preferences]) continue;
      this.save(name, value);
    }
  }

  /** The time zone that the player chose, if they have. It is `''` for that of each device. */
  get zone(): string | undefined {
    return this.profile.value.settings.zone?.value;
  }

  /** Saves the choice of a time zone. */
  setZone(zone: string): void {
    if (zone !== (this.zone ?? '')) this.save('zone', zone);
  }

  /** The player's name, if they have one. */
  get name(): string | undefined {
    return this.profile.value.settings.name?.value;
  }

  /** Names the player. The name must pass `isName`. */
  setName(name: string): void {
    this.save('name', name);
  }

  private save(name: string, value: unknown): void {
    const settings = { ...this.profile.value.settings, [name]: { value, time: this.now } };
    this.profile.update({ settings, lasting: true });
  }

  /** Takes each of another player's choices that was made later than this one's. A name is never replaced. */
  merge(other: SavedPreferences): void {
    const own = this.profile.value.settings;
    const later = Object.entries(other).filter(
      ([name, choice]) => choice && choice.time > (own[name as keyof typeof own]?.time ?? -1),
    );
    this.profile.update({
      settings: { ...own, ...Object.fromEntries(later), ...(own.name && { name: own.name }) },
    });
  }
}
