/**
 * Turns a position into the data of `parts/board`.
 * @module
 */
import type { Verdict } from '../../engine/core/analysis';
import { movesFrom, type Move, type Position } from '../../engine/core/game';
import type { Puzzle } from '../../engine/core/puzzle';
import { SQUARES, sumOf } from '../../engine/games/tiles/grid';
import type { Viewer } from '../viewer';
import { arrowPath } from './arrow';
import { frameFor, pair } from './frame';
import { holeLabel } from './labels';
import type { Motion } from './motion';

/** An arrow on the board. Its kind becomes a `data-` attribute. */
export interface Mark {
  kind: 'hint' | 'played' | 'better' | 'guide';
  move: Move;
}

/** What is shown on a board besides its pieces. */
export interface Scene {
  selected?: number;
  advice?: ReadonlyMap<number, Verdict>;
  marks?: readonly Mark[];
  motion?: Motion;
  /** The cells are pictures, not buttons. */
  still?: boolean;
  /** Cells that are ringed as one group. */
  outlined?: readonly number[];
  /** The holes of a package's helper peg. */
  helper?: readonly number[];
  /** Cells that are pointed out. */
  flagged?: readonly number[];
  /** For each hole: one of three colours, from 0; its weight. */
  colours?: readonly number[];
  weights?: readonly number[];
}

/** One cell. */
export interface CellView {
  number: number;
  state: 'peg' | 'tile' | 'empty';
  /** Markup, of digits and letters only. */
  text: string;
  label: string;
  /** Further attributes, as markup: their values are numbers and fixed words. */
  attributes: string;
  sum?: string;
}

/** A whole board. */
export interface BoardView {
  classes: string;
  /** The `data-` attributes of the board, by the rest of their names. */
  hooks: Record<string, string | number | undefined>;
  still?: boolean;
  cells: CellView[];
  viewBox: string;
  marks: { kind: string; name: string; path: string }[];
  /** The path of the outlined group. */
  group?: string;
}

const ADVICE = { winnable: 'wins', lost: 'loses', unknown: 'unknown' } as const;

/** The width, in holes, beyond which a phone has to scroll the board. */
const WIDEST_TO_FIT = 10.5;

/** A sum as far as it fits on a tile or a button: of a long one, only the result. */
export function preview(sum: string): string {
  return sum.length > 14 ? sum.slice(sum.indexOf('=')) : sum;
}

/** The classes and `data-was` that animate a cell. */
function motionOf(cell: number, value: number, { before, route }: Motion): [string, string] {
  const was = before[cell - 1];
  const fades = was && was !== value && cell !== route?.[0];
  const gone = fades ? ` data-was="${was <= 999 ? was : ''}"` : '';
  if (value && cell === route?.at(-1)) return [route.length > 2 ? 'retraces' : 'arrives', gone];
  return [value && value !== was ? 'appears' : '', gone];
}

/** The cell that a board too wide for the screen should scroll to. */
function focalCell(position: Position, { selected, marks, motion }: Scene): number {
  return selected || (marks?.[0]?.move.from ?? motion?.route?.at(-1) ?? position.indexOf(0) + 1);
}

function cellViews(viewer: Viewer, puzzle: Puzzle, position: Position, scene: Scene): CellView[] {
  const { t } = viewer;
  const { selected = 0, motion, colours, weights, outlined, flagged } = scene;
  const moves = movesFrom(puzzle.rules, position, selected);
  const isTiles = puzzle.game === 'tiles';
  const focal = frameFor(puzzle).width > WIDEST_TO_FIT && focalCell(position, scene);
  const nameOf = holeLabel(puzzle, viewer.preferences);

  return position.map((value, index): CellView => {
    const number = index + 1;
    const move = moves.find(({ to }) => to === number);
    const sum = move && isTiles ? sumOf(position, move) : undefined;
    const [animation, was] = motion ? motionOf(number, value, motion) : ['', ''];
    const digits = value > 999 ? ` digits${Math.min(Math.ceil(`${value}`.length / 2) * 2, 8)}` : '';
    const classes = (animation + digits + (flagged?.includes(number) ? ' flagged' : '')).trim();
    let attributes = (classes && ` class="${classes}"`) + was;
    let label = isTiles
      ? t('cell.square', { place: t(`square.${SQUARES[index]}`), value: `${value}` })
      : t(value ? 'cell.peg' : 'cell.empty', { hole: nameOf(number) });
    const add = (attribute: string, note?: string): void => {
      attributes += attribute;
      if (note) label = t('cell.withNote', { label, note });
    };

    if (isTiles && value) add(` data-value="${value}"`);
    if (!isTiles && puzzle.finish?.includes(number)) add(' data-goal', t('cell.goal'));
    if (number === focal) add(' data-focal');
    if (number === selected) add(' aria-pressed="true"');
    if (move) add(' data-target', sum ?? t('cell.target'));
    const verdict = move && scene.advice?.get(number);
    if (verdict) add(` data-advice="${ADVICE[verdict]}"`, t(`advice.${ADVICE[verdict]}`));
    if (outlined?.includes(number)) add('', t('cell.outlined'));
    if (scene.helper?.includes(number)) add(' data-helper');
    const colour = colours?.[index];
    const weight = weights?.[index];
    if (colour !== undefined) add(` data-colour="${colour}"`, t('cell.colour', { colour }));
    if (weight !== undefined) add(` data-weight="${weight}"`, t('cell.weight', { weight }));

    return {
      number,
      state: !value ? 'empty' : isTiles ? 'tile' : 'peg',
      // A long value breaks before its last six digits.
      text: isTiles
        ? `${value || ''}`.replace(/(?<=\d{3})(?=\d{6}$)/, '<wbr>')
        : `${weight ?? nameOf(number)}`.replace('-', '−'),
      label,
      attributes,
      sum: sum && preview(sum),
    };
  });
}

/** Strokes that join each of the cells to its neighbours among them. */
function groupPath(puzzle: Puzzle, cells: readonly number[]): string {
  const points = cells.map((cell) => frameFor(puzzle).points[cell - 1]);
  const strokes = points.flatMap((point, at) =>
    points
      .slice(at)
      .filter(({ x, y }) => Math.hypot(x - point.x, y - point.y) < 1.1)
      .map((other) => `M${pair(point)} ${pair(other)}`),
  );
  return strokes.join('');
}

/** The data of a board. */
export function boardView(
  viewer: Viewer,
  puzzle: Puzzle,
  position: Position,
  scene: Scene,
): BoardView {
  const frame = frameFor(puzzle);
  const route = scene.motion?.route;
  const classes = [
    puzzle.game,
    frame.width > WIDEST_TO_FIT && 'large',
    route && `from${route[0]}`,
    puzzle.rules.isWon(position) && 'won',
  ];
  return {
    classes: classes.filter(Boolean).join(' '),
    hooks: {
      ...(puzzle.game === 'pegs'
        ? { shape: puzzle.board.shape, lattice: puzzle.board.lattice }
        : { 'target-value': puzzle.target }),
      route: route && route.length > 2 ? route.join(' ') : undefined,
    },
    still: scene.still,
    cells: cellViews(viewer, puzzle, position, scene),
    viewBox: `0 0 ${frame.width} ${frame.height}`,
    marks: (scene.marks ?? []).map(({ kind, move }) => ({
      kind,
      name: `${move.from}-${move.to}`,
      path: arrowPath(frame, move),
    })),
    group: scene.outlined && groupPath(puzzle, scene.outlined),
  };
}
