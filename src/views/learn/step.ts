/**
 * What a lesson adds to the play page: its words, and what it points at on the board.
 * @module
 */
import type { Analysis } from '../../engine/core/analysis';
import type { Move, Position } from '../../engine/core/game';
import { occupiedCells } from '../../engine/games/pegs/board/board';
import { weigh } from '../../engine/games/pegs/lesson-faults';
import type { Assessment } from '../../engine/lessons/assess';
import { LESSON_STEPS, type LessonStep } from '../../engine/lessons/lessons';
import { partAt, type Part } from '../../engine/lessons/plan';
import { currentOutcome, positionOf, type Play } from '../../engine/play/play';
import type { Scene } from '../board/board';
import { playUrl, positionUrl } from '../links';
import { template, type Viewer } from '../viewer';

/** Where a newcomer begins. */
export const FIRST_LESSON_URL = playUrl(LESSON_STEPS[0].puzzle);

/** A step's share of the play page. */
export interface LessonView {
  /** HTML: the step's sentences, or a word on a wrong move with a button to try again. */
  panel: string;
  scene: Scene;
  /** Where a win leads. */
  onward: { name: string; url: string };
}

interface PanelData {
  steps: { url: string; isCurrent: boolean }[];
  text: string;
  fault?: { text: string; action: 'new' | 'rescue' };
  /** A line on how things stand. */
  note?: string;
  /** The pegs on each colour. */
  counts?: number[];
  proofUrl?: string;
}

const render = template<PanelData>('learn/panel');

function onwardOf(viewer: Viewer, step: LessonStep): LessonView['onward'] {
  const next = LESSON_STEPS[LESSON_STEPS.indexOf(step) + 1];
  if (!next) return { name: viewer.t('learn.all'), url: '/learn' };
  const name =
    next.lesson === step.lesson
      ? viewer.t('learn.nextStep')
      : viewer.t('learn.nextLesson', { name: next.lesson.name });
  return { name, url: playUrl(next.puzzle) };
}

/** The plan's move in this position. A player who has left a guided plan gets the solver's. */
function arrowOf(
  { arrows }: LessonStep,
  part: Part,
  now: Position,
  analysis: Analysis,
): Move | undefined {
  const at = part.positions.findIndex((position) => position.join() === now.join());
  if (arrows === 'all') return part.moves[at] ?? analysis.line[0];
  return arrows === 'first' && at === 0 ? part.moves[0] : undefined;
}

function noteOf(viewer: Viewer, step: LessonStep, now: Position, part?: Part): string | undefined {
  const { puzzle, plan, weights } = step;
  if (weights && puzzle.game === 'pegs') {
    const total = weigh(weights, occupiedCells(now));
    const needed = weigh(weights, puzzle.finish ?? []);
    return viewer.t('learn.weight', { total, needed });
  }
  if (!part?.helper) return undefined;
  const total = plan.filter(({ helper }) => helper).length;
  if (total === 1) return viewer.t('learn.helper');
  return viewer.t('learn.package', { number: plan.indexOf(part) + 1, total });
}

/** The lesson's side of a game, given the verdict on the position that is on the board. */
export function lessonView(
  viewer: Viewer,
  step: LessonStep,
  play: Play,
  analysis: Analysis,
  { fault, isOffPlan }: Assessment,
): LessonView {
  const { puzzle, lesson, plan, colours, weights, proof } = step;
  const { line, cursor } = play.current;
  const now = positionOf(play);
  const outcome = currentOutcome(play);
  const isLost = outcome === 'lost' || analysis.verdict === 'lost';

  // After a wrong move, the package that it broke stays outlined.
  const shown = isLost ? line.positions[cursor - 1] : now;
  const due = partAt(plan, shown);
  const part = isOffPlan ? undefined : due;
  const arrow = due && !isLost ? arrowOf(step, due, now, analysis) : undefined;
  // Rescue counts as help, so it is kept for games in which starting again would lose much.
  const action = cursor > 3 ? 'rescue' : 'new';

  return {
    onward: onwardOf(viewer, step),
    scene: {
      marks: arrow ? [{ kind: 'guide', move: arrow }] : [],
      outlined: part?.outline,
      helper: part?.helper ? [part.helper] : [],
      flagged: fault?.cells,
      colours,
      weights,
    },
    panel: render(viewer, {
      steps: lesson.steps.map((each) => ({ url: playUrl(each.puzzle), isCurrent: each === step })),
      text: viewer.say(step.text),
      fault: fault && { text: viewer.say(fault.fact, puzzle), action },
      note: isOffPlan && !isLost ? viewer.t('learn.offPlan') : noteOf(viewer, step, now, part),
      counts:
        colours &&
        [0, 1, 2].map(
          (colour) => occupiedCells(now).filter((hole) => colours[hole - 1] === colour).length,
        ),
      proofUrl: proof && positionUrl(proof, 'why', []),
    }),
  };
}
