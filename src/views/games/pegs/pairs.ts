/**
 * The page that shows which vacancy can end on which hole.
 * @module
 */
import type { Verdict } from '../../../engine/core/analysis';
import { type Detail, holes } from '../../../engine/core/message';
import { type Board, withVacancy } from '../../../engine/games/pegs/board/board';
import { listHoles, nameBoard } from '../../../engine/games/pegs/messages';
import { pegPuzzle } from '../../../engine/games/pegs/puzzle';
import type { Pair } from '../../../engine/games/pegs/solver/pairs';
import type { DiagramView } from '../../board/diagram';
import { thumbnailView } from '../../board/thumbnail';
import { type Link, playUrl } from '../../links';
import { type LoaderView, loaderView } from '../../parts/message';
import { joinNotes, type Page, template, type Viewer } from '../../viewer';
import { type BoardOption, boardOptions, pairsUrl } from './boards';

/** Pairs that can all be won, or all not. */
export interface PairGroup {
  pairs: readonly Pair[];
  verdict: Verdict;
}

/** What is known of a board's pairs. A pair that is in no group cannot be won. */
export interface PairTable {
  board: Board;
  groups: readonly PairGroup[];
  /** Another request would search further. */
  isWorking: boolean;
}

interface VacancyCard {
  name: string;
  picture: DiagramView;
  finishes: (Link & { pair: string; label: string; isKnown: boolean })[];
}

const renderPage = template<{ name: string; boards: BoardOption[]; table: string }>(
  'games/pegs/pairs/page',
);
const renderTable = template<{
  won: number;
  unknown: number;
  cards: VacancyCard[];
  hopeless: string | undefined;
  loader: LoaderView | undefined;
  thinkUrl: string;
}>('games/pegs/pairs/table');

function tableHtml(viewer: Viewer, { board, groups, isWorking }: PairTable): string {
  const open = groups
    .filter(({ verdict }) => verdict !== 'lost')
    .flatMap(({ pairs, verdict }) =>
      pairs.map(([start, finish]) => ({ start, finish, isKnown: verdict === 'winnable' })),
    )
    .sort((a, b) => a.start - b.start || a.finish - b.finish);
  const starts = new Set(open.map(({ start }) => start));
  const anyPuzzle = pegPuzzle(board, withVacancy(board, 1));
  const say = (message: Detail): string => viewer.say(message, anyPuzzle);

  function cardOf(start: number): VacancyCard {
    const position = withVacancy(board, start);
    const own = open.filter((pair) => pair.start === start);
    const won = own.filter(({ isKnown }) => isKnown).map(({ finish }) => finish);
    return {
      name: say({ kind: 'pairs.from', hole: holes(start) }),
      picture: thumbnailView(pegPuzzle(board, position, won)),
      finishes: own.map(({ finish, isKnown }) => ({
        name: say(holes(finish)),
        label: say({ kind: 'pairs.pair', start: holes(start), finish: holes(finish) }),
        url: playUrl(pegPuzzle(board, position, [finish])),
        pair: `${start}-${finish}`,
        isKnown,
      })),
    };
  }

  const won = open.filter(({ isKnown }) => isKnown).length;
  const hopeless = board.holes.map((_, index) => index + 1).filter((hole) => !starts.has(hole));
  return renderTable(viewer, {
    won,
    unknown: open.length - won,
    cards: [...starts].map(cardOf),
    hopeless: hopeless.length
      ? say({ kind: 'pairs.hopeless', holes: listHoles(hopeless) })
      : undefined,
    loader: isWorking ? loaderView(pairsUrl(board)) : undefined,
    thinkUrl: `${pairsUrl(board)}&think=long`,
  });
}

/** The fragment that brings the table up to date. */
export function pairsUpdate(viewer: Viewer, table: PairTable): string {
  return `<hx-partial hx-target="#pairs" hx-swap="innerMorph">${tableHtml(viewer, table)}</hx-partial>`;
}

/** `/pegs/pairs`. */
export function pairsPage(viewer: Viewer, table: PairTable): Page {
  const name = viewer.say(nameBoard(table.board));
  return {
    title: joinNotes(viewer.t('pairs.title'), name),
    section: 'pegs',
    files: ['pairs.css'],
    body: renderPage(viewer, {
      name,
      boards: boardOptions(viewer, table.board),
      table: tableHtml(viewer, table),
    }),
  };
}
