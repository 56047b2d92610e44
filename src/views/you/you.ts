/**
 * The player's own page.
 * @module
 */
import type { Message } from '../../engine/core/message';
import { currentStreak } from '../../engine/library/daily/streak';
import { GAME_NAMES, type GameName } from '../../engine/games/names';
import { countLessons } from '../../engine/lessons/lessons';
import { countStars } from '../../engine/library/packs/stars';
import type { Standing } from '../../engine/next/rating';
import { HOLE_LABELS, THEMES } from '../../engine/play/preferences';
import type { Progress } from '../../engine/progress';
import { groupUrl } from '../groups/links';
import type { ShownGroup } from '../groups/types';
import { LANGUAGE_CODES, LANGUAGES } from '../language/languages';
import { levelHtml } from '../next/level';
import { type Page, template, type Viewer } from '../viewer';
import { dailyFiguresHtml } from './dailies';
import { currentZoneName, zoneOptions } from './zones';

/** What the page can say has just been done, each by the message `done.NAME`. */
export const NOTICES = [
  'saved',
  'joined',
  'left',
  'signedOut',
  'imported',
  'erased',
  'removed',
] as const;

/** One of {@link NOTICES}. */
export type Notice = (typeof NOTICES)[number];

/** What the page shows besides the player's results. */
export interface YouState {
  devices: number;
  /** Who can play on the device. A name is `''` for a player without one. */
  players: { name: string; label: string; tag: string; isCurrent: boolean }[];
  isGuest: boolean;
  /** A pupil's class. */
  ownClass: ShownGroup | undefined;
  /** `''` if the zone is the device's. */
  chosenZone: string;
  message: Message | undefined;
  isRefusal: boolean;
}

interface Statistic {
  label: string;
  value: number;
  /** The most that it can be, if it has a limit. */
  most: number | undefined;
  path: string;
}

interface Setting {
  name: string;
  label: string;
  chosen: string;
  options: { value: string; text: string }[];
}

interface YouView extends Pick<YouState, 'devices' | 'players' | 'isGuest'> {
  notice: { text: string | undefined; isRefusal: boolean };
  /** With the key of the invitation that "Next pupil" leads to. */
  ownClass: { name: string; url: string; key: string } | undefined;
  /** HTML: a card for the level in each game. */
  levels: string;
  statistics: Statistic[];
  dailyFigures: string;
  settings: Setting[];
  /** The settings as a query string, by which the server tells which of them were changed. */
  shown: string;
}

const render = template<YouView>('you/you');

/** A player's progress, with their level in each game. */
type RatedProgress = Progress & { ratings: { standing(game: GameName): Promise<Standing> } };

async function levelsHtml(viewer: Viewer, { ratings }: RatedProgress): Promise<string> {
  const [latest = GAME_NAMES[0]] = Object.keys(viewer.lastPlayed);
  const cards = GAME_NAMES.map(async (game) =>
    levelHtml(viewer, game, await ratings.standing(game), game === latest ? 'main' : 'plain'),
  );
  return (await Promise.all(cards)).join('');
}

async function statisticsOf({ t, today }: Viewer, progress: Progress): Promise<Statistic[]> {
  const stars = await countStars(progress);
  const lessons = await countLessons(progress);
  const statistics: Statistic[] = [
    { label: t('you.stars'), value: stars.earned, most: undefined, path: '/puzzles' },
    { label: t('you.lessons'), value: lessons.done, most: lessons.total, path: '/learn' },
  ];
  for (const game of GAME_NAMES) {
    const value = currentStreak(await progress.streaks.runs(game), today);
    const label = t(`you.streak.${game}`);
    statistics.push({ label, value, most: undefined, path: `/${game}/archive` });
  }
  return statistics;
}

async function settingsOf(
  { t, language, preferences }: Viewer,
  chosenZone: string,
): Promise<Setting[]> {
  const zone = currentZoneName(chosenZone);
  return [
    {
      name: 'lang',
      label: t('you.language'),
      chosen: language,
      options: LANGUAGE_CODES.map((value) => ({ value, text: LANGUAGES[value] })),
    },
    {
      name: 'theme',
      label: t('you.theme'),
      chosen: preferences.theme,
      options: THEMES.map((value) => ({ value, text: t(`you.theme.${value}`) })),
    },
    {
      name: 'labels',
      label: t('you.labels'),
      chosen: preferences.labels,
      options: HOLE_LABELS.map((value) => ({ value, text: t(`you.labels.${value}`) })),
    },
    {
      name: 'sound',
      label: t('you.sound'),
      chosen: preferences.sound ? 'on' : 'off',
      options: (['off', 'on'] as const).map((value) => ({ value, text: t(`you.sound.${value}`) })),
    },
    {
      name: 'sums',
      label: t('sums.start'),
      chosen: preferences.sums ? 'on' : 'off',
      options: (['off', 'on'] as const).map((value) => ({ value, text: t(`you.sums.${value}`) })),
    },
    {
      name: 'tz',
      label: t('you.zone'),
      chosen: zone,
      options: [
        { value: '', text: t('you.zone.automatic') },
        ...(await zoneOptions(language, zone)),
      ],
    },
  ];
}

/** A page under `/you`. */
export function youSubpage(title: string, body: string): Page {
  return { title, body, section: 'you', files: ['you.css', 'daily-figures.css', 'you.js'] };
}

/** `/you`. */
export async function youPage(
  viewer: Viewer,
  progress: RatedProgress,
  state: YouState,
): Promise<Page> {
  const { message, isRefusal, devices, isGuest, players, ownClass } = state;
  const settings = await settingsOf(viewer, state.chosenZone);
  const body = render(viewer, {
    notice: { text: message && viewer.say(message), isRefusal },
    devices,
    isGuest,
    // In the order of their names, so that each button stays in its place.
    players: players.toSorted(
      (a, b) => a.name.localeCompare(b.name, viewer.language) || a.label.localeCompare(b.label),
    ),
    ownClass: ownClass && {
      name: ownClass.value.name,
      url: groupUrl(ownClass.id),
      key: ownClass.value.invitation?.key ?? '',
    },
    levels: await levelsHtml(viewer, progress),
    statistics: await statisticsOf(viewer, progress),
    dailyFigures: await dailyFiguresHtml(viewer, progress),
    settings,
    shown: String(new URLSearchParams(settings.map(({ name, chosen }) => [name, chosen]))),
  });
  return { ...youSubpage(viewer.t('you.title'), body), showsProgress: !state.message };
}
