/**
 * Limbs: small outlying parts of a board, such as the arms of a cross, that no one jump touches two
 * of. A limb has so few patterns of pegs that all play within it can be worked out exactly.
 * @module
 */
import type { Board } from '../../board/board';
import { distancesFrom, perBoard, tablesOf } from '../bits';

/** The most holes of a limb, or of any other part. */
export const PART_HOLES = 9;

/** The most jumps from all of a limb's patterns together. Richer limbs cost more than they save. */
const MAX_PLAYS = 3200;

/** A board cut into parts. Holes are indexes from 0. */
export interface Parts {
  limbs: number[][];
  /** The holes of no limb. */
  trunk: number[];
  /** The limbs, and then the trunk in pieces. */
  all: number[][];
}

/** Grows the limbs from the outermost holes inwards, joining those that meet while they fit. */
function cut(board: Board): Parts {
  const { from, over, to, everyJump } = tablesOf(board);
  const { points } = board;
  const distance = distancesFrom(board, points);
  const mates = points.map(() => new Set<number>());
  from.forEach((_, jump) => {
    const three = [from[jump], over[jump], to[jump]];
    for (const hole of three) for (const mate of three) mates[hole].add(mate);
  });
  const playsIn = (limb: number[]): number =>
    everyJump.reduce((plays, jump) => {
      const inside =
        +limb.includes(from[jump]) + +limb.includes(over[jump]) + +limb.includes(to[jump]);
      return inside ? plays + 2 ** (limb.length - inside) : plays;
    }, 0);
  let limbs: number[][] = [];
  for (const hole of [...points.keys()].sort((a, b) => distance[b] - distance[a])) {
    const met = limbs.filter((limb) => limb.some((other) => mates[hole].has(other)));
    const joined = [...met.flat(), hole];
    const fits = joined.length <= PART_HOLES && playsIn(joined) <= MAX_PLAYS;
    if (fits) limbs = [...limbs.filter((l) => !met.includes(l)), joined];
  }
  limbs = limbs.filter((limb) => limb.length > 2);
  const trunk = [...points.keys()].filter((hole) => !limbs.some((limb) => limb.includes(hole)));
  const all = [...limbs];
  for (let at = 0; at < trunk.length; at += PART_HOLES) all.push(trunk.slice(at, at + PART_HOLES));
  return { limbs, trunk, all };
}

/** The parts of a board, found on first use. */
export const partsOf: (board: Board) => Parts = perBoard(cut);

/** Which holes of a part hold one of the pegs, a bit each. */
export function patternOf(part: readonly number[], pegs: readonly number[]): number {
  return part.reduce((bits, hole, index) => (pegs.includes(hole) ? bits | (1 << index) : bits), 0);
}
