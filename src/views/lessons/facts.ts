/**
 * Turns a step of a lesson into the plain data from which the play page draws it.
 * @module
 */
import { LESSON_STEPS, type LessonStep } from '../../engine/lessons/lessons';
import { type Link, playUrl, whyUrl } from '../links';
import type { Viewer } from '../viewer';
import type { LessonFacts } from './panel';
import { planPicture } from './plan-picture';

/** Where a win of this step leads. */
export function linkAfterStep(viewer: Viewer, step: LessonStep): Link {
  const next = LESSON_STEPS[LESSON_STEPS.indexOf(step) + 1];
  if (!next) return { name: viewer.t('learn.all'), url: '/learn' };
  const name =
    next.lesson === step.lesson
      ? viewer.t('learn.nextStep')
      : viewer.t('learn.nextLesson', { name: next.lesson.name });
  return { name, url: playUrl(next.puzzle) };
}

/** The facts of a step. */
export function lessonFacts(viewer: Viewer, step: LessonStep): LessonFacts {
  const { lesson, plan, arrows, stripes, weights, proof } = step;
  return {
    plan,
    arrows,
    stripes,
    weights,
    steps: lesson.steps.map((each) => ({ url: playUrl(each.puzzle), isCurrent: each === step })),
    text: viewer.say(step.text),
    overview: step.overview ? planPicture(viewer, step) : undefined,
    proofUrl: proof && whyUrl(proof, []),
    isGuided: !step.alone,
  };
}
