/**
 * The form with which a teacher sets work, and the page that shows what will be set.
 *
 * @module
 */
import type { Message } from '../../engine/core/message';
import { type Level, LEVELS, type Puzzle } from '../../engine/core/puzzle';
import { GAME_NAMES, type GameName } from '../../engine/games/names';
import { LESSONS } from '../../engine/lessons/lessons';
import { PACKS } from '../../engine/library/packs/packs';
import { namePack } from '../../engine/names';
import { packUrl } from '../library/links';
import { type Link, playUrl } from '../links';
import { nextUrl } from '../next/links';
import { type LongPage, SLOT } from '../slots';
import { joinNotes, template, type Viewer } from '../viewer';
import { groupsLayout, linkToGroup, noticeView, type NoticeView } from './page';
import { cardsHtml, type OwnPuzzles, ownPuzzlesHtml } from './tasks';
import type { ShownGroup, ShownMember } from './types';

/** The most characters in an assignment's title. */
export const MAX_TITLE_LENGTH = 100;

/** How many puzzles a pupil gets at their own level. */
export const OWN_LEVEL_COUNT = 10;

/** The fields of the form that sets work. */
export interface TypedWork {
  /** The address that was chosen from the list, and those that were pasted. */
  work: string;
  puzzles: string;
  title: string;
  due: string;
  sums: string;
  /** Seeds the generated puzzles, so that the preview shows those that will be set, and new work gets new ones. */
  draw: string;
  /** The pupils to choose from, and the ids of those who are ticked. */
  pupils: ShownMember[];
  ticked: string[];
}

/** What a form asks for, and the title that it gets if the teacher gives none. */
export interface Work {
  title: string;
  puzzles: Puzzle[];
  /** The games in which each pupil also gets puzzles at their own level. */
  ownLevel: { game: GameName; sums?: string }[];
}

interface Choices {
  name: string;
  options: Link[];
}

const renderForm = template<Link & { typed: TypedWork; choices: Choices[] }>('groups/work-form');
const renderPreview = template<{
  groups: (Link & { isClass: boolean; previewUrl: string })[];
  typed: TypedWork;
  notice: NoticeView;
  /** The form again, if what it asked for was refused. */
  retry: string;
  title: string | undefined;
  about: string;
  cards: string;
}>('groups/set');

/** What a worksheet is called as work. */
export function sheetTitle({ t }: Viewer, game: GameName, level: Level): string {
  return joinNotes(t(`sheet.title.${game}`), t(`level.${level}`));
}

/** What puzzles at each pupil's own level are called as work. */
export function ownLevelTitle({ t }: Viewer, game: GameName): string {
  return joinNotes(t(`nav.${game}`), t('work.ownLevel'));
}

/** All that can be chosen from the list, each by its address. */
function choicesOf(viewer: Viewer): Choices[] {
  const { t, say } = viewer;
  return [
    {
      name: t('groups.pupils'),
      options: GAME_NAMES.map((game) => ({
        name: ownLevelTitle(viewer, game),
        url: nextUrl(game),
      })),
    },
    {
      name: t('work.sheets'),
      options: GAME_NAMES.flatMap((game) =>
        LEVELS.map((level) => ({
          name: sheetTitle(viewer, game, level),
          url: `/${game}/sheet?level=${level}`,
        })),
      ),
    },
    {
      name: t('work.lessons'),
      options: LESSONS.map(({ name, steps }) => ({
        name: say(name),
        url: playUrl(steps[0].puzzle),
      })),
    },
    ...GAME_NAMES.map((game) => ({
      name: t(`library.packs.${game}`),
      options: PACKS.filter((pack) => pack.game === game).map((pack) => ({
        name: say(namePack(pack)),
        url: packUrl(pack),
      })),
    })),
  ];
}

/** The form that makes an assignment. */
export function workFormHtml(viewer: Viewer, group: ShownGroup, typed: TypedWork): string {
  return renderForm(viewer, { ...linkToGroup(group), typed, choices: choicesOf(viewer) });
}

/** Shows the puzzles that will be set, and asks in which of `groups`. Without `work`, it gives the `refusal`. */
export function previewPage(
  viewer: Viewer,
  groups: readonly ShownGroup[],
  typed: TypedWork,
  work?: Work & { own?: OwnPuzzles[] },
  refusal?: Message,
): LongPage {
  const { t } = viewer;
  const puzzles = work?.puzzles ?? [];
  const canRetry = !work && groups.length === 1 && groups[0].value.kind === 'class';
  const body = renderPreview(viewer, {
    groups: groups.map((group) => ({
      ...linkToGroup(group),
      isClass: group.value.kind === 'class',
      previewUrl: `/groups/set?group=${group.id}&puzzles=${encodeURIComponent(typed.puzzles)}`,
    })),
    typed,
    notice: noticeView(viewer, refusal),
    retry: canRetry ? workFormHtml(viewer, groups[0], typed) : '',
    title: work?.title,
    about: t('work.count', {
      count: puzzles.length + OWN_LEVEL_COUNT * (work?.ownLevel.length ?? 0),
    }),
    cards: SLOT,
  });
  const cards = puzzles.map((puzzle) => ({ puzzle }));
  return {
    ...groupsLayout(t('groups.set'), body),
    parts: [work?.own ? ownPuzzlesHtml(viewer, work.own) : cardsHtml(viewer, cards)],
  };
}
