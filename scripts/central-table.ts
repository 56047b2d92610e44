/** Writes data/central.bin, or the file given: every winnable position of the central game. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withVacancy } from '../src/engine/games/pegs/board/board';
import { ENGLISH, ENGLISH_CENTRE } from '../src/engine/games/pegs/board/named';
import {
  canonical,
  MIN_STORED_PEGS,
  FULL_BOARD,
  includesSorted,
  numberOf,
  packTable,
} from '../src/engine/games/pegs/solver/central';

const WORD = 2 ** 32;

/** Each jump's bit masks, split into the low 32 bits and bit 33, and its change to a position. */
const JUMPS = ENGLISH.jumps.map(({ from, over, to }) => {
  const pegs = 2 ** (from - 1) + 2 ** (over - 1);
  const all = pegs + 2 ** (to - 1);
  const change = 2 ** (to - 1) - pegs;
  return {
    low: all | 0,
    high: +(all >= WORD),
    pegsLow: pegs | 0,
    pegsHigh: +(pegs >= WORD),
    change,
  };
});

function childrenOf(number: number): number[] {
  const low = number | 0;
  const high = +(number >= WORD);
  const children: number[] = [];
  for (const jump of JUMPS) {
    if ((low & jump.low) === jump.pegsLow && (high & jump.high) === jump.pegsHigh) {
      children.push(canonical(number + jump.change));
    }
  }
  return children;
}

/**
 * One step of a breadth-first search: the sorted positions after one more jump. An open-addressing
 * hash table, twice the size of the largest layer, removes duplicates.
 */
function nextLayer(layer: Float64Array): Float64Array {
  const slots = new Float64Array(2 ** 23);
  for (const number of layer) {
    for (const child of childrenOf(number)) {
      let slot = Math.imul(child | 0, 0x9e3779b1) >>> 9;
      while (slots[slot] && slots[slot] !== child) slot = (slot + 1) % slots.length;
      slots[slot] = child;
    }
  }
  return slots.filter(Boolean).sort();
}

const layers: Float64Array[] = [Float64Array.of(numberOf(withVacancy(ENGLISH, ENGLISH_CENTRE)))];
for (let pegs = ENGLISH.holes.length - 1; pegs > MIN_STORED_PEGS; pegs--) {
  layers.unshift(nextLayer(layers[0]));
}

// Reversing a game and swapping pegs with holes gives another legal game. So a position of 16 pegs
// is winnable if and only if its complement, of 17 pegs, is reachable.
let winnable: Float64Array = layers[0].map((number) => canonical(FULL_BOARD - number)).sort();
const table = layers.flatMap((layer) => {
  const below = winnable;
  winnable = layer.filter((number) =>
    childrenOf(number).some((child) => includesSorted(below, child)),
  );
  return [...winnable];
});

const file = process.argv[2] ?? join(__dirname, '../data/central.bin');
const packed = packTable(Float64Array.from(table).sort());
writeFileSync(file, packed);
console.log(`${table.length} positions, ${packed.length} bytes`);
