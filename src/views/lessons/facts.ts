/**
 * Turns a step of a lesson into the plain data from which the play page draws it.
 * @module
 */
import { withQuiz } from '../../engine/address';
import type { Puzzle } from '../../engine/core/puzzle';
import { LESSON_STEPS, type LessonStep } from '../../engine/lessons/lessons';
import { type Link, playUrl, whyUrl } from '../links';
import { nextUrl } from '../next/links';
import type { Viewer } from '../viewer';
import type { LessonFacts } from './panel';
import { planPicture } from './plan-picture';

/** Where a win of this step leads. The link keeps the `sums=ask` of the puzzle as it was `opened`. */
export function linkAfterStep(viewer: Viewer, step: LessonStep, opened: Puzzle): Link {
  const next = LESSON_STEPS[LESSON_STEPS.indexOf(step) + 1];
  if (!next) return { name: viewer.t('ending.forYou'), url: nextUrl(opened.game, opened) };
  const name =
    next.lesson === step.lesson
      ? viewer.t('learn.nextStep')
      : viewer.t('learn.nextLesson', { name: next.lesson.name });
  return { name, url: playUrl(withQuiz(next.puzzle, opened)) };
}

/** The facts of a step. */
export function lessonFacts(viewer: Viewer, step: LessonStep, opened: Puzzle): LessonFacts {
  const { lesson, plan, arrows, stripes, weights, proof } = step;
  return {
    plan,
    arrows,
    stripes,
    weights,
    steps: lesson.steps.map((each) => ({
      url: playUrl(withQuiz(each.puzzle, opened)),
      isCurrent: each === step,
    })),
    text: viewer.say(step.text),
    overview: step.overview ? planPicture(viewer, step) : undefined,
    proofUrl: proof && whyUrl(proof, []),
    isGuided: !step.alone,
  };
}
