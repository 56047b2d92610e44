/**
 * The worksheet and its answer key, cut into pages that fit both A4 and Letter.
 * @module
 */
import { playMoves } from '../../engine/core/line';
import type { Puzzle } from '../../engine/core/puzzle';
import { unwrap } from '../../engine/core/result';
import type { Move } from '../../engine/core/rules';
import { backendOf } from '../../engine/games';
import type { GameName } from '../../engine/games/names';
import type { DiagramView } from '../board/diagram';
import type { GameView } from '../game-view';
import { viewOf } from '../games';
import { playUrl } from '../links';
import { qrView, type QrView } from '../parts/qr';
import { joinNotes, type Page, template, type Viewer } from '../viewer';
import { type SheetOptions, sheetUrl } from './options';

const ANSWERS_PER_PAGE = 6;

/** One puzzle of a sheet. Only an answer key has its winning moves. */
export interface Exercise {
  puzzle: Puzzle;
  moves: readonly Move[];
}

interface Card {
  number: number;
  url: string;
  heading: string | undefined;
  diagram: DiagramView;
  qr: QrView | undefined;
  steps: ReturnType<GameView['sheet']['answer']>;
}

const render = template<{
  game: GameName;
  title: string;
  answers: boolean;
  fields: string;
  /** The address of this sheet's answer key, or of this key's sheet. */
  otherUrl: string;
  anotherUrl: string;
  /** Says so if the board has fewer puzzles than were asked for. */
  shortfall: string | undefined;
  caption: string;
  instruction: string;
  rules: string;
  pages: Card[][];
}>('sheet/page');

function cardOf(
  viewer: Viewer,
  { puzzle, moves }: Exercise,
  number: number,
  answers: boolean,
): Card {
  const { sheet } = viewOf(puzzle);
  const { heading, diagram } = sheet.card(viewer, puzzle, number);
  const url = viewer.url(playUrl(puzzle));
  return {
    number,
    url,
    heading,
    diagram,
    qr: answers ? undefined : qrView(viewer.origin + url),
    steps: sheet.answer(viewer, puzzle, unwrap(playMoves(puzzle.rules, puzzle.start, moves))),
  };
}

/** The page of a worksheet or its key, under the teacher's form. */
export function sheetPage(
  viewer: Viewer,
  options: SheetOptions,
  exercises: readonly Exercise[],
): Page {
  const { t } = viewer;
  const { like, answers } = options;
  const { sheet } = viewOf(like);
  const cards = exercises.map((exercise, index) => cardOf(viewer, exercise, index + 1, answers));
  const perPage = answers ? ANSWERS_PER_PAGE : sheet.perPage;
  const title = t(answers ? `sheet.keyTitle.${like.game}` : `sheet.title.${like.game}`);
  const body = render(viewer, {
    game: like.game,
    title,
    answers,
    fields: sheet.fields(viewer, options),
    otherUrl: sheetUrl({ ...options, answers: !answers }),
    anotherUrl: sheetUrl({ ...options, seed: '', answers: false }),
    shortfall:
      cards.length < options.count ? t('sheet.shortfall', { count: cards.length }) : undefined,
    // With these, a teacher who has only the paper can make the same sheet and its key again.
    caption: joinNotes(
      ...sheet.choices(viewer, options),
      t('sheet.caption', {
        level: t(`level.${options.level}`),
        seed: { kind: 'quote', text: options.seed },
      }),
    ),
    instruction: viewer.say(backendOf(like).instruction(like), like),
    // The printed rules say that pieces are taken away, which is wrong where moves add them.
    rules: like.rules.fills ? '' : t(sheet.rules),
    pages: Array.from({ length: Math.ceil(cards.length / perPage) }, (_, page) =>
      cards.slice(page * perPage, (page + 1) * perPage),
    ),
  });
  return { title, body, section: 'puzzles', files: ['sheet.css', 'sheet.js'] };
}
