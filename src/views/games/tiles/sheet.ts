/**
 * Tile worksheets.
 * @module
 */
import type { NumberRange } from '../../../engine/core/backend';
import { occupiedCells } from '../../../engine/core/rules';
import { HIGHEST_RESULT, LARGEST_NUMBER } from '../../../engine/games/tiles/backend';
import { calculationOf, CENTRE_SQUARE, SQUARES } from '../../../engine/games/tiles/grid';
import { nameSlide } from '../../../engine/games/tiles/names';
import type { TilePuzzle } from '../../../engine/games/tiles/puzzle';
import { POINTS } from '../../../engine/games/tiles/rules';
import { diagramView, type Drawing, roundedSquare } from '../../board/diagram';
import { layoutOf } from '../../board/frame';
import type { SheetCard, SheetPages } from '../../game-view';
import { withSchoolSigns } from '../../language/numbers';
import {
  SHEET_MARGIN,
  sheetFields,
  type SheetFields,
  type SheetOptions,
} from '../../sheet/options';
import { template, type Viewer } from '../../viewer';

const renderFields = template<
  SheetFields & {
    largest: number;
    largestRange: NumberRange;
    most: string;
    mostRange: NumberRange;
    targets: boolean;
    hasTarget: boolean;
  }
>('games/tiles/sheet-fields');

function fields(viewer: Viewer, options: SheetOptions<TilePuzzle>): string {
  return renderFields(viewer, {
    ...sheetFields(options),
    largest: Number(options.generator.largest),
    largestRange: LARGEST_NUMBER,
    most: `${options.generator.most ?? ''}`,
    mostRange: HIGHEST_RESULT,
    targets: Boolean(options.generator.targets),
    hasTarget: options.like.target !== undefined,
  });
}

function choices(
  { t }: Viewer,
  { like, generator }: SheetOptions<TilePuzzle>,
): (string | false | undefined)[] {
  return [
    t('sheet.choice', { name: t('sheet.largest'), value: `${generator.largest}` }),
    Boolean(generator.most) &&
      t('sheet.choice', { name: t('sheet.most'), value: `${generator.most}` }),
    like.target
      ? t('sheet.target', { target: `${like.target}` })
      : Boolean(generator.targets) && t('sheet.targets'),
  ];
}

function card({ t }: Viewer, { start, target }: TilePuzzle, number: number): SheetCard {
  const drawing: Drawing = {
    className: 'diagram',
    layers: [
      { className: 'squares', cells: SQUARES, shape: roundedSquare(0.92, 0.12) },
      { className: 'squares', cells: [CENTRE_SQUARE], shape: roundedSquare(0.76, 0.06) },
    ],
    labels: occupiedCells(start).map((cell) => ({
      cell,
      text: `${start[cell - 1]}`,
      className: 'on-tile',
    })),
  };
  const description = t('sheet.diagram.tiles', {
    number,
    cells: start.map((value) => value || '–').join(', '),
  });
  return {
    heading: target ? t('sheet.target', { target: `${target}` }) : undefined,
    diagram: diagramView(layoutOf(POINTS, SHEET_MARGIN), drawing, description),
  };
}

/** The tile game's worksheets. */
export const tileSheet: SheetPages<TilePuzzle> = {
  perPage: 6,
  rules: 'sheet.tileRules',
  fields,
  choices,
  card,
  answer: (viewer, _, { moves, positions }) =>
    moves.map((move, index) => ({
      move: viewer.say(nameSlide(positions[index], move)),
      calculation: withSchoolSigns(viewer.language, calculationOf(positions[index], move)),
    })),
};
