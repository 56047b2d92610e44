/**
 * Counts the wins of the central game. The counts of positions with 22 pegs or more are precomputed.
 * A later position is searched, which is quick because the table rules out every lost position.
 * @module
 */
import type { Budget } from '../../../core/analysis';
import { countPieces } from '../../../core/rules';
import type { Tables, WinCounter } from '../../../core/solver';
import { withVacancy } from '../board/board';
import { ENGLISH, ENGLISH_CENTRE } from '../board/named';
import { pegPuzzle, type PegPuzzle } from '../puzzle';
import { canonical, isCentral, isWinnable, sortedIndex, unpackTable } from './central';
import { searchingCounter } from './count';

/** The fewest pegs of a position whose count is stored. */
const MIN_COUNTED_PEGS = 22;
const COUNT_BYTES = 8;

const TO_CENTRE = pegPuzzle(ENGLISH, withVacancy(ENGLISH, ENGLISH_CENTRE), [ENGLISH_CENTRE]);

function pegsIn(number: number): number {
  let pegs = +(number >= 2 ** 32);
  for (let bits = number | 0; bits; bits &= bits - 1) pegs++;
  return pegs;
}

function earlyPositions(table: Float64Array): Float64Array {
  return table.filter((number) => pegsIn(number) >= MIN_COUNTED_PEGS);
}

/** Counts the wins that end in the centre. The table bounds the search's memory. */
function counterToCentre(
  table: Float64Array,
  spent: Budget,
  stored?: (number: number) => bigint,
): WinCounter {
  return searchingCounter(TO_CENTRE, spent, Infinity, {
    canonical,
    known(number, pegs) {
      if (stored && pegs >= MIN_COUNTED_PEGS) return stored(number);
      return isWinnable(table, number, pegs) ? undefined : 0n;
    },
  });
}

/** The bytes of `central-counts.bin`: a little-endian count for each early position of the table. */
export function packCentralCounts(table: Float64Array): Uint8Array {
  const count = counterToCentre(table, () => false);
  const early = earlyPositions(table);
  const view = new DataView(new ArrayBuffer(COUNT_BYTES * early.length));
  early.forEach((number, index) => {
    const position = ENGLISH.holes.map((_, hole) => Math.floor(number / 2 ** hole) % 2);
    view.setBigUint64(COUNT_BYTES * index, count(position) as bigint, true);
  });
  return new Uint8Array(view.buffer);
}

/** A thread unpacks the table when it first counts. */
let unpacked: { table: Float64Array; early: Float64Array } | undefined;

/** The counter for a puzzle, if it is the central game. Give it only positions that the game can reach. */
export function centralCounter(
  puzzle: PegPuzzle,
  spent: Budget,
  tables: Tables,
): WinCounter | undefined {
  const { central, 'central-counts': counts } = tables;
  if (!central || !counts || !isCentral(puzzle)) return undefined;
  if (!unpacked) {
    const table = unpackTable(central);
    unpacked = { table, early: earlyPositions(table) };
  }
  const { table, early } = unpacked;
  const view = new DataView(counts.buffer, counts.byteOffset, counts.length);
  const toCentre = counterToCentre(table, spent, (number) => {
    const index = sortedIndex(early, number);
    return early[index] === number ? view.getBigUint64(COUNT_BYTES * index, true) : 0n;
  });
  if (puzzle.goal.kind !== 'anywhere') return toCentre;
  // The last two pegs of any win can jump into the centre, or the other way to the edge.
  return (position) => {
    if (countPieces(position) === 1) return 1n;
    const count = toCentre(position);
    return count && 2n * count;
  };
}
