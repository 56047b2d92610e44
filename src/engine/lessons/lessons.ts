/**
 * The lessons: their steps, and how far a player has come.
 * @module
 */
import * as v from 'valibot';
import data from '../../../data/lessons.json';
import { puzzleAt } from '../address';
import { parseNumbered } from '../core/line';
import type { Message } from '../core/message';
import { labelled, type Puzzle } from '../core/puzzle';
import type { Score } from '../core/score';
import type { GameName } from '../games/names';
import type { Progress } from '../progress';
import { type LessonPlan, planOf } from './plan';

const Cell = v.pipe(v.number(), v.integer(), v.minValue(1));

const Address = v.pipe(
  v.string(),
  v.transform(puzzleAt),
  v.custom<Puzzle>(Boolean, 'Not the address of a puzzle'),
);

const Moves = v.pipe(v.string(), v.regex(/^\d+-\d+( \d+-\d+)*$/), v.transform(parseNumbered));

const StepData = v.strictObject({
  puzzle: Address,
  plan: v.optional(
    v.array(
      v.strictObject({
        moves: Moves,
        helper: v.optional(Cell),
        outline: v.optional(v.array(Cell)),
      }),
    ),
  ),
  overview: v.optional(v.boolean()),
  alone: v.optional(v.boolean()),
  arrows: v.optional(v.picklist(['all', 'first'])),
  stripes: v.optional(v.picklist([1, 2])),
  weights: v.optional(v.array(v.pipe(v.number(), v.integer()))),
  proof: v.optional(Address),
});

const LessonData = v.strictObject({
  id: v.pipe(v.string(), v.regex(/^[a-z]+$/)),
  steps: v.pipe(v.array(StepData), v.minLength(2)),
});

/** One small puzzle of a lesson. The puzzle is labelled with the step's id. */
export interface LessonStep extends LessonPlan {
  /** The lesson's id and the step's number: `six-2`. */
  id: string;
  lesson: Lesson;
  text: Message;
  /** It shows one picture of its whole plan. */
  overview?: boolean;
  /** It gives no guidance, so a win earns stars as in any game. */
  alone?: boolean;
  /** An earlier step of its lesson has the same puzzle. */
  isRepeat: boolean;
}

/** A few steps on one idea. */
export interface Lesson {
  id: string;
  game: GameName;
  name: Message;
  steps: LessonStep[];
}

function lessonOf({ id, steps }: v.InferOutput<typeof LessonData>): Lesson {
  const name = { kind: `lesson.${id}` } as Message;
  const lesson: Lesson = { id, name, game: steps[0].puzzle.game, steps: [] };
  lesson.steps = steps.map(({ puzzle, plan, ...shown }, index) => {
    const first = steps.findIndex((each) => each.puzzle.key === puzzle.key);
    return {
      ...shown,
      id: `${id}-${index + 1}`,
      lesson,
      puzzle: labelled(puzzle, 'lesson', `${id}-${index + 1}`),
      text: { kind: `step.${id}-${index + 1}` } as Message,
      plan: planOf(puzzle, plan ?? steps[first].plan ?? []),
      isRepeat: first < index,
    };
  });
  return lesson;
}

/** Every lesson, in the order in which they are taken. */
export const LESSONS: readonly Lesson[] = v.parse(v.array(LessonData), data).map(lessonOf);

/** The steps of all the lessons, in order. */
export const LESSON_STEPS: readonly LessonStep[] = LESSONS.flatMap(({ steps }) => steps);

/** The steps of one game's lessons, in order. */
export function stepsOf(game: GameName): LessonStep[] {
  return LESSON_STEPS.filter(({ lesson }) => lesson.game === game);
}

/** The step to take next in a game. It follows the furthest lesson begun, so that a player is not sent back to one they skipped. */
export function nextStepOf(game: GameName, done: ReadonlySet<LessonStep>): LessonStep | undefined {
  const steps = stepsOf(game);
  const furthest = steps
    .map((step) => done.has(step) && step === step.lesson.steps[0])
    .lastIndexOf(true);
  return [...steps.slice(furthest + 1), ...steps].find((step) => !done.has(step));
}

/** The step that a puzzle is labelled as, if it really is that step's puzzle. */
export function lessonStepOf({ lesson, key }: Puzzle): LessonStep | undefined {
  return lesson
    ? LESSON_STEPS.find(({ id, puzzle }) => id === lesson && puzzle.key === key)
    : undefined;
}

/** Whether a puzzle is opened as a step that gives guidance. */
export function isGuided(puzzle: Puzzle): boolean {
  const step = lessonStepOf(puzzle);
  return !!step && !step.alone;
}

/** The key of a puzzle's result. A guided step has its own, so it scores nothing in a pack: `KEY&lesson=six-2`. */
export function resultKeyOf(puzzle: Puzzle): string {
  return isGuided(puzzle) ? `${puzzle.key}&lesson=${puzzle.lesson}` : puzzle.key;
}

/**
 * Whether the best score on a step's puzzle also completes the step. If an earlier step has the
 * same puzzle, the win must be unaided or made in this step.
 */
function coversStep({ id, isRepeat }: LessonStep, best?: Score): boolean {
  return !!best?.won && (!isRepeat || !best.helped || !!best.lessons?.includes(id));
}

/** The steps that the player has done. */
export async function stepsDone(progress: Progress): Promise<Set<LessonStep>> {
  const plain = LESSON_STEPS.map(({ puzzle }) => ({ puzzle: { ...puzzle, lesson: undefined } }));
  const results = await progress.results.of([...LESSON_STEPS, ...plain]);
  const isDone = (step: LessonStep): boolean =>
    (!step.alone && !!results.get(resultKeyOf(step.puzzle))?.won) ||
    coversStep(step, results.get(step.puzzle.key));
  return new Set(LESSON_STEPS.filter(isDone));
}

/** How many lessons have all of their steps done. */
export async function countLessons(progress: Progress): Promise<{ done: number; total: number }> {
  const done = await stepsDone(progress);
  const whole = LESSONS.filter(({ steps }) => steps.every((step) => done.has(step)));
  return { done: whole.length, total: LESSONS.length };
}
