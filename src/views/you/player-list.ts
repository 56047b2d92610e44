/**
 * The part of `/you` that lists the device's players.
 *
 * @module
 */
import type { Link } from '../links';
import { template, type Viewer } from '../viewer';

/** Who can play on the device. */
export interface PlayersState {
  /** A name is `''` for a player without one. */
  choices: { name: string; tag: string; isCurrent: boolean }[];
  isGuest: boolean;
  /** A pupil's class, with the key of the invitation that "Next pupil" leads to. */
  ownClass: (Link & { key: string }) | undefined;
}

const render = template<PlayersState & { name: string }>('you/player-list');

/** The players in the order of their names, so that each button stays in its place. */
export function playersHtml(viewer: Viewer, { choices, ...state }: PlayersState): string {
  return render(viewer, {
    ...state,
    name: choices.find(({ isCurrent }) => isCurrent)?.name ?? '',
    choices: choices
      .toSorted((a, b) => a.name.localeCompare(b.name, viewer.language))
      .map((each) => ({ ...each, name: each.name || viewer.t('players.unnamed') })),
  });
}
