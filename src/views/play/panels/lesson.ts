/**
 * What a lesson adds to the play page: its words, and what it points at on the board.
 * @module
 */
import type { Analysis } from '../../../engine/core/analysis';
import { isSamePosition, type Move, type Position } from '../../../engine/core/rules';
import type { Assessment } from '../../../engine/lessons/assess';
import { LESSON_STEPS, type LessonStep } from '../../../engine/lessons/lessons';
import { partAt, type PlanPart } from '../../../engine/lessons/plan';
import { currentOutcome, type Play, positionOf } from '../../../engine/play/play';
import type { DiagramView } from '../../board/diagram';
import { viewOf } from '../../games';
import { type Link, playUrl } from '../../links';
import { template, type Viewer } from '../../viewer';
import type { Panel } from '../panel';
import { planPicture } from './plan-picture';

/** Rescue counts as help, so Try again restarts a game that has no more moves than this. */
const MAX_MOVES_TO_RESTART = 3;

const render = template<{
  steps: { url: string; isCurrent: boolean }[];
  text: string;
  fault: { text: string; action: 'new' | 'rescue' } | undefined;
  isOffPlan: boolean;
  overview: DiagramView | undefined;
  /** The game's own HTML. */
  details: string;
}>('play/lesson');

function onwardOf(viewer: Viewer, step: LessonStep): Link {
  const next = LESSON_STEPS[LESSON_STEPS.indexOf(step) + 1];
  if (!next) return { name: viewer.t('learn.all'), url: '/learn' };
  const name =
    next.lesson === step.lesson
      ? viewer.t('learn.nextStep')
      : viewer.t('learn.nextLesson', { name: next.lesson.name });
  return { name, url: playUrl(next.puzzle) };
}

/** The plan's move in this position. A player who has left a guided plan gets the solver's. */
function guidedMove(
  { arrows }: LessonStep,
  part: PlanPart,
  position: Position,
  analysis?: Analysis,
): Move | undefined {
  const index = part.positions.findIndex((each) => isSamePosition(each, position));
  if (arrows === 'all') return part.moves[index] ?? analysis?.line[0];
  return arrows === 'first' && index === 0 ? part.moves[0] : undefined;
}

/** The lesson's panel, given what the solver found about the position on the board. */
export function lessonPanel(
  viewer: Viewer,
  step: LessonStep,
  play: Play,
  analysis?: Analysis,
  { fault, isOffPlan }: Assessment = { isOffPlan: false },
): Panel {
  const { puzzle, lesson } = step;
  const { line, cursor } = play.current;
  const position = positionOf(play);
  const isOver = currentOutcome(play) === 'lost';
  const isLost = isOver || analysis?.verdict === 'lost';

  // After a wrong move, the package that it broke stays outlined.
  const due = step.alone ? undefined : partAt(step, isLost ? line.positions[cursor - 1] : position);
  const part = isOffPlan ? undefined : due;
  const move = due && !isLost ? guidedMove(step, due, position, analysis) : undefined;
  const details = viewOf(puzzle).lessonDetails?.(viewer, step, position, part);
  const view = {
    steps: lesson.steps.map((each) => ({ url: playUrl(each.puzzle), isCurrent: each === step })),
    text: viewer.say(step.text),
    fault: fault && {
      text: viewer.say(fault.message, puzzle),
      action: cursor > MAX_MOVES_TO_RESTART ? ('rescue' as const) : ('new' as const),
    },
    isOffPlan: isOffPlan && !isLost,
    overview: step.overview ? planPicture(viewer, step) : undefined,
    details: details?.html ?? '',
  };
  return {
    slots: { lesson: render(viewer, view) },
    ...((fault || view.isOffPlan) && {
      plainLesson: render(viewer, { ...view, fault: undefined, isOffPlan: false }),
    }),
    heading: {
      ...(isOver && details?.lostStatus && { status: viewer.say(details.lostStatus) }),
      // A guided win earns no third star, so there is no par to aim for.
      ...(!step.alone && { par: undefined }),
    },
    scene: {
      ...details?.scene,
      arrows: move ? [{ kind: 'guide', move }] : [],
      outlined: part?.outline,
      starred: part?.helper ? [part.helper] : [],
      flagged: fault?.cells,
    },
    onward: onwardOf(viewer, step),
    isUngraded: !step.alone,
  };
}
