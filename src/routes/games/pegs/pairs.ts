/**
 * The page that shows which vacancy can end on which hole. Each request continues the search.
 * @module
 */
import { LRUCache } from 'lru-cache';
import { type Board, withVacancy } from '../../../engine/games/pegs/board/board';
import { parseBoard } from '../../../engine/games/pegs/board/shape';
import { pegPuzzle } from '../../../engine/games/pegs/puzzle';
import { yielding } from '../../../players/yielding';
import { whenIdle, withRunTime } from '../../../solving/pool';
import { LONG_MS, SOLUTION_MS } from '../../../solving/solver';
import type { Caller } from '../../../threads/caller';
import { Overloaded } from '../../../threads/errors';
import { type PairGroup, pairsPage, pairsUpdate } from '../../../views/games/pegs/pairs';
import type { Routes } from '../../http/context';
import { queueSearches } from '../../http/caller';
import { sendHtml, sendPage } from '../../http/reply';
import { queryOf, required, thinksLong, wantsFragment } from '../../http/request';
import type { Services } from '../../services';
import { requireForward, searchPegs } from './searches';

/** How long a group is searched in each round, so that easy ones come first. */
const ROUND_MS = [100, 600, SOLUTION_MS];

/** A group of pairs, and how far the search for it has come. */
interface Progress extends PairGroup {
  rounds: number;
}

/** The undecided group with the fewest rounds. Only a long search goes past the last of `ROUND_MS`. */
function nextGroup(groups: readonly Progress[], isLong: boolean): Progress | undefined {
  return groups
    .filter(({ verdict, rounds }) => verdict === 'unknown' && (isLong || rounds < ROUND_MS.length))
    .sort((a, b) => a.rounds - b.rounds)[0];
}

/** Adds `GET /pegs/pairs`. */
export function pairsRoutes(router: Routes, services: Services): void {
  const { solver } = services;
  const boards = new LRUCache<string, Progress[]>({
    maxSize: 100_000,
    sizeCalculation: (groups) => groups.reduce((sum, { pairs }) => sum + pairs.length, 100),
  });

  async function groupsOf(board: Board, caller: Caller): Promise<Progress[]> {
    const known = boards.get(board.id);
    if (known) return known;
    const puzzle = pegPuzzle(board, withVacancy(board, 1));
    const options = withRunTime(SOLUTION_MS, caller);
    const found = await searchPegs(solver, 'pairGroups', puzzle, puzzle.start, options);
    if (!found) throw new Overloaded('The pairs of a board were not listed in time');
    const groups = found.map((pairs): Progress => ({ pairs, verdict: 'unknown', rounds: 0 }));
    boards.set(board.id, groups);
    return groups;
  }

  /** Searches group after group, and begins none after `deadline`. */
  async function searchGroups(
    board: Board,
    deadline: number,
    isLong: boolean,
    caller: Caller,
  ): Promise<Progress[]> {
    const groups = await groupsOf(board, caller);
    for (let left; (left = deadline - performance.now()) > 0;) {
      const group = nextGroup(groups, isLong);
      if (!group) break;
      const ms = ROUND_MS[group.rounds] ?? left;
      const options = isLong ? whenIdle(Math.min(ms, left), caller) : withRunTime(ms, caller);
      // The pairs of a group share a verdict but differ in search time, so each round tries another.
      const [start, finish] = group.pairs[group.rounds % group.pairs.length];
      const puzzle = pegPuzzle(board, withVacancy(board, start), [finish]);
      const verdict = await searchPegs(solver, 'verdict', puzzle, puzzle.start, options);
      if (verdict && verdict !== 'unknown') group.verdict = verdict;
      group.rounds++;
      if (group.rounds > ROUND_MS.length && group.verdict === 'unknown') break;
    }
    return groups;
  }

  router.get('/pegs/pairs', async (ctx) => {
    requireForward(ctx);
    const board = required(parseBoard(queryOf(ctx, ['board', 'shape', 'lattice'])));
    const { viewer } = await ctx.tryVisitor();
    const isLong = thinksLong(ctx);
    const deadline = performance.now() + (isLong ? LONG_MS : SOLUTION_MS);
    const known = boards.get(board.id);

    const groups =
      known && !nextGroup(known, isLong)
        ? known
        : await queueSearches(ctx, isLong || wantsFragment(ctx) ? 'long' : 'short', (caller) =>
            searchGroups(board, deadline, isLong, caller),
          );
    const table = {
      board,
      groups,
      isWorking: nextGroup(groups, false) !== undefined,
      paced: yielding,
    };
    if (wantsFragment(ctx)) sendHtml(ctx, await pairsUpdate(viewer, table));
    else sendPage(ctx, await pairsPage(viewer, table));
  });
}
