/**
 * The tile puzzle as a {@link GameView}.
 * @module
 */
import type { Analysis } from '../../../engine/core/analysis';
import { occupiedCells, type Position } from '../../../engine/core/rules';
import { either, type Message } from '../../../engine/core/message';
import type { Score } from '../../../engine/core/score';
import { tiles } from '../../../engine/games/tiles/game';
import { DIRECTIONS, neighbour, SQUARES, calculationOf } from '../../../engine/games/tiles/grid';
import { CONFIGS, tilePuzzle, type TilePuzzle } from '../../../engine/games/tiles/puzzle';
import { POINTS } from '../../../engine/games/tiles/rules';
import { positionOf, type Play } from '../../../engine/play/play';
import type { CellLabel, DiagramView } from '../../board/diagram';
import { layoutOf, type Frame } from '../../board/frame';
import type { CellFace, GameView, PlayExtras } from '../../game-view';
import { shortCalculation } from '../../language/numbers';
import { playUrl, type Link } from '../../links';
import { template, type Viewer } from '../../viewer';
import { tileSheet } from './sheet';
import { inEnglish } from './typed';

/** The coach sums up more final values than this by their range. */
const MAX_LISTED_FINALS = 12;

/** The play page thins out more targets than this evenly. */
const MAX_TARGET_LINKS = 48;

const TRAY: Frame = { ...layoutOf(POINTS, 0.62), outline: 'M.22 .22h2.8v2.8h-2.8Z', rim: 0.22 };

const renderHelp = template<{ picture: DiagramView }>('games/tiles/help');
const renderRules = template<object>('games/tiles/printed-rules');
const renderTargets = template<{ links: Link[]; current: string }>('games/tiles/targets');
const renderOwnGrid = template<{ grid: string }>('games/tiles/own-grid');
const renderDirections = template<{
  posting: string;
  directions: { name: string; sign: string; calculation: string | undefined }[];
}>('games/tiles/directions');

function cell({ t }: Viewer, _: TilePuzzle, square: number, value: number): CellFace {
  const label = t('cell.square', { place: t(`square.${SQUARES[square - 1]}`), value: `${value}` });
  if (!value) return { state: 'empty', text: '', label };
  const digits = `${value}`;
  return {
    state: 'tile',
    // A long value breaks before its last six digits.
    text: digits.replace(/(?<=\d{3})(?=\d{6}$)/, '<wbr>'),
    label,
    className: value > 999 ? `digits${Math.min(Math.ceil(digits.length / 2) * 2, 8)}` : undefined,
    attributes: ` data-value="${value}"`,
  };
}

function thumbnailLabels(position: Position): CellLabel[] {
  return occupiedCells(position).map((cell) => {
    const text = `${position[cell - 1]}`;
    return { cell, text: text.length > 3 ? `${text[0]}…` : text };
  });
}

function directionButtons(viewer: Viewer, play: Play, posting: string): string {
  const position = positionOf(play);
  const from = play.screen.selected;
  const directions = DIRECTIONS.map((direction) => {
    const move = { from, to: neighbour(from, direction) };
    const isLegal = play.puzzle.rules.apply(position, move).ok;
    const calculation = isLegal ? shortCalculation(calculationOf(position, move)) : undefined;
    return { name: direction.name, sign: direction.sign, calculation };
  });
  return renderDirections(viewer, { posting, directions });
}

function startWarning({ target }: TilePuzzle, { finals }: Analysis): Message | undefined {
  if (!finals) return undefined;
  if (!finals.length) return { kind: 'tiles.hopeless' };
  return target && !finals.includes(target)
    ? { kind: 'tiles.hopelessTarget', target: `${target}` }
    : undefined;
}

/** The grids that have names, each as a link that `urlOf` gives. */
export function namedGridLinks(viewer: Viewer, urlOf: (puzzle: TilePuzzle) => string): Link[] {
  return CONFIGS.map(({ grid }) => tilePuzzle(grid)).map((puzzle) => ({
    name: viewer.say(tiles.name(puzzle)),
    url: urlOf(puzzle),
  }));
}

function extras(viewer: Viewer, puzzle: TilePuzzle, start?: Analysis): PlayExtras {
  const finals = start?.finals ?? [];
  const every = Math.ceil(finals.length / MAX_TARGET_LINKS);
  const links = finals
    .filter((_, index) => index % every === 0)
    .map((value) => ({ name: `${value}`, url: playUrl(tilePuzzle(puzzle.start, value)) }));
  return {
    otherStarts: namedGridLinks(viewer, playUrl),
    belowGame: renderRules(viewer, {}),
    beforeLists: renderTargets(viewer, { links, current: playUrl(puzzle) }),
    afterLists: renderOwnGrid(viewer, { grid: '' }),
  };
}

function describeFinals({ t }: Viewer, { finals = [] }: Analysis): string | undefined {
  const values = finals.map(String);
  if (!values.length) return undefined;
  if (values.length <= MAX_LISTED_FINALS) return t('verdict.finals', { values: either(values) });
  return t('verdict.manyFinals', { count: values.length, least: values[0], most: values.at(-1) });
}

/** The editor, opened on a puzzle. */
export function tileEditorUrlOf(puzzle: TilePuzzle): string {
  return puzzle.key.replace('tiles', '/tiles/edit');
}

function correctionForm(viewer: Viewer, query: URLSearchParams): string {
  const grid = query.get('grid');
  return grid === null ? '' : renderOwnGrid(viewer, { grid });
}

function describeResult({ t }: Viewer, { won, helped }: Score): string {
  if (!won) return t('library.notWon');
  return t(helped ? 'library.wonHelped' : 'library.won');
}

/** The tile game's view. */
export const tileView: GameView<TilePuzzle> = {
  frame: () => TRAY,
  boardHooks: ({ target }) => ({ 'target-value': target }),
  cell,
  thumbnailLabels,

  controls: directionButtons,
  translateMoves: inEnglish,
  startWarning,
  extras,
  verdictNote: describeFinals,
  editorUrl: tileEditorUrlOf,
  replayStep: 'replay.slide',
  correctionForm,

  describeWin: ({ t }, { helped, tookBack }) =>
    t(helped ? 'ending.helped' : tookBack ? 'ending.tookBack' : 'ending.clean'),
  describeBest: (viewer, _, best) => describeResult(viewer, best),
  describeDaily: describeResult,
  cardNote: ({ t }, { target }) =>
    target ? t('library.target', { target: `${target}` }) : undefined,

  sheet: tileSheet,
  help: (viewer, picture) => renderHelp(viewer, { picture }),
};
