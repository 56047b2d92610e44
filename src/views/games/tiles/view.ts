/**
 * The tile puzzle as a {@link GameView}.
 * @module
 */
import { withQuiz } from '../../../engine/address';
import type { Analysis } from '../../../engine/core/analysis';
import { either, type Message } from '../../../engine/core/message';
import type { Puzzle } from '../../../engine/core/puzzle';
import { tiles } from '../../../engine/games/tiles/backend';
import { CONFIGS, tilePuzzle, type TilePuzzle } from '../../../engine/games/tiles/puzzle';
import { stepsOf } from '../../../engine/lessons/lessons';
import { asksResults } from '../../../engine/play/quiz';
import type { DiagramView } from '../../board/diagram';
import type { GameView, PlayExtras } from '../../game-view';
import { packUrl } from '../../library/links';
import { type Link, playUrl } from '../../links';
import { template, type Viewer } from '../../viewer';
import { tileLiveView } from './live';
import { tilePicture } from './picture';
import { tileSheet } from './sheet';

/** The coach sums up more final values than this by their range. */
const MAX_LISTED_FINALS = 12;

/** The play page thins out more targets than this evenly. */
const MAX_TARGET_LINKS = 48;

const renderHelp = template<{ picture: DiagramView }>('games/tiles/help');
const renderRules = template<object>('games/tiles/printed-rules');
const renderTargets = template<{ links: Link[]; current: string }>('games/tiles/targets');
const renderOwnGrid = template<{ grid: string; sums: boolean }>('games/tiles/own-grid');

function startWarning({ target }: TilePuzzle, { finals }: Analysis): Message | undefined {
  if (!finals) return undefined;
  if (!finals.length) return { kind: 'tiles.hopeless' };
  return target && !finals.includes(target)
    ? { kind: 'tiles.hopelessTarget', target: `${target}` }
    : undefined;
}

/** The grids that have names, each as a link that `urlOf` gives. They keep the `sums=ask` of `source`. */
export function namedGridLinks(
  viewer: Viewer,
  urlOf: (puzzle: Puzzle) => string,
  source: { sums?: string },
): Link[] {
  return CONFIGS.map(({ grid }) => tilePuzzle(grid)).map((puzzle) => ({
    name: viewer.say(tiles.name(puzzle)),
    url: urlOf(withQuiz(puzzle, source)),
  }));
}

function extras(viewer: Viewer, puzzle: TilePuzzle, start?: Analysis): PlayExtras {
  // The final values would answer the last sum.
  const finals = (!asksResults(puzzle, viewer.preferences) && start?.finals) || [];
  const every = Math.ceil(finals.length / MAX_TARGET_LINKS);
  const links = finals
    .filter((_, index) => index % every === 0)
    .map((value) => ({ name: `${value}`, url: playUrl(tilePuzzle(puzzle.start, value)) }));
  const firstLesson = { name: viewer.t('learn.start'), url: playUrl(stepsOf('tiles')[0].puzzle) };
  const smallGrids = { name: viewer.t('pack.small-grids'), url: packUrl({ id: 'small-grids' }) };
  return {
    onHome: smallGrids,
    links: [firstLesson, smallGrids],
    otherStarts: namedGridLinks(viewer, playUrl, puzzle),
    belowGame: renderRules(viewer, {}),
    afterLists:
      renderTargets(viewer, { links, current: playUrl(puzzle) }) +
      renderOwnGrid(viewer, { grid: '', sums: !!puzzle.sums }),
  };
}

function describeFinals({ t }: Viewer, { finals = [] }: Analysis): string | undefined {
  const values = finals.map(String);
  if (!values.length) return undefined;
  if (values.length <= MAX_LISTED_FINALS) return t('verdict.finals', { values: either(values) });
  return t('verdict.manyFinals', { count: values.length, least: values[0], most: values.at(-1) });
}

/** The editor, opened on a puzzle. */
export function tileEditorUrlOf(puzzle: Puzzle): string {
  return puzzle.key.replace('tiles', '/tiles/edit') + (puzzle.sums ? '&sums=ask' : '');
}

function correctionForm(viewer: Viewer, query: URLSearchParams): string {
  const grid = query.get('grid');
  return grid === null ? '' : renderOwnGrid(viewer, { grid, sums: query.get('sums') === 'ask' });
}

/** The tile game's view. */
export const tileView: GameView<TilePuzzle> = {
  ...tileLiveView,
  inBrowser: {
    templates: ['games/tiles/directions', 'games/tiles/answer', 'games/tiles/sum-picture'],
    messages: [
      'tiles',
      'square',
      'place',
      'direction',
      'way',
      'operation',
      'sums',
      'library.won',
      'library.wonHelped',
    ],
  },
  startWarning,
  extras,
  verdictNote: describeFinals,
  editorUrl: tileEditorUrlOf,
  replayStep: 'replay.slide',
  correctionForm,

  describeBest: (viewer, _, best) =>
    best.won ? tileLiveView.describeDaily(viewer, best) : viewer.t('library.notWon'),
  cardNote: ({ t }, { target }) =>
    target ? t('library.target', { target: `${target}` }) : undefined,

  sheet: tileSheet,
  picture: tilePicture,
  help: (viewer, picture) => renderHelp(viewer, { picture }),
};
