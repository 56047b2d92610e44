/**
 * The page that shows why a peg position cannot be won.
 *
 * @module
 */
import { type PegPuzzle, pegPuzzle } from '../../../engine/games/pegs/puzzle';
import { withDeadline, withRunTime } from '../../../solving/pool';
import type { JobOptions } from '../../../solving/queue';
import { SOLUTION_MS, Solver, VERDICT_MS } from '../../../solving/solver';
import type { Caller } from '../../../threads/caller';
import { type LossFindings, pegExplanation } from '../../../views/games/pegs/why/explanation';
import { type WhyContext, whyPage } from '../../../views/study/why/page';
import type { Routes } from '../../http/context';
import { sendPage } from '../../http/reply';
import { whyContextOf } from '../../study/why';
import type { Services } from '../../services';
import { pegPuzzleOf, searchPegs } from './searches';

/** The first later step of the game that has a short proof. All after it have one, so this bisects. */
async function firstShortProof(
  solver: Solver,
  { puzzle, line, game }: WhyContext<PegPuzzle>,
  options: JobOptions,
): Promise<number | undefined> {
  let low = line.moves.length + 1;
  let high = game.positions.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (await searchPegs(solver, 'hasShortProof', puzzle, game.positions[middle], options))
      high = middle;
    else low = middle + 1;
  }
  return low < game.positions.length ? low : undefined;
}

async function findingsOn(
  solver: Solver,
  context: WhyContext<PegPuzzle>,
  caller: Caller,
): Promise<LossFindings | undefined> {
  const { puzzle, position, verdict } = context;
  if (verdict === 'winnable') return undefined;
  const found = await searchPegs(
    solver,
    'proof',
    puzzle,
    position,
    withRunTime(SOLUTION_MS, caller),
  );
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

/** Adds `GET /pegs/why`. */
export function whyRoutes(router: Routes, services: Services): void {
  const { solver } = services;
  router.get('/pegs/why', async (ctx) => {
    const puzzle = await pegPuzzleOf(ctx);
    const { viewer, context } = await whyContextOf(ctx, puzzle);
    const findings = await findingsOn(solver, context, ctx.caller);
    const explanation = findings && pegExplanation(viewer, context, findings);
    sendPage(ctx, whyPage(viewer, context, explanation));
  });
}
