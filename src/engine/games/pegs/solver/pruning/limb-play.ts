/**
 * All play within one limb, as a graph of its patterns. Holes outside it are taken to be as each
 * jump needs them, and what the jump does to them is its cost.
 * @module
 */
import type { Aimed } from '../route';
import { patternOf } from './limbs';

/** The cost of a pattern from which the target's cannot be reached. */
export const NO_WAY = 1 << 26;

/** A jump as it bears on a limb: the holes that it changes, and those of them that it empties. */
interface Touch {
  jump: number;
  changed: number;
  emptied: number;
}

/** The edges on the ways from the `starts` to `end`, nearest the end first. */
function edgesOf(touches: Touch[], size: number, starts: number[], end: number): number[] {
  const isReached = new Uint8Array(size);
  for (const start of starts) isReached[start] = 1;
  for (const before of starts) {
    for (const { changed, emptied } of touches) {
      if ((before & changed) !== emptied || isReached[before ^ changed]) continue;
      isReached[before ^ changed] = 1;
      starts.push(before ^ changed);
    }
  }
  const edges: number[] = [];
  const ends = new Set([end]);
  for (const after of ends) {
    for (const { jump, changed, emptied } of touches) {
      const before = after ^ changed;
      if ((before & changed) !== emptied || !isReached[before]) continue;
      edges.push(before, after, jump);
      ends.add(before);
    }
  }
  return edges;
}

/** The cheapest ways from each pattern of a limb to the target's. */
export class LimbPlay {
  /** The jumps that touch the limb. */
  readonly jumps: number[];
  /** After {@link price}: the least cost from each pattern. */
  readonly costs: Int32Array;
  /** The steps taken by the latest pricing, or to build the graph, roughly. */
  work = 0;

  /** Three numbers an edge: the pattern before, the pattern after, and the jump. */
  private readonly edges: Int32Array;
  /** The first edge of the cheapest way from each pattern, or -1. */
  private readonly first: Int32Array;
  private readonly seenFrom: Int32Array;
  private readonly end: number;

  constructor(holes: readonly number[], route: Aimed) {
    const { from, over, to } = route.tables;
    const size = 1 << holes.length;
    const touches = route.jumps
      .map((jump) => {
        const emptied = patternOf(holes, [from[jump], over[jump]]);
        return { jump, changed: emptied | patternOf(holes, [to[jump]]), emptied };
      })
      .filter(({ changed }) => changed);
    this.jumps = touches.map(({ jump }) => jump);
    this.end = patternOf(holes, route.target);
    const starts = route.starts.map(({ pegs }) => patternOf(holes, pegs));
    this.edges = new Int32Array(edgesOf(touches, size, starts, this.end));
    this.work = 8 * size * touches.length;
    this.costs = new Int32Array(size);
    this.first = new Int32Array(size);
    this.seenFrom = new Int32Array(size);
  }

  /** Bellman and Ford's method. If some loop of jumps costs less than nothing, returns that. */
  price(drops: Int32Array): number[] | undefined {
    const { edges, costs, first } = this;
    costs.fill(NO_WAY);
    first.fill(-1);
    costs[this.end] = 0;
    this.work = 0;
    for (let round = 0; ; round++) {
      let isSettled = true;
      for (let edge = 0; edge < edges.length; edge += 3) {
        // The edges are in such an order that the pattern after has a cost already.
        const cost = costs[edges[edge + 1]] + drops[edges[edge + 2]];
        if (cost >= costs[edges[edge]]) continue;
        costs[edges[edge]] = cost;
        first[edges[edge]] = edge;
        isSettled = false;
      }
      this.work += 2 * edges.length;
      if (isSettled) return undefined;
      const looped = round % 2 ? this.patternOnLoop() : -1;
      if (looped >= 0) return this.wayFrom(looped);
    }
  }

  /** The jumps of the cheapest way from a pattern: to the target's, or round to itself. */
  wayFrom(start: number): number[] {
    const { edges, first } = this;
    const jumps: number[] = [];
    for (let at = start; first[at] >= 0 && (at !== start || !jumps.length);) {
      jumps.push(edges[first[at] + 2]);
      at = edges[first[at] + 1];
    }
    return jumps;
  }

  private patternOnLoop(): number {
    const { edges, first, seenFrom } = this;
    seenFrom.fill(-1);
    for (let start = 0; start < first.length; start++) {
      let at = start;
      for (; seenFrom[at] < 0 && first[at] >= 0; at = edges[first[at] + 1]) seenFrom[at] = start;
      if (seenFrom[at] === start) return at;
    }
    return -1;
  }
}
