/**
 * Every game that can be played.
 * @module
 */
import type { Game } from './game';
import { pegs } from './pegs/game';
import { tiles } from './tiles/game';

/** The games, in the order of the navigation. */
export const GAMES: readonly Game[] = [pegs, tiles];
