/**
 * The key of a position, which it shares with its images under the symmetries of its puzzle.
 * @module
 */
import type { Board } from '../../board/board';
import { rowOf } from '../bitboard';

/** Indexed by twice {@link rowOf}: the two words that a byte of a position becomes in an image. */
function imageTable(image: readonly number[]): Int32Array {
  const table = new Int32Array(2 * 256 * Math.ceil(image.length / 8));
  image.forEach((to, hole) => {
    for (let value = 0; value < 256; value++)
      if ((value >> (hole & 7)) & 1) table[2 * ((hole >> 3) * 256 + value) + (to >> 5)] |= 1 << to;
  });
  return table;
}

/** Works out keys. A key is the least image of the position, as two words. */
export class Keys {
  /** The words of the key that was read last. */
  low = 0;
  high = 0;
  private readonly tables: Int32Array[];

  constructor(symmetries: Board['symmetries']) {
    const movesSomeHole = (image: readonly number[]): boolean =>
      image.some((to, from) => to !== from);
    this.tables = symmetries.filter(movesSomeHole).map(imageTable);
  }

  /** Reads the key of `position`. To swap its pegs and empty holes first, pass a full board as `flip`. */
  read(position: Int32Array, flip: Int32Array): void {
    let low = position[0] ^ flip[0];
    let high = position[1] ^ flip[1];
    for (const table of this.tables) {
      let a = flip[0];
      let b = flip[1];
      for (let byte = 0; byte < table.length >> 9; byte++) {
        const row = 2 * rowOf(position, 0, byte);
        a ^= table[row];
        b ^= table[row + 1];
      }
      if (a < low || (a === low && b < high)) {
        low = a;
        high = b;
      }
    }
    this.low = low;
    this.high = high;
  }
}
