/**
 * The page that shows why a peg position cannot be won.
 *
 * @module
 */
import { type PegPuzzle, pegPuzzle } from '../../../engine/games/pegs/puzzle';
import { positionOf } from '../../../engine/play/play';
import { withDeadline, withRunTime } from '../../../solving/pool';
import type { JobOptions } from '../../../threads/queue';
import { SOLUTION_MS, Solver, VERDICT_MS } from '../../../solving/solver';
import { type LossFindings, pegExplanation } from '../../../views/games/pegs/why/explanation';
import type { WhyContext } from '../../../views/study/why/page';
import type { Context, Routes } from '../../http/context';
import { addWhyRoutes } from '../../study/why';
import { searchPegs } from './searches';

/** The cursor of the first later position with a short proof. All after it have one, so this bisects. */
async function firstShortProof(
  solver: Solver,
  { puzzle, board: { current } }: WhyContext<PegPuzzle>,
  options: JobOptions,
): Promise<number | undefined> {
  const { positions } = current.line;
  let low = current.cursor + 1;
  let high = positions.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (await searchPegs(solver, 'hasShortProof', puzzle, positions[middle], options))
      high = middle;
    else low = middle + 1;
  }
  return low < positions.length ? low : undefined;
}

async function findingsOn(
  { services: { solver }, caller }: Context,
  context: WhyContext<PegPuzzle>,
): Promise<LossFindings | undefined> {
  const { puzzle, verdict } = context;
  const position = positionOf(context.board);
  if (verdict === 'winnable') return undefined;
  const options = withRunTime(SOLUTION_MS, caller);
  const found = await searchPegs(solver, 'proof', puzzle, position, options);
  if (!found && verdict === 'unknown') return undefined;
  const proof = found ?? { kind: 'search' };
  if (proof.kind !== 'search') return { proof };
  // The solver ranks losses only if any hole will do for the finish.
  const { board, start, goal, reverse } = puzzle;
  const ranked = goal.kind === 'hole' ? pegPuzzle(board, start, [], reverse) : puzzle;
  const [branches, shortAt, best] = await Promise.all([
    searchPegs(solver, 'branches', puzzle, position, withRunTime(SOLUTION_MS, caller)),
    firstShortProof(solver, context, withDeadline(VERDICT_MS, caller)),
    solver.analyser(ranked, VERDICT_MS, caller)(position, 'full'),
  ]);
  return { proof, branches, shortAt, best };
}

/** Adds `/pegs/why`. */
export function pegWhyRoutes(router: Routes): void {
  addWhyRoutes<PegPuzzle>(router, 'pegs', async (ctx, context) => {
    const findings = await findingsOn(ctx, context);
    return findings && pegExplanation(ctx.viewer, context, findings);
  });
}
