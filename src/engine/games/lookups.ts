/**
 * The registry of what games can tell about a position without a search. A game need not be in it.
 * @module
 */
import type { Lookups } from '../core/analysis';
import { lookupBothWays } from './pegs/reverse';
import { centralLookup } from './pegs/solver/central';
import { finishedGridLookup } from './tiles/search';

/** The lookups by the name of their game. `table` gives the bytes of `data/NAME.bin`. */
export function createLookups(table: (name: string) => Uint8Array): Lookups {
  return { pegs: lookupBothWays(centralLookup(table('central'))), tiles: finishedGridLookup };
}
