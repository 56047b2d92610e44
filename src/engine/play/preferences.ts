/**
 * What a player can choose about how the games are shown.
 * @module
 */

/** How holes are labelled: `17`, `d4`, or not at all (messages then use numbers). */
export const HOLE_LABELS = ['numbers', 'coordinates', 'bare'] as const;

/** Light, dark, or as the system has it. */
export const THEMES = ['system', 'light', 'dark'] as const;

/** A player's choices that a board depends on. */
export interface Preferences {
  coach: boolean;
  /** The player works out the result of each move, in every game that has a quiz. */
  sums: boolean;
  /** Moves and wins make a quiet sound, and vibrate. */
  sound: boolean;
  labels: (typeof HOLE_LABELS)[number];
  theme: (typeof THEMES)[number];
}

/** The choices of a new player. */
export const DEFAULT_PREFERENCES: Preferences = {
  coach: false,
  sums: false,
  sound: false,
  labels: 'numbers',
  theme: 'system',
};
