/**
 * The page that says why a tile position cannot be won.
 *
 * @module
 */
import type { TilePuzzle } from '../../../engine/games/tiles/puzzle';
import type { Fault } from '../../../engine/lessons/plan';
import { positionOf } from '../../../engine/play/play';
import { withRunTime } from '../../../solving/pool';
import { SOLUTION_MS } from '../../../solving/solver';
import { tileExplanation } from '../../../views/games/tiles/why';
import type { Routes } from '../../http/context';
import { addWhyRoutes } from '../../study/why';

/** Adds `/tiles/why`. */
export function tileWhyRoutes(router: Routes): void {
  addWhyRoutes<TilePuzzle>(router, 'tiles', async (ctx, context) => {
    const { puzzle, board, verdict } = context;
    if (verdict !== 'lost') return undefined;
    const options = withRunTime(SOLUTION_MS, ctx.caller);
    const fault = await ctx.services.solver.gameSearch('fault', puzzle, positionOf(board), options);
    return fault ? tileExplanation(ctx.viewer, context, fault as Fault) : undefined;
  });
}
