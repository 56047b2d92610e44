/**
 * A player's level in one game: the level, how it has moved, and a near goal.
 * @module
 */
import { DAY_MS } from '../../engine/core/dates';
import { GRADES } from '../../engine/core/puzzle';
import type { GameName } from '../../engine/games/names';
import { levelAt, type Standing } from '../../engine/next/rating';
import { template, type Viewer } from '../viewer';
import { nextUrl } from './links';

const render = template<{
  game: GameName;
  level: number;
  /** The way made towards the next level, in per cent. */
  progress: number;
  goal: string;
  movement: string | undefined;
  /** The points of the graph's line, in a box of 100 by 30. */
  points: string | undefined;
  button: { url: string; isMain: boolean } | undefined;
}>('next/level');

/** How many first tries the graph shows. */
const GRAPH_TRIES = 30;
const WEEK_MS = 7 * DAY_MS;

function graphPoints({ history }: Standing): string | undefined {
  const ratings = [GRADES.min, ...history.map(({ rating }) => rating)].slice(-GRAPH_TRIES - 1);
  if (ratings.length < 3) return undefined;
  const lowest = Math.min(...ratings);
  const span = Math.max(1, Math.max(...ratings) - lowest);
  const x = (at: number): string => (2 + (96 * at) / (ratings.length - 1)).toFixed(1);
  const y = (rating: number): string => (28 - (26 * (rating - lowest)) / span).toFixed(1);
  return ratings.map((rating, at) => `${x(at)},${y(rating)}`).join(' ');
}

function movementOf({ t, now }: Viewer, standing: Standing): string | undefined {
  if (!standing.history.length) return undefined;
  const before = levelAt(standing, now - WEEK_MS);
  if (before === standing.level) return t('next.steady');
  return t(before < standing.level ? 'next.up' : 'next.down', { level: before });
}

/** The near goal, such as "One more win to reach level 4." */
export function goalOf({ t }: Viewer, { level, history, winsToNext }: Standing): string {
  if (!history.length) return t('next.unrated');
  return winsToNext ? t('next.goal', { count: winsToNext, level: level + 1 }) : t('next.top');
}

/** The card of a level. `button` adds one that leads to the next puzzle, as the page's main button or a plain one. */
export function levelHtml(
  viewer: Viewer,
  game: GameName,
  standing: Standing,
  button?: 'main' | 'plain',
): string {
  return render(viewer, {
    game,
    level: standing.level,
    progress: Math.floor(100 * (standing.rating - standing.level)),
    goal: goalOf(viewer, standing),
    movement: movementOf(viewer, standing),
    points: graphPoints(standing),
    button: button && { url: nextUrl(game), isMain: button === 'main' },
  });
}
