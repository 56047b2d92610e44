/**
 * A hash set of positions of up to 64 holes, with linear probing. V8's `Set` holds only about 16
 * million entries.
 * @module
 */

const FIRST_BITS = 10;

/** A set of positions, each given as its two words. The empty board marks a free slot. */
export class PositionSet {
  size = 0;
  private bits = FIRST_BITS;
  private slots = new Int32Array(2 << FIRST_BITS);

  /** Whether the position has been added. */
  has(low: number, high: number): boolean {
    const at = this.slotOf(low, high);
    return (this.slots[at] | this.slots[at + 1]) !== 0;
  }

  /** Adds a position that is not in the set. */
  add(low: number, high: number): void {
    if (++this.size > 0.3 * this.slots.length) this.grow();
    this.put(low, high);
  }

  private put(low: number, high: number): void {
    const at = this.slotOf(low, high);
    this.slots[at] = low;
    this.slots[at + 1] = high;
  }

  /** The offset of the position's slot, or of the free slot where it belongs. */
  private slotOf(low: number, high: number): number {
    const { slots } = this;
    const mixed = Math.imul(low, 0x9e3779b1) + Math.imul(high, 0x85ebca6b);
    let at = (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> (32 - this.bits)) << 1;
    while ((slots[at] !== low || slots[at + 1] !== high) && slots[at] | slots[at + 1])
      at = (at + 2) & (slots.length - 1);
    return at;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(2 << ++this.bits);
    for (let at = 0; at < old.length; at += 2)
      if (old[at] | old[at + 1]) this.put(old[at], old[at + 1]);
  }
}
