/**
 * What the packs add to the play page: the puzzle's name and par, and where a win leads.
 * @module
 */
import { withSums } from '../../../engine/address';
import type { Puzzle } from '../../../engine/core/puzzle';
import { type Listing, parListingOf } from '../../../engine/library/packs/packs';
import { playUrl } from '../../links';
import { puzzleName, shortPuzzleName } from '../../names';
import type { Viewer } from '../../viewer';
import type { Panel } from '../panel';

/** The panel of any puzzle, listed or not. `next` is the listed puzzle to go on to. */
export function packPanel(viewer: Viewer, puzzle: Puzzle, next?: Listing): Panel {
  const par = parListingOf(puzzle)?.par;
  const name = next && viewer.t('ending.next', { name: puzzleName(viewer, next.puzzle) });
  return {
    heading: { caption: shortPuzzleName(viewer, puzzle), ...(par && { par }) },
    ...(next && name && { onward: { name, url: playUrl(withSums(next.puzzle, puzzle.sums)) } }),
  };
}
