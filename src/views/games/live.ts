/**
 * The registry of the games' live views. It is apart from the whole views to keep the browser's script small.
 *
 * @module
 */
import type { Puzzle } from '../../engine/core/puzzle';
import type { GameName } from '../../engine/games/names';
import type { LiveView } from '../live-view';
import { pegLiveView } from './pegs/live';
import { tileLiveView } from './tiles/live';

const LIVE_VIEWS: Record<GameName, LiveView> = { pegs: pegLiveView, tiles: tileLiveView };

/** The live view of the game that a puzzle belongs to. */
export function liveViewOf(puzzle: Puzzle): LiveView {
  return LIVE_VIEWS[puzzle.game];
}
