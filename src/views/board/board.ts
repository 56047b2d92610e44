/**
 * Turns a position into the data of `parts/board`.
 * @module
 */
import type { Puzzle } from '../../engine/core/puzzle';
import { movesFrom, type Position } from '../../engine/core/rules';
import { liveViewOf } from '../games/live';
import { previewCalculation } from '../language/cells';
import { shortCalculation, withMinusSign } from '../language/numbers';
import type { CellFace } from '../live-view';
import type { Viewer } from '../viewer';
import { arrowPath } from './arrow';
import { type Frame, pair } from './frame';
import type { Motion } from './motion';
import type { Scene } from './scene';

/** One cell. */
export interface CellView extends Pick<CellFace, 'state' | 'text' | 'label'> {
  number: number;
  /** Further attributes, as markup. Their values are numbers and fixed words. */
  attributes: string;
  /** The calculation that a move to this cell makes, such as `6 + 3`. */
  calculation: string | undefined;
}

/** A whole board. */
export interface BoardView {
  classes: string;
  /** The `data-` attributes of the board, by the rest of their names. */
  hooks: Record<string, string | number | undefined>;
  /** Its cells are not buttons. */
  still: boolean;
  cells: CellView[];
  viewBox: string;
  arrows: { kind: string; name: string; path: string }[];
  /** The path of the outlined group. */
  group: string | undefined;
}

/** The value of `data-advice` for each verdict. */
export const ADVICE = { winnable: 'wins', lost: 'loses', unknown: 'unknown' } as const;

/** A phone has to scroll a board that is wider than this many cells. */
const MAX_FITTING_WIDTH = 10.5;

/** The class and the `data-was` attribute that animate a cell. */
function animationOf(cell: number, value: number, { before, route }: Motion): [string, string] {
  const was = before[cell - 1];
  const fades = was && was !== value && cell !== route?.[0];
  const gone = fades ? ` data-was="${was <= 999 ? was : ''}"` : '';
  if (value && cell === route?.at(-1))
    return [route.length > 2 ? 'retraces' : `arrives from${route[0]}`, gone];
  return [value && value !== was ? 'appears' : '', gone];
}

/** The cell that a board too wide for the screen should scroll to. */
function focalCell(position: Position, { selected, arrows, motion }: Scene): number {
  return selected || (arrows?.[0]?.move.from ?? motion?.route?.at(-1) ?? position.indexOf(0) + 1);
}

function cellViews(viewer: Viewer, puzzle: Puzzle, position: Position, scene: Scene): CellView[] {
  const { t } = viewer;
  const { selected = 0, motion, colours, weights, outlined, flagged } = scene;
  const view = liveViewOf(puzzle);
  const moves = movesFrom(puzzle.rules, position, selected);
  const focal = view.frame(puzzle).width > MAX_FITTING_WIDTH && focalCell(position, scene);

  return position.map((value, index): CellView => {
    const number = index + 1;
    const face = view.cell(viewer, puzzle, number, value);
    const move = moves.find(({ to }) => to === number);
    const calculation = move && previewCalculation(viewer, puzzle, position, move);
    const [animation, was] = motion ? animationOf(number, value, motion) : ['', ''];
    const isPointedAt =
      move && scene.arrows?.some(({ move: { from, to } }) => to === number && from < to);
    const classes = [
      animation,
      face.className,
      isPointedAt && 'badge-below',
      flagged?.includes(number) && 'flagged',
    ]
      .filter(Boolean)
      .join(' ');
    let attributes = (classes && ` class="${classes}"`) + was + (face.attributes ?? '');
    let { label } = face;
    const add = (attribute: string, note?: string): void => {
      attributes += attribute;
      if (note) label = t('cell.withNote', { label, note });
    };

    if (puzzle.rules.goalCells.includes(number)) add(' data-goal', t('cell.goal'));
    if (number === focal) add(' data-focal');
    if (number === selected) add(' aria-pressed="true"');
    if (move) add(' data-target', calculation ?? t('cell.target'));
    const verdict = move && scene.targets?.[number];
    if (verdict) add(` data-advice="${ADVICE[verdict]}"`, t(`advice.${ADVICE[verdict]}`));
    if (outlined?.includes(number)) add('', t('cell.outlined'));
    if (scene.starred?.includes(number)) add(' data-helper');
    const colour = colours?.[index];
    if (colour !== undefined) add(` data-colour="${colour}"`, t('cell.colour', { colour }));
    const weight = weights?.[index];
    if (weight !== undefined) add(` data-weight="${weight}"`, t('cell.weight', { weight }));

    // Messages and the move list name cells, so a cell in play keeps its name beside its weight.
    const name = scene.still ? '' : `<sub>${face.text}</sub>`;
    return {
      number,
      state: face.state,
      text: weight === undefined ? face.text : withMinusSign(weight) + name,
      label,
      attributes,
      calculation: calculation && shortCalculation(calculation),
    };
  });
}

/** Strokes that join each of the cells to its neighbours among them. */
function groupPath(frame: Frame, cells: readonly number[]): string {
  const points = cells.map((cell) => frame.points[cell - 1]);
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
  const view = liveViewOf(puzzle);
  const frame = view.frame(puzzle);
  const route = scene.motion?.route;
  const classes = [
    puzzle.game,
    frame.width > MAX_FITTING_WIDTH && 'large',
    puzzle.rules.isWon(position) && 'won',
  ];
  return {
    classes: classes.filter(Boolean).join(' '),
    hooks: {
      ...view.boardHooks(puzzle),
      grade: scene.grade ?? puzzle.grade,
      unsaved: scene.isUnsaved ? 'true' : undefined,
      route: route && route.length > 2 ? route.join(' ') : undefined,
    },
    still: scene.still ?? false,
    cells: cellViews(viewer, puzzle, position, scene),
    viewBox: `0 0 ${frame.width} ${frame.height}`,
    arrows: (scene.arrows ?? []).map(({ kind, move }) => ({
      kind,
      name: `${move.from}-${move.to}`,
      path: arrowPath(frame, move),
    })),
    group: scene.outlined && groupPath(frame, scene.outlined),
  };
}
