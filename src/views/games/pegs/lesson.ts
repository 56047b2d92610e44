/**
 * What the peg lessons show beside the board: colour counts, weights and packages.
 * @module
 */
import { countPieces, occupiedCells, type Position } from '../../../engine/core/rules';
import { stripeColours, weightsAgainstGoal } from '../../../engine/games/pegs/lessons';
import type { PegPuzzle } from '../../../engine/games/pegs/puzzle';
import type { LessonPlan, PlanPart } from '../../../engine/lessons/plan';
import type { LessonDetails, ShownLesson } from '../../live-view';
import { template, type Viewer } from '../../viewer';

const render = template<{
  /** How many pegs stand on each colour. */
  counts: number[] | undefined;
  note: string | undefined;
  proofUrl: string | undefined;
}>('games/pegs/lesson');

function noteOn(
  { t }: Viewer,
  step: LessonPlan<PegPuzzle>,
  position: Position,
  part?: PlanPart,
): string | undefined {
  const { puzzle, plan, weights } = step;
  if (weights) return t('learn.weight', weightsAgainstGoal(puzzle, weights, position));
  if (!part?.helper) return undefined;
  const total = plan.filter(({ helper }) => helper).length;
  return total === 1
    ? t('learn.helper')
    : t('learn.package', { number: plan.indexOf(part) + 1, total });
}

/** The peg game's share of a lesson's step. */
export function pegLessonDetails(
  viewer: Viewer,
  step: ShownLesson<PegPuzzle>,
  position: Position,
  part?: PlanPart,
): LessonDetails {
  const { puzzle, stripes, weights, proofUrl } = step;
  const colours = stripes && stripeColours(puzzle.board, stripes);
  const pegColours = colours && occupiedCells(position).map((hole) => colours[hole - 1]);
  return {
    scene: { colours, weights },
    html: render(viewer, {
      counts:
        pegColours &&
        [0, 1, 2].map((colour) => pegColours.filter((each) => each === colour).length),
      note: noteOn(viewer, step, position, part),
      proofUrl,
    }),
    // A lesson asks for a win, so it does not praise two pegs left as the usual status does.
    lostStatus: { kind: 'pegs.goalMissed', count: countPieces(position) },
  };
}
