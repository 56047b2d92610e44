/**
 * The win of fewest turns, where jumps in a row by one peg are one turn.
 * @module
 */
import type { Budget, Shortest } from '../../../core/analysis';
import type { Move, Position } from '../../../core/game';
import type { Board, Jump } from '../board/board';
import { meterOf, movesOf, problemOf, shareOf, type Meter } from './problem';
import { poolsFor, type Pool } from './pruning/pagoda-pool';
import { isWorthProbing, probed } from './pruning/probe';
import { backwards, forwards, stepped, unmirrored, type Route } from './route';
import { sweep, WIDEST } from './search/beam';
import { ByWorth } from './search/score';
import { Turns } from './search/turns';

const FIRST_WIDTH = 64;
const GROWTH = 4;
/** Few pegs have few ways forwards, however many goals there are, so that way is tried first. */
const FEW_PEGS = 15;
const SMALL_WIDTHS = [64, 256, 1024, 32_768];
/** Up to this width, their pass costs less than a pool would. */
const UNPOOLED_WIDTH = 1024;
/** How much a beam cares for turns, round by round. Too much, and it loses sight of the win. */
const TURN_WEIGHTS = [32, 128, 64];

function turnsOf(line: readonly Move[], landed?: number): number {
  return line.filter(({ from }, index) => from !== (index ? line[index - 1].to : landed)).length;
}

/** Ever wider passes from both ends, each of which looks only for a shorter line than the best. */
function widen(
  board: Board,
  position: Position,
  finish: readonly number[] | undefined,
  known: readonly Move[],
  meter: Meter,
  landed?: number,
): Shortest {
  let line = known;
  if (!line.length) return { line, proved: true };
  const problem = problemOf(board, position, finish);
  const free = landed ? [landed - 1] : [];

  /** Looks for a shorter line, and tells whether the route has no shorter one left. */
  function improve(route: Route, width: number, weight: number, pools?: Pool[]): boolean {
    const turns = new Turns(route, turnsOf(line, landed), weight, free[0]);
    const scorer = new ByWorth(route, problem.goals);
    const { jumps, won, exhaustive } = sweep({ route, width, scorer, meter, turns, pools });
    if (won) line = movesOf(problem, jumps);
    return exhaustive;
  }

  const openings = unmirrored(problem, [problem.pegs, problem.finish ?? [], free]);
  const ahead = forwards(problem);
  const back = backwards(problem);
  // Where wins are rare a beam may miss them all, but the same jumps in another order are near.
  const jumps = back.jumps.filter((jump) =>
    line.some(({ from, to }) => from === board.jumps[jump].from && to === board.jumps[jump].to),
  );
  const isSmall = problem.pegs.length <= FEW_PEGS;
  const same = { ...back, jumps };
  if (isSmall) improve(same, FIRST_WIDTH, TURN_WEIGHTS[0]);
  else improve(same, GROWTH * FIRST_WIDTH, TURN_WEIGHTS[0], poolsFor(same, [], meter));

  for (const width of isSmall ? SMALL_WIDTHS : [FIRST_WIDTH]) {
    const pools = width > UNPOOLED_WIDTH ? poolsFor(ahead, [], meter) : [];
    if (improve({ ...ahead, openings }, width, TURN_WEIGHTS[0], pools))
      return { line, proved: true };
    if (meter(0)) return { line, proved: false };
  }

  const endings = stepped(back);
  let routes: Route[] = [back, ahead];
  let pools: Pool[][] = [];
  let isProbed = false;
  for (let round = 0, width = FIRST_WIDTH; width <= WIDEST; round++, width *= GROWTH) {
    if (!isProbed && isWorthProbing(endings, width)) {
      const left = probed(endings, meter);
      const usable = new Set([...left.jumps, ...left.starts.flatMap((start) => start.played)]);
      routes = routes.map((route) => ({ ...route, jumps: [...usable] }));
      [pools, isProbed] = [[], true];
    }
    for (const [way, route] of (round ? routes : [back]).entries()) {
      if (meter(0)) return { line, proved: false };
      pools[way] ??= poolsFor(route, problem.goals, meter);
      const weight = TURN_WEIGHTS[round % TURN_WEIGHTS.length];
      if (improve({ ...route, openings }, width, weight, pools[way])) return { line, proved: true };
    }
  }
  return { line, proved: false };
}

/** A line of more jumps than this has its last parts shortened first, each with this much work. */
const LONG_LINE = 44;
const TAILS = [0.3, 0.55, 0.8];
const TAIL_WORK = 300_000;

/** Improves on the `known` win for as long as it may. Going on from the hole `landed` is free. */
export function shortest(
  board: Board,
  position: Position,
  finish: readonly number[] | undefined,
  known: readonly Move[],
  spent: Budget,
  landed?: number,
): Shortest {
  const meter = meterOf(spent);
  let line = known;
  for (const share of known.length > LONG_LINE ? TAILS : []) {
    const head = line.slice(0, -Math.round(share * line.length));
    const middle = [...position];
    for (const { from, to } of head) {
      const jump = board.jumpsFrom[from - 1].find((other) => other.to === to) as Jump;
      middle[from - 1] = middle[jump.over - 1] = 0;
      middle[to - 1] = 1;
    }
    const tail = line.slice(head.length);
    line = [
      ...head,
      ...widen(board, middle, finish, tail, shareOf(meter, TAIL_WORK), head.at(-1)?.to).line,
    ];
  }
  return widen(board, position, finish, line, meter, landed);
}
