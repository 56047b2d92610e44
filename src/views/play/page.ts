/**
 * The whole play page: the live part, and the ways to other puzzles below it.
 * @module
 */
import { addressOf, LEVELS, type Puzzle } from '../../engine/core/puzzle';
import { gameOf } from '../../engine/games';
import { withVacancy } from '../../engine/games/pegs/board/board';
import { figureOf } from '../../engine/games/pegs/board/figures';
import { BOARDS, ENGLISH, ENGLISH_CENTRE } from '../../engine/games/pegs/board/named';
import { pegPuzzle, vacancyOf } from '../../engine/games/pegs/puzzle';
import { CONFIGS, tilePuzzle } from '../../engine/games/tiles/puzzle';
import { nameBoard } from '../../engine/names';
import { listingOf } from '../../engine/packs/packs';
import type { Play } from '../../engine/play/play';
import { FIRST_LESSON_URL } from '../learn/step';
import { packUrl } from '../library/links';
import { editorUrl, generatedUrl, pageUrl, playUrl } from '../links';
import { puzzleName, titleOf } from '../parts/heading';
import { template, type Page, type Viewer } from '../viewer';
import { liveHtml, type Link, type Surroundings } from './live';
import { triesHtml } from './tries';

/** More targets than this are thinned out evenly. */
const MAX_TARGETS = 48;

interface PlayView {
  title: string;
  game: string;
  live: string;
  tries: string;
  /** A newcomer's first lesson. */
  lessonUrl?: string;
  current: string;
  links: Link[];
  targets: Link[];
  others: Link[];
  levels: Link[];
  freshUrl: string;
  freshAddress: string;
}

const render = template<PlayView>('play/page');

/** From the central game or a classic figure to its classic goal, and back. */
function otherGoal({ t }: Viewer, puzzle: Puzzle): Link[] {
  if (puzzle.game !== 'pegs' || puzzle.board.id !== ENGLISH.id) return [];
  const { board, start, finish } = puzzle;
  if (vacancyOf(start) !== ENGLISH_CENTRE && !figureOf(board, start)) return [];
  const url = playUrl(pegPuzzle(board, start, finish ? undefined : [ENGLISH_CENTRE]));
  return [{ name: t(finish ? 'more.finishAnywhere' : 'more.finishInCentre'), url }];
}

function targetLinks(puzzle: Puzzle, finals: readonly number[] = []): Link[] {
  const every = Math.ceil(finals.length / MAX_TARGETS);
  return finals
    .filter((_, at) => at % every === 0)
    .map((value) => ({ name: `${value}`, url: playUrl(tilePuzzle(puzzle.start, value)) }));
}

function otherStarts(viewer: Viewer, { game }: Puzzle): Link[] {
  if (game === 'tiles') {
    const grids = CONFIGS.map(({ grid }) => tilePuzzle(grid));
    return grids.map((grid) => ({ name: puzzleName(viewer, grid), url: playUrl(grid) }));
  }
  return BOARDS.map(({ board, empty }) => ({
    name: viewer.say(nameBoard(board)),
    url: playUrl(pegPuzzle(board, withVacancy(board, empty))),
  }));
}

/** The play page. The home page keeps the game's own title, and greets a newcomer. */
export function playPage(viewer: Viewer, play: Play, around: Surroundings, isHome: boolean): Page {
  const { t } = viewer;
  const { puzzle } = play;
  const title = isHome ? t('title.pegs') : titleOf(viewer, puzzle);
  const isNewcomer = isHome && !Object.keys(viewer.lastPlayed).length;
  const listing = listingOf(puzzle.key);
  const body = render(viewer, {
    title,
    game: puzzle.game,
    live: liveHtml(viewer, play, around),
    tries: triesHtml(viewer, play, around.stamp),
    lessonUrl: isNewcomer ? FIRST_LESSON_URL : undefined,
    current: playUrl(puzzle),
    links: [
      ...otherGoal(viewer, puzzle),
      { name: t('more.daily'), url: `/${puzzle.game}/daily` },
      ...(listing ? [{ name: t('more.pack'), url: packUrl(listing.pack) }] : []),
      { name: t('more.edit'), url: editorUrl(puzzle) },
    ],
    targets: targetLinks(puzzle, around.finals),
    others: otherStarts(viewer, puzzle),
    levels: LEVELS.map((level) => ({
      name: t(`level.${level}`),
      url: generatedUrl(puzzle, level),
    })),
    freshUrl: pageUrl(puzzle, 'new'),
    freshAddress: viewer.origin + viewer.url(pageUrl(puzzle, 'new')),
  });
  return {
    title,
    body,
    puzzle,
    section: around.lesson ? 'learn' : puzzle.game,
    // There is no end of puzzles, so only the listed ones are for search engines.
    canonical: isHome ? '/' : listing && `/${addressOf(listing.puzzle)}`,
    description: isHome ? undefined : viewer.say(gameOf(puzzle).instruction(puzzle), puzzle),
    files: [...(around.lesson ? ['learn.css'] : []), ...(puzzle.daily ? ['library.css'] : [])],
  };
}
