/**
 * Large neighbourhood search. A line that nearly wins has usually cleared most of the board well.
 * So its jumps far from some hole are kept, and a narrow beam plays the rest again.
 * @module
 */
import { pick, type Random } from '../../../../core/random';
import { distancesFrom } from '../bitboard';
import type { SearchSpace, StartNode } from '../search-space';
import { type BeamOptions, type SearchResult, beamSearch } from './beam';

const WIDTH = 128;
/** The share of a win's jumps that is kept lies between these percentages. */
const MIN_KEPT = 15;
const MAX_KEPT = 55;
/** Up to this many holes are added at random to each jump's distance. */
const NOISE = 3;
/** A line may replace the current one if it is at most this much shorter than the best. */
const TOLERANCE = 2;
/** The work of choosing the jumps to keep and setting up a beam. */
const SETUP_WORK = 500;

/** The space's start after these jumps. */
function startAfter({ starts, tables }: SearchSpace, played: number[]): StartNode {
  const pegs = new Set(starts[0].pegs);
  for (const jump of played) {
    pegs.delete(tables.from[jump]);
    pegs.delete(tables.over[jump]);
    pegs.add(tables.to[jump]);
  }
  return { pegs: [...pegs], played };
}

/** The same jumps, those far from `centre` first. Two that share a hole stay in order, so it is legal. */
function farthestFirst(
  { board, tables }: SearchSpace,
  line: readonly number[],
  centre: number,
  random: Random,
): number[] {
  const squares = distancesFrom(board, [board.points[centre]]);
  const lastRanks = squares.map(() => Infinity);
  const ranked = line.map((jump) => {
    const holes = [tables.from[jump], tables.over[jump], tables.to[jump]];
    const distance = Math.sqrt(squares[tables.over[jump]]) + (NOISE * random(100)) / 100;
    const rank = Math.min(distance, ...holes.map((hole) => lastRanks[hole]));
    for (const hole of holes) lastRanks[hole] = rank;
    return { jump, rank };
  });
  return ranked.sort((a, b) => b.rank - a.rank).map(({ jump }) => jump);
}

/** Improves a line of a forward space until it wins or the budget is spent. It proves no loss. */
export function repair(
  options: Omit<BeamOptions, 'width'>,
  known: number[],
  random: Random,
): SearchResult {
  const { space, countWork } = options;
  const best: Required<SearchResult> = {
    jumps: known,
    won: false,
    exhaustive: false,
    positions: 0,
  };
  for (let line = known; !best.won && !countWork(SETUP_WORK);) {
    const centre = random(2)
      ? pick(random, startAfter(space, line).pegs)
      : random(space.tables.holes);
    const count = Math.floor((space.length * (MIN_KEPT + random(MAX_KEPT - MIN_KEPT))) / 100);
    const kept = farthestFirst(space, line, centre, random).slice(0, count);
    const starts = [startAfter(space, kept)];
    const rest = { ...space, starts, length: space.length - kept.length };
    const { jumps, won, positions } = beamSearch({ ...options, space: rest, width: WIDTH });
    best.won = won;
    best.positions += positions;
    if (jumps.length > best.jumps.length) best.jumps = jumps;
    if (jumps.length >= best.jumps.length - TOLERANCE) line = jumps;
  }
  return best;
}
