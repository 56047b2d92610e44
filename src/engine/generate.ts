/**
 * Makes puzzles of a measured level, on any board and for any goal. Work is bounded by counts, not
 * by time, so that every machine makes the same puzzle.
 * @module
 */
import type { Level, PegPuzzle, Puzzle, TilePuzzle } from './core/puzzle';
import { pick, seeded, type Random } from './core/random';
import { ok, refuse, type Result } from './core/result';
import { namedBoard, ORIGINAL_BOARDS } from './games/pegs/board/named';
import {
  candidateStart,
  chanceOfWinning,
  MIN_JUMPS,
  type Candidate,
} from './games/pegs/generator/candidates';
import { pegPuzzle } from './games/pegs/puzzle';
import { dealGrid, gridEndingOn } from './games/tiles/generator/candidates';
import { tilePuzzle } from './games/tiles/puzzle';
import { explore } from './games/tiles/solver';

/** Choices for tile grids. */
export interface GridOptions {
  /** The numbers go from 1 to this; 9 unless given. */
  largest?: number;
  /** Each grid gets a target of its own. */
  targets?: boolean;
}

/** The lowest and highest chance that random play wins. */
export type Band = readonly [lowest: number, highest: number];

const BANDS: Record<'pegs' | 'tiles' | 'targets', Record<Level, Band>> = {
  pegs: { easy: [0.25, 0.6], medium: [0.04, 0.08], hard: [0, 0.002] },
  tiles: { easy: [0.03, 1], medium: [0.009, 0.021], hard: [0, 0.004] },
  targets: { easy: [0.015, 1], medium: [0.003, 0.008], hard: [0, 0.001] },
};

/** How many random games measure a peg draft. Rarer wins need more games to be told apart. */
const TRIAL_GAMES: Record<Level, number> = { easy: 150, medium: 400, hard: 500 };

const MAX_DRAFTS = 30;
/** Grids with targets of their own are slow to measure, and a worksheet needs many. */
const MAX_TARGET_DRAFTS = 10;
const MAX_PEG_TRIES = 4000;
const MAX_TILE_TRIES = 30_000;
/** A target that is chosen for the player has at most three digits. */
const LARGEST_TARGET = 999;

type Measured<P> = { puzzle: P; chance: number } | undefined;

/** The first draft whose chance is in the band, or else the nearest. */
function nearest<P>(
  [lowest, highest]: Band,
  tries: number,
  draft: () => Measured<P>,
  most: number = MAX_DRAFTS,
): P | undefined {
  let best: { puzzle?: P; miss: number } = { miss: Infinity };
  for (let drafts = 0; tries > 0 && drafts < most && best.miss > 0; tries--) {
    const drafted = draft();
    if (!drafted) continue;
    drafts++;
    const miss = Math.max(lowest - drafted.chance, drafted.chance - highest);
    if (miss < best.miss) best = { puzzle: drafted.puzzle, miss };
  }
  return best.puzzle;
}

function generatePegs(like: PegPuzzle, level: Level, seed: string): Result<Puzzle> {
  const { board, finish, rules } = like;
  const name = !finish && ORIGINAL_BOARDS.find((each) => each === namedBoard(board)?.name);
  const random = seeded(`${name || rules.id} ${level} ${seed}`);
  let longest: Candidate | undefined;
  const start = nearest(BANDS.pegs[level], MAX_PEG_TRIES, () => {
    const draft = candidateStart(like, level, random);
    if (draft.jumps >= MIN_JUMPS && draft.jumps > (longest?.jumps ?? 0)) longest = draft;
    if (draft.isShort) return undefined;
    return {
      puzzle: draft.start,
      chance: chanceOfWinning(like, draft, TRIAL_GAMES[level], random),
    };
  });
  // A cramped board gets the largest puzzle that was found to fit.
  const found = start ?? longest?.start;
  if (found) return ok(pegPuzzle(board, found, finish));
  return refuse({ kind: finish ? 'generator.noRoomForGoal' : 'generator.noRoom' });
}

/** A dealt grid that random play wins with a chance in the band, or near it. */
export function dealPuzzle(
  band: Band,
  { largest = 9, targets }: GridOptions,
  random: Random,
  drafts?: number,
): TilePuzzle | undefined {
  return nearest(
    band,
    MAX_TILE_TRIES,
    () => {
      const grid = dealGrid(largest, random);
      const { chance, finals, ways } = explore(grid);
      if (!targets) return chance ? { puzzle: tilePuzzle(grid), chance } : undefined;
      const choices = finals.filter((value) => value <= LARGEST_TARGET);
      if (finals.length < 2 || !choices.length) return undefined;
      // Where a puzzle cannot be too easy, the target with the most ways to it saves many drafts.
      const byWays = (a: number, b: number): number => (ways.get(b) ?? 0) - (ways.get(a) ?? 0);
      const target = band[1] === 1 ? choices.sort(byWays)[0] : pick(random, choices);
      return { puzzle: tilePuzzle(grid, target), chance: explore(grid, target).chance };
    },
    drafts,
  );
}

function generateTiles(
  { target }: TilePuzzle,
  level: Level,
  seed: string,
  options: GridOptions,
): Result<Puzzle> {
  const random = seeded(`grid ${level} ${seed}`);
  if (!target) {
    const dealt = options.targets
      ? dealPuzzle(BANDS.targets[level], options, random, MAX_TARGET_DRAFTS)
      : dealPuzzle(BANDS.tiles[level], options, random);
    return dealt ? ok(dealt) : refuse({ kind: 'generator.noGrid' });
  }
  // Larger numbers are used only where the target needs them.
  for (const largest of options.largest ? [options.largest] : [9, 25, 99]) {
    const puzzle = nearest(BANDS.targets[level], MAX_TILE_TRIES, () => {
      const grid = gridEndingOn(target, largest, random);
      return grid && { puzzle: tilePuzzle(grid, target), chance: explore(grid, target).chance };
    });
    if (puzzle) return ok(puzzle);
  }
  return refuse({ kind: 'generator.noGrid' });
}

/** A puzzle that can be won, with the board and goal of `like`, and without labels. */
export function generate(
  like: Puzzle,
  level: Level,
  seed: string,
  options: GridOptions = {},
): Result<Puzzle> {
  return like.game === 'pegs'
    ? generatePegs(like, level, seed)
    : generateTiles(like, level, seed, options);
}
