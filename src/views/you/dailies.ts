/**
 * The figures about daily puzzles on the player's own page.
 *
 * @module
 */
import {
  bestStreak,
  countDays,
  latestDates,
  MAX_TRIES_APART,
  spreadOf,
} from '../../engine/library/daily/statistics';
import { GAME_NAMES, type GameName } from '../../engine/games/names';
import type { Progress } from '../../engine/progress';
import { template, type Viewer } from '../viewer';

/** The spread covers only this many days, so that a long history does not slow the page. */
const SPREAD_DAYS = 50;

interface GameFigures {
  game: GameName;
  bestStreak: number;
  daysPlayed: number;
  /** Empty if no win has its tries recorded. */
  bars: { label: string; count: number }[];
  longestBar: number;
}

const render = template<{ games: GameFigures[]; spreadDays: number }>('you/dailies');

async function figuresOf(
  { t, today }: Viewer,
  { streaks, results }: Progress,
  game: GameName,
): Promise<GameFigures> {
  const played = await streaks.playedDays(game);
  const scores = await results.ofDays(game, latestDates(played, today, SPREAD_DAYS));
  const wins = scores.flatMap(({ firstWin }) => firstWin ?? []);
  const { byTry, helped } = spreadOf(wins);
  const bars = [
    ...byTry.map((count, index) => ({
      label: t('effort.try', {
        number: index + 1 < MAX_TRIES_APART ? `${index + 1}` : `${MAX_TRIES_APART}+`,
      }),
      count,
    })),
    { label: t('ending.helped'), count: helped },
  ];
  return {
    game,
    bestStreak: bestStreak(await streaks.runs(game), today),
    daysPlayed: countDays(played, today),
    bars: wins.length ? bars : [],
    longestBar: Math.max(...byTry, helped),
  };
}

/** The section with each game's best streak, days played and wins by try. */
export async function dailyFiguresHtml(viewer: Viewer, progress: Progress): Promise<string> {
  const games = await Promise.all(GAME_NAMES.map((game) => figuresOf(viewer, progress, game)));
  return render(viewer, { games, spreadDays: SPREAD_DAYS });
}
