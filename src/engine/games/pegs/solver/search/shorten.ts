/**
 * Looks for a win of fewer turns by beam searches. They find short lines early, on any board, but
 * prove only small positions.
 * @module
 */
import type { Budget, Shortest } from '../../../../core/analysis';
import type { Move, Position } from '../../../../core/rules';
import type { Board, Jump } from '../../board/board';
import { narrow } from '../pruning/narrow';
import { pagodaCachesFor, type PagodaCache } from '../pruning/pagoda-cache';
import { isWorthProbing } from '../pruning/probe';
import {
  afterJump,
  movesOf,
  type SearchProblem,
  searchProblemOf,
  turnsOf,
} from '../search-problem';
import {
  afterFirstJump,
  backwardSpace,
  forwardSpace,
  jumpsUpToSymmetry,
  type SearchSpace,
} from '../search-space';
import { beamSearch, MAX_BEAM_WIDTH } from './beam';
import { PriceScorer } from './scorer';
import { TurnCounter } from './turn-counter';
import { withWorkLimit, workCounter, type WorkCounter } from '../work';

const FIRST_WIDTH = 64;
const GROWTH = 4;
/** With this few pegs the forward space is small, whatever the goals, so it is searched first. */
const FEW_PEGS = 15;
const SMALL_WIDTHS = [64, 256, 1024, 32_768];
/** Up to this width, searching a small position costs less than setting up pagoda pruning. */
const MAX_UNPRUNED_WIDTH = 1024;
/** What a turn adds to a score, in each round. With too high a weight, the beam drops winning lines. */
const TURN_WEIGHTS = [32, 128, 64];

/** Branch and bound: ever wider beam searches in both directions, each bounded by the best line. */
function iterativeWidening(
  problem: SearchProblem,
  known: readonly Move[],
  countWork: WorkCounter,
  landed?: number,
): Shortest {
  let line = known;
  if (!line.length) return { line, proved: true };
  const chainHoles = landed ? [landed - 1] : [];

  /** Looks for a shorter line. Returns whether the search was exhaustive. */
  function improve(
    space: SearchSpace,
    width: number,
    weight: number,
    caches?: PagodaCache[],
  ): boolean {
    const turns = new TurnCounter(space, turnsOf(line, landed), weight, chainHoles[0]);
    const scorer = new PriceScorer(space, problem.goals);
    const result = beamSearch({ space, width, scorer, countWork, turns, caches });
    if (result.won) line = movesOf(problem, result.jumps);
    return result.exhaustive;
  }

  const firstJumps = jumpsUpToSymmetry(problem, [problem.pegs, problem.finish ?? [], chainHoles]);
  const forward = forwardSpace(problem);
  const backward = backwardSpace(problem);
  // A beam can miss rare wins, so first try the known line's own jumps in other orders.
  const isInLine = (jump: Jump): boolean =>
    line.some((m) => m.from === jump.from && m.to === jump.to);
  const jumps = backward.jumps.filter((jump) => isInLine(problem.board.jumps[jump]));
  const isSmall = problem.pegs.length <= FEW_PEGS;
  const reordered = { ...backward, jumps };
  const pruning = isSmall ? [] : pagodaCachesFor(reordered, [], countWork);
  improve(reordered, isSmall ? FIRST_WIDTH : GROWTH * FIRST_WIDTH, TURN_WEIGHTS[0], pruning);

  for (const width of isSmall ? SMALL_WIDTHS : [FIRST_WIDTH]) {
    const caches = width > MAX_UNPRUNED_WIDTH ? pagodaCachesFor(forward, [], countWork) : [];
    if (improve({ ...forward, firstJumps }, width, TURN_WEIGHTS[0], caches))
      return { line, proved: true };
    if (countWork(0)) return { line, proved: false };
  }

  const endings = afterFirstJump(backward);
  let spaces: SearchSpace[] = [backward, forward];
  let caches: PagodaCache[][] = [];
  let isProbed = false;
  for (let round = 0, width = FIRST_WIDTH; width <= MAX_BEAM_WIDTH; round++, width *= GROWTH) {
    if (!isProbed && isWorthProbing(endings, width)) {
      const usable = narrow(problem, countWork).jumps;
      spaces = spaces.map((space) => ({ ...space, jumps: usable }));
      caches = [];
      isProbed = true;
    }
    for (const [direction, space] of (round ? spaces : [backward]).entries()) {
      if (countWork(0)) return { line, proved: false };
      caches[direction] ??= pagodaCachesFor(space, problem.goals, countWork);
      const weight = TURN_WEIGHTS[round % TURN_WEIGHTS.length];
      if (improve({ ...space, firstJumps }, width, weight, caches[direction]))
        return { line, proved: true };
    }
  }
  return { line, proved: false };
}

/** A line of more jumps than this has its tails shortened first, each within `TAIL_WORK`. */
const LONG_LINE = 44;
const TAIL_FRACTIONS = [0.3, 0.55, 0.8];
const TAIL_WORK = 300_000;

/**
 * Shortens the `known` win until it is proved shortest or the budget is spent. `landed` is the hole
 * where the previous jump ended: a first jump from there continues that turn.
 */
export function shortenByBeams(
  board: Board,
  position: Position,
  finish: readonly number[] | undefined,
  known: readonly Move[],
  spent: Budget,
  landed?: number,
): Shortest {
  const countWork = workCounter(spent);
  let line = known;
  for (const fraction of known.length > LONG_LINE ? TAIL_FRACTIONS : []) {
    const head = line.slice(0, -Math.round(fraction * line.length));
    let middle = position;
    for (const { from, to } of head) {
      const jump = board.jumpsFrom[from - 1].find((other) => other.to === to) as Jump;
      middle = afterJump(middle, jump) as Position;
    }
    const tail = line.slice(head.length);
    const limited = withWorkLimit(countWork, TAIL_WORK);
    const problem = searchProblemOf(board, middle, finish);
    line = [...head, ...iterativeWidening(problem, tail, limited, head.at(-1)?.to).line];
  }
  return iterativeWidening(searchProblemOf(board, position, finish), line, countWork, landed);
}
