/**
 * A pattern database for one arm: its patterns are the nodes of a graph and its jumps the edges.
 * Holes outside the arm are assumed to be as each jump needs them. A jump costs the weight that it
 * takes off the core.
 * @module
 */
import type { TargetedSpace } from '../search-space';
import { patternOf } from './partition';

/** The cost of a pattern that has no path to the target pattern. */
export const UNREACHABLE = 1 << 26;

/** A jump's effect on an arm, as bit masks of the holes that it changes and empties. */
interface ArmJump {
  jump: number;
  changed: number;
  emptied: number;
}

/** The edges on any path from `starts` to `end`, in breadth-first order from `end`. */
function edgesOf(armJumps: ArmJump[], size: number, starts: number[], end: number): number[] {
  const isReached = new Uint8Array(size);
  for (const start of starts) isReached[start] = 1;
  for (const before of starts) {
    for (const { changed, emptied } of armJumps) {
      if ((before & changed) !== emptied || isReached[before ^ changed]) continue;
      isReached[before ^ changed] = 1;
      starts.push(before ^ changed);
    }
  }
  const edges: number[] = [];
  const ends = new Set([end]);
  for (const after of ends) {
    for (const { jump, changed, emptied } of armJumps) {
      const before = after ^ changed;
      if ((before & changed) !== emptied || !isReached[before]) continue;
      edges.push(before, after, jump);
      ends.add(before);
    }
  }
  return edges;
}

/** The shortest paths from each pattern of an arm to the target pattern. */
export class ArmGraph {
  /** The jumps that touch the arm. */
  readonly jumps: number[];
  /** Each pattern's distance from the target, as of the last {@link findShortestPaths}. */
  readonly costs: Int32Array;
  /** Roughly how many steps the constructor or the last {@link findShortestPaths} took. */
  work = 0;

  /** Three numbers an edge: the pattern before, the pattern after, and the jump. */
  private readonly edges: Int32Array;
  /** The edges into a pattern are consecutive, and this is the offset after the last of them. */
  private readonly edgesEnd: Int32Array;
  /** Each pattern's cost when its edges were last scanned. They are skipped until it changes. */
  private readonly scannedCosts: Int32Array;
  /** The first edge of each pattern's shortest path, or -1. */
  private readonly firstEdge: Int32Array;
  private readonly seenFrom: Int32Array;
  private readonly end: number;

  constructor(holes: readonly number[], space: TargetedSpace) {
    const { from, over, to } = space.tables;
    const size = 1 << holes.length;
    const armJumps = space.jumps
      .map((jump) => {
        const emptied = patternOf(holes, [from[jump], over[jump]]);
        return { jump, changed: emptied | patternOf(holes, [to[jump]]), emptied };
      })
      .filter(({ changed }) => changed);
    this.jumps = armJumps.map(({ jump }) => jump);
    this.end = patternOf(holes, space.target);
    const starts = space.starts.map(({ pegs }) => patternOf(holes, pegs));
    this.edges = new Int32Array(edgesOf(armJumps, size, starts, this.end));
    this.edgesEnd = new Int32Array(size);
    for (let edge = 0; edge < this.edges.length; edge += 3)
      this.edgesEnd[this.edges[edge + 1]] = edge + 3;
    this.scannedCosts = new Int32Array(size);
    this.work = 8 * size * armJumps.length;
    this.costs = new Int32Array(size);
    this.firstEdge = new Int32Array(size);
    this.seenFrom = new Int32Array(size);
  }

  /** Bellman–Ford, with `losses` as the jumps' costs. Returns a negative cycle if there is one. */
  findShortestPaths(losses: Int32Array): number[] | undefined {
    const { edges, edgesEnd, costs, scannedCosts, firstEdge } = this;
    costs.fill(UNREACHABLE);
    scannedCosts.fill(UNREACHABLE);
    firstEdge.fill(-1);
    costs[this.end] = 0;
    this.work = 0;
    for (let round = 0; ; round++) {
      let hasConverged = true;
      for (let edge = 0; edge < edges.length;) {
        // The edges' order guarantees that the pattern after the jump already has a cost.
        const after = edges[edge + 1];
        const rest = costs[after];
        const end = edgesEnd[after];
        if (rest === scannedCosts[after]) edge = end;
        scannedCosts[after] = rest;
        for (; edge < end; edge += 3) {
          const cost = rest + losses[edges[edge + 2]];
          if (cost >= costs[edges[edge]]) continue;
          costs[edges[edge]] = cost;
          firstEdge[edges[edge]] = edge;
          hasConverged = false;
        }
      }
      this.work += 2 * edges.length;
      if (hasConverged) return undefined;
      const onCycle = round % 2 ? this.patternOnCycle() : -1;
      if (onCycle >= 0) return this.pathFrom(onCycle);
    }
  }

  /** The jumps of a pattern's shortest path, or of the negative cycle that it is on. */
  pathFrom(start: number): number[] {
    const { edges, firstEdge } = this;
    const jumps: number[] = [];
    for (let at = start; firstEdge[at] >= 0 && (at !== start || !jumps.length);) {
      jumps.push(edges[firstEdge[at] + 2]);
      at = edges[firstEdge[at] + 1];
    }
    return jumps;
  }

  private patternOnCycle(): number {
    const { edges, firstEdge, seenFrom } = this;
    seenFrom.fill(-1);
    for (let start = 0; start < firstEdge.length; start++) {
      let at = start;
      for (; seenFrom[at] < 0 && firstEdge[at] >= 0; at = edges[firstEdge[at] + 1])
        seenFrom[at] = start;
      if (seenFrom[at] === start) return at;
    }
    return -1;
  }
}
