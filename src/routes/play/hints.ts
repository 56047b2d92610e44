/**
 * Runs the search behind a hint, a solution or a rescue, and makes a command of its result.
 * @module
 */
import { analysisOfPlan } from '../../engine/coach/hints';
import type { Analysis, Depth } from '../../engine/core/analysis';
import { truncateLine } from '../../engine/core/line';
import { lessonStepOf } from '../../engine/lessons/lessons';
import type { Command, HelpRequest } from '../../engine/play/command';
import { movesMade, positionOf, type Play } from '../../engine/play/play';
import { unlessFailed } from '../../threads/errors';
import { LONG_MS, SOLUTION_MS, VERDICT_MS, type Solver } from '../../solving/solver';
import type { Caller } from '../../threads/caller';

/** The best line from the position on the board. */
async function findLine(
  solver: Solver,
  play: Play,
  depth: Depth,
  ms: number,
  caller: Caller,
): Promise<Analysis> {
  const position = positionOf(play);
  // In a lesson, help follows the lesson's plan for as long as the player does.
  const step = lessonStepOf(play.puzzle);
  const assessment = step && (await solver.assess(step, position, undefined, caller));
  const plan = assessment?.remainingPlan ?? play.screen.plan;
  // A puzzle that was made for small numbers gets help that keeps to them.
  const { most } = play.puzzle;
  const known = analysisOfPlan(
    most && !plan.length ? await solver.answer(play.puzzle, position, { most }, caller) : plan,
  );
  const landed = movesMade(play).at(-1)?.to ?? 0;
  return known ?? solver.advise(play.puzzle, position, landed, depth, ms, caller);
}

async function search(
  solver: Solver,
  play: Play,
  { help }: HelpRequest,
  caller: Caller,
): Promise<Command> {
  switch (help) {
    case 'hint':
      return {
        type: 'hint',
        analysis: await findLine(solver, play, 'full', VERDICT_MS, caller),
        afterLongSearch: false,
      };
    case 'think':
      return {
        type: 'hint',
        analysis: await findLine(solver, play, 'verdict', LONG_MS, caller),
        afterLongSearch: true,
      };
    case 'solution':
      return {
        type: 'solution',
        analysis: await findLine(solver, play, 'verdict', SOLUTION_MS, caller),
      };
    case 'rescue': {
      const line = truncateLine(play.current.line, play.current.cursor);
      return { type: 'rescue', review: await solver.review(play.puzzle, line, caller) };
    }
  }
}

/** The command that answers a request for help with `play`. */
export async function answerHelp(
  solver: Solver,
  play: Play,
  request: HelpRequest,
  caller: Caller,
): Promise<Command> {
  return (await unlessFailed(search(solver, play, request, caller))) ?? { type: 'solverFailed' };
}
