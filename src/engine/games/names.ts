/**
 * The registry of the games' names. The type checker holds every other registry to this list.
 * @module
 */

/** The names, in the order of the navigation. */
export const GAME_NAMES = ['pegs', 'tiles'] as const;

/** A game's name, which is the first part of its addresses. */
export type GameName = (typeof GAME_NAMES)[number];

/** The game of the home page. */
export const HOME_GAME: GameName = GAME_NAMES[0];
