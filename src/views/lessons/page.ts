/**
 * The page that lists the lessons.
 * @module
 */
import { GAME_NAMES, type GameName } from '../../engine/games/names';
import {
  LESSONS,
  nextStepOf,
  stepsOf,
  type Lesson,
  type LessonStep,
} from '../../engine/lessons/lessons';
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
  /** The next step of each game that has one, the main one first. */
  onward: Link[];
  groups: { game: GameName; title: string; cards: Card[] }[];
}

const render = template<ListData>('lessons/page');

/** A goal of many holes would crowd a thumbnail. */
function hasSimpleGoal({ puzzle }: LessonStep): boolean {
  return puzzle.rules.goalCells.length <= 1;
}

function linkTo(viewer: Viewer, next: LessonStep): Link {
  const { game, name } = next.lesson;
  const isFirst = next === stepsOf(game)[0];
  return {
    name: isFirst ? viewer.t(`learn.start.${game}`) : viewer.t('learn.continue', { name }),
    url: playUrl(next.puzzle),
  };
}

/** `/learn`, for a player who has done these steps. */
export function lessonsPage(viewer: Viewer, done: ReadonlySet<LessonStep>): Page {
  const isOpen = (step: LessonStep): boolean => !done.has(step);
  const hasBegun = ({ lesson }: LessonStep): boolean => !stepsOf(lesson.game).every(isOpen);
  const nextSteps = GAME_NAMES.flatMap((game) => nextStepOf(game, done) ?? []).sort(
    (a, b) => +hasBegun(b) - +hasBegun(a),
  );
  const finished = { name: viewer.t('learn.finished'), url: '/puzzles' };
  const cardOf = ({ id, name, steps }: Lesson): Card => ({
    id,
    name: viewer.say(name),
    url: playUrl((steps.find(isOpen) ?? steps[0]).puzzle),
    thumbnail: thumbnailView((steps.find(hasSimpleGoal) ?? steps[0]).puzzle),
    steps: steps.map((step) => ({ url: playUrl(step.puzzle), done: done.has(step) })),
    isNext: nextSteps.some(({ lesson }) => lesson.id === id),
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
      onward: nextSteps.length ? nextSteps.map((next) => linkTo(viewer, next)) : [finished],
      groups: GAME_NAMES.map((game) => ({
        game,
        title: viewer.t(`learn.${game}`),
        cards: LESSONS.filter((lesson) => lesson.game === game).map(cardOf),
      })).filter(({ cards }) => cards.length),
    }),
  };
}
