/**
 * The worksheet and its answer key, cut into pages that fit both A4 and Letter.
 * @module
 */
import type { Move } from '../../engine/core/game';
import { playMoves } from '../../engine/core/line';
import { quote } from '../../engine/core/message';
import type { Puzzle } from '../../engine/core/puzzle';
import { unwrap } from '../../engine/core/result';
import { gameOf } from '../../engine/games';
import { sumOf } from '../../engine/games/tiles/grid';
import { nameSlide } from '../../engine/games/tiles/names';
import { writeMoves } from '../../engine/play/write';
import { playUrl } from '../links';
import { qrView } from '../parts/qr';
import { template, type Page, type Viewer } from '../viewer';
import { diagramOf, type Diagram } from './diagram';
import { orderForm, sheetUrl, type SheetOptions } from './options';

/** One puzzle of a sheet. Only a key has its winning line. */
export interface Exercise {
  puzzle: Puzzle;
  line: readonly Move[];
}

interface Card {
  number: number;
  url: string;
  diagram: Diagram;
  /** What the drawing shows, for those who cannot see it. */
  label: string;
  target?: number;
  qr?: ReturnType<typeof qrView>;
  steps: { move: string; sum?: string }[];
}

const render = template<{
  game: Puzzle['game'];
  title: string;
  answers: boolean;
  form: string;
  /** The key of a sheet, or the sheet of a key. */
  otherUrl: string;
  anotherUrl: string;
  shortfall?: string;
  caption: string;
  instruction: string;
  pages: Card[][];
}>('sheet/page');

function stepsOf(viewer: Viewer, { puzzle, line }: Exercise, coordinates: boolean): Card['steps'] {
  if (!line.length) return [];
  if (puzzle.game === 'pegs') {
    return writeMoves(puzzle, line, coordinates)
      .split(', ')
      .map((move) => ({ move }));
  }
  const { positions } = unwrap(playMoves(puzzle.rules, puzzle.start, line));
  return line.map((move, at) => ({
    move: viewer.say(nameSlide(positions[at], move)),
    sum: sumOf(positions[at], move),
  }));
}

function cardOf(viewer: Viewer, order: SheetOptions, exercise: Exercise, number: number): Card {
  const { puzzle } = exercise;
  const coordinates = viewer.preferences.labels === 'coordinates';
  const url = viewer.url(playUrl(puzzle));
  const diagram = diagramOf(puzzle, coordinates);
  const cells = diagram.cells.flatMap(({ filled, text }) => (filled ? text : [])).join(', ');
  return {
    number,
    url,
    diagram,
    label: viewer.t('sheet.diagram', { game: puzzle.game, number, cells }),
    target: puzzle.game === 'tiles' ? puzzle.target : undefined,
    qr: order.answers ? undefined : qrView(viewer.origin + url),
    steps: stepsOf(viewer, exercise, coordinates),
  };
}

/** The page of a worksheet or its key, under the teacher's form. */
export function sheetPage(
  viewer: Viewer,
  order: SheetOptions,
  exercises: readonly Exercise[],
): Page {
  const { like, answers } = order;
  const { game } = like;
  const cards = exercises.map((exercise, at) => cardOf(viewer, order, exercise, at + 1));
  // A peg board with room for working takes a quarter of a page.
  const perPage = game === 'pegs' && !answers ? 4 : 6;
  const title = viewer.t(answers ? 'sheet.keyTitle' : 'sheet.title', { game });
  const level = viewer.t(`level.${order.level}`);
  const body = render(viewer, {
    game,
    title,
    answers,
    form: orderForm(viewer, order),
    otherUrl: sheetUrl({ ...order, answers: !answers }),
    anotherUrl: sheetUrl({ ...order, seed: '', answers: false }),
    shortfall:
      cards.length < order.count ? viewer.t('sheet.shortfall', { count: cards.length }) : undefined,
    caption: viewer.t('sheet.caption', { level, seed: quote(order.seed) }),
    instruction: viewer.say(gameOf(like).instruction(like), like),
    pages: Array.from({ length: Math.ceil(cards.length / perPage) }, (_, page) =>
      cards.slice(page * perPage, (page + 1) * perPage),
    ),
  });
  return { title, body, section: 'puzzles', files: ['sheet.css', 'sheet.js'] };
}
