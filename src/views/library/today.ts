/**
 * The player's home: what to do next, and today's daily puzzles.
 *
 * @module
 */
import type { Daily } from '../../engine/core/solver';
import { nextDayIn } from '../../engine/core/zones';
import { hasDay } from '../../engine/library/daily/streak';
import { dailyLevel } from '../../engine/library/daily/week';
import { GAME_NAMES, type GameName } from '../../engine/games/names';
import type { Progress } from '../../engine/progress';
import type { DiagramView } from '../board/diagram';
import type { Link } from '../links';
import { goalText } from '../parts/heading';
import { joinNotes, type Page, template, type Viewer } from '../viewer';
import { pictureOf } from './cards';
import { saveStreakLink, streakText } from './save-streak';
import { shareText } from './share-text';
import { type Prospects, type Suggestion, suggestionsOf } from './suggestions';

/** The data of `library/daily-card`. */
export interface DailyCard {
  game: GameName;
  picture: DiagramView | undefined;
  /** How hard it is, and its goal if that is not the usual one. */
  about: string;
  streak: string;
  won: boolean;
}

const render = template<{
  cards: (DailyCard & { result: string | undefined; saveStreak: Link | undefined })[];
  suggestions: Suggestion[];
  date: string;
  nextDay: number;
  /** The HTML of the tables of the player's groups of friends. */
  friends: string;
}>('library/today');

/** A card for each game. `dailies` is in the order of the games, and one that is missing has no picture. */
export function dailyCards(
  viewer: Viewer,
  progress: Progress,
  dailies: readonly (Daily | undefined)[],
): Promise<DailyCard[]> {
  const { today } = viewer;
  return Promise.all(
    GAME_NAMES.map(async (game, index) => {
      const runs = await progress.streaks.runs(game);
      const daily = dailies[index];
      return {
        game,
        picture: daily && pictureOf(daily.puzzle),
        about: joinNotes(
          viewer.t(`level.${dailyLevel(today)}`),
          daily && goalText(viewer, daily.puzzle),
        ),
        streak: streakText(viewer, runs),
        won: hasDay(runs, today),
      };
    }),
  );
}

/** `/today`: the suggestions, and each game's daily puzzle, with its streak and the result to share. */
export async function todayPage(
  viewer: Viewer,
  progress: Progress,
  dailies: readonly (Daily | undefined)[],
  prospects: Prospects,
  friends: string,
): Promise<Page> {
  const cards = await Promise.all(
    (await dailyCards(viewer, progress, dailies)).map(async (card, index) => {
      const daily = card.won ? dailies[index] : undefined;
      const best = daily && (await progress.results.ofDaily(daily.puzzle, viewer.today));
      const runs = await progress.streaks.runs(card.game);
      return {
        ...card,
        saveStreak: saveStreakLink(viewer, card.game, runs),
        result: daily && shareText(viewer, daily, viewer.today, best, runs),
      };
    }),
  );
  return {
    title: viewer.t('library.today'),
    description: viewer.t('help.daily'),
    body: render(viewer, {
      suggestions: suggestionsOf(viewer, prospects),
      date: viewer.say({ kind: 'date', date: viewer.today }),
      cards,
      nextDay: nextDayIn(viewer.zone, viewer.now),
      friends,
    }),
    section: 'today',
    showsProgress: true,
    // A page with friends' names is not for search engines.
    canonical: friends ? undefined : '/today',
    files: ['library.css', 'daily.js', ...(friends ? ['groups.css', 'work.css'] : [])],
  };
}
