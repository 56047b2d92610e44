/**
 * The page that lists the lessons.
 * @module
 */
import { GAME_NAMES } from '../../engine/games/names';
import { LESSON_STEPS, LESSONS, type Lesson, type LessonStep } from '../../engine/lessons/lessons';
import type { DiagramView } from '../board/diagram';
import { thumbnailView } from '../board/thumbnail';
import { playUrl, type Link } from '../links';
import { template, type Page, type Viewer } from '../viewer';

interface Card {
  id: string;
  name: string;
  /** Its first step that is not done, or else its first. */
  url: string;
  thumbnail: DiagramView;
  steps: { url: string; done: boolean }[];
  isNext: boolean;
}

interface ListData {
  done: number;
  total: number;
  onward: Link;
  groups: { title: string; cards: Card[] }[];
}

const render = template<ListData>('lessons/page');

/** A goal of many holes would crowd a thumbnail. */
function hasSimpleGoal({ puzzle }: LessonStep): boolean {
  return puzzle.rules.goalCells.length <= 1;
}

function onwardOf(viewer: Viewer, next?: LessonStep): ListData['onward'] {
  if (!next) return { name: viewer.t('learn.finished'), url: '/puzzles' };
  const name =
    next === LESSON_STEPS[0]
      ? viewer.t('learn.start')
      : viewer.t('learn.continue', { name: next.lesson.name });
  return { name, url: playUrl(next.puzzle) };
}

/** `/learn`, for a player who has done these steps. */
export function lessonsPage(viewer: Viewer, done: ReadonlySet<LessonStep>): Page {
  const isOpen = (step: LessonStep): boolean => !done.has(step);
  // The next step follows the furthest lesson begun, so a player is not sent back to one they skipped.
  const furthest = LESSON_STEPS.findLastIndex(
    (step) => done.has(step) && step === step.lesson.steps[0],
  );
  const next = LESSON_STEPS.slice(furthest + 1).find(isOpen) ?? LESSON_STEPS.find(isOpen);
  const cardOf = ({ id, name, steps }: Lesson): Card => ({
    id,
    name: viewer.say(name),
    url: playUrl((steps.find(isOpen) ?? steps[0]).puzzle),
    thumbnail: thumbnailView((steps.find(hasSimpleGoal) ?? steps[0]).puzzle),
    steps: steps.map((step) => ({ url: playUrl(step.puzzle), done: done.has(step) })),
    isNext: id === next?.lesson.id,
  });
  return {
    title: viewer.t('learn.title'),
    description: viewer.t('learn.lead'),
    section: 'learn',
    showsProgress: true,
    canonical: '/learn',
    files: ['learn.css'],
    body: render(viewer, {
      done: LESSONS.filter(({ steps }) => !steps.some(isOpen)).length,
      total: LESSONS.length,
      onward: onwardOf(viewer, next),
      groups: GAME_NAMES.map((game) => ({
        title: viewer.t(`learn.${game}`),
        cards: LESSONS.filter((lesson) => lesson.game === game).map(cardOf),
      })).filter(({ cards }) => cards.length),
    }),
  };
}
