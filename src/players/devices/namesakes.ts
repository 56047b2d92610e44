/**
 * Tells apart a device's players who have the same name, or none. A device refuses a name that is
 * taken, but a link can bring a second Ann, and erasing leaves a player without a name.
 * @module
 */
import type { Player } from '../player';

/** Two names count as the same if their keys are. A missing name gives `''`. */
export function nameKeyOf(name: string = ''): string {
  return name.toLowerCase();
}

/** Whether one of the players has this name. */
export function isNameTaken(name: string, players: readonly Player[]): boolean {
  return players.some(({ preferences }) => nameKeyOf(preferences.name) === nameKeyOf(name));
}

function namedAt({ profile }: Player): number {
  return profile.value.settings.name?.time ?? profile.value.startedAfresh ?? 0;
}

/**
 * What to call `player` beside `players`: "Ann", or "Ann (2)" if another had that name first.
 * @param unnamed - the words for a player without a name.
 */
export function distinctNameOf(
  player: Player,
  players: readonly Player[],
  unnamed: string,
): string {
  const { name = unnamed } = player.preferences;
  const namesakes = [...new Map([...players, player].map((each) => [each.id, each])).values()]
    .filter(({ preferences }) => nameKeyOf(preferences.name ?? unnamed) === nameKeyOf(name))
    .sort((a, b) => namedAt(a) - namedAt(b) || (a.id < b.id ? -1 : 1));
  const number = namesakes.indexOf(player) + 1;
  return number > 1 ? `${name} (${number})` : name;
}
