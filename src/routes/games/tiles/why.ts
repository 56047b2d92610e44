/**
 * The page that says why a tile position cannot be won.
 *
 * @module
 */
import type { Fault } from '../../../engine/lessons/plan';
import { positionOf } from '../../../engine/play/play';
import { withRunTime } from '../../../solving/pool';
import { SOLUTION_MS } from '../../../solving/solver';
import type { Routes } from '../../http/context';
import { addWhyRoutes } from '../../study/why';

/** Adds `/tiles/why`. */
export function tileWhyRoutes(router: Routes): void {
  addWhyRoutes(router, 'tiles', async ({ services, caller }, { puzzle, board, verdict }) => {
    if (verdict !== 'lost') return undefined;
    const options = withRunTime(SOLUTION_MS, caller);
    const fault = await services.solver.gameSearch('fault', puzzle, positionOf(board), options);
    if (!fault) return undefined;
    const { message, cells } = fault as Fault;
    const kind = message.kind.replace('fault.', '');
    return { kind, scene: { flagged: cells }, conclusion: message };
  });
}
