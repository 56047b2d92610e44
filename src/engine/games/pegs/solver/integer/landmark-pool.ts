/**
 * Remembers landmarks, because checking a known one costs far less than finding it again.
 * @module
 */
import type { TargetedSpace } from '../search-space';
import type { WorkCounter } from '../work';
import { shortfallOf, type Landmark } from './landmark';
import { RegionFinder } from './region-landmarks';

/** How many landmarks are remembered. */
const POOL_SIZE = 600;
/** Counts break a landmark if they fall short of it by at least this much. */
const MIN_SHORTFALL = 0.05;
/** The most landmarks that one round adds to the programme, and so the most that a call returns. */
export const MAX_ADDED = 15;
/** The work of one search for new landmarks. */
const FINDER_WORK = 2000;

/** The landmarks that one search has found and used most recently. */
export class LandmarkPool {
  private readonly finder: RegionFinder;
  /** The one that was broken longest ago comes first. */
  private readonly landmarks = new Map<string, Landmark>();

  constructor(
    space: TargetedSpace,
    private readonly countWork: WorkCounter,
  ) {
    this.finder = new RegionFinder(space);
  }

  /** The known landmarks that these counts break, worst first. */
  knownBroken(start: Int32Array, counts: Float64Array): Landmark[] {
    const broken: { key: string; landmark: Landmark; shortfall: number }[] = [];
    this.landmarks.forEach((landmark, key) => {
      const shortfall = shortfallOf(landmark, counts);
      if (shortfall < MIN_SHORTFALL || !landmark.appliesTo(start)) return;
      broken.push({ key, landmark, shortfall });
    });
    broken.sort((a, b) => b.shortfall - a.shortfall);
    return broken.slice(0, MAX_ADDED).map(({ key, landmark }) => this.add(key, landmark));
  }

  /** New landmarks that these counts break, worst first. */
  findBroken(start: Int32Array, counts: Float64Array): Landmark[] {
    this.countWork(FINDER_WORK);
    const broken: Landmark[] = [];
    for (const { key, build } of this.finder.find(start, counts, 1 - MIN_SHORTFALL)) {
      if (broken.length === MAX_ADDED) break;
      if (!this.landmarks.has(key)) broken.push(this.add(key, build()));
    }
    return broken;
  }

  /** Puts a landmark last in the pool, and drops the first if the pool is then too large. */
  add(key: string, landmark: Landmark): Landmark {
    const { landmarks } = this;
    landmarks.delete(key);
    landmarks.set(key, landmark);
    const [oldest] = landmarks.keys();
    if (landmarks.size > POOL_SIZE) landmarks.delete(oldest);
    return landmark;
  }
}
