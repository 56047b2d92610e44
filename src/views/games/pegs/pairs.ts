/**
 * The page that shows which vacancy can end on which hole.
 * @module
 */
import type { Verdict } from '../../../engine/core/analysis';
import { type Detail, holes } from '../../../engine/core/message';
import type { Par } from '../../../engine/core/score';
import { type Board, withVacancy } from '../../../engine/games/pegs/board/board';
import { listHoles, nameBoard } from '../../../engine/games/pegs/messages';
import { pegPuzzle } from '../../../engine/games/pegs/puzzle';
import type { Pair } from '../../../engine/games/pegs/solver/pairs';
import { parSourceOf } from '../../../engine/library/pars';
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
  /** Gives the items one by one, with pauses for other requests. A large board has 16,000 pairs. */
  paced<T>(items: Iterable<T>): AsyncIterable<T>;
}

/** The most undecided finishes that a vacancy lists. On a board with diagonal jumps, every hole may be one. */
const MAX_UNDECIDED = 32;

interface VacancyCard {
  name: string;
  picture: DiagramView;
  finishes: (Link & { pair: string; label: string; isKnown: boolean; par: Par | undefined })[];
  /** Some undecided finishes are not listed. */
  hasMore: boolean;
}

const renderPage = template<{ name: string; boards: BoardOption[]; table: string }>(
  'games/pegs/pairs/page',
);
const renderCard = template<VacancyCard>('games/pegs/pairs/card');
const renderTable = template<{
  won: number;
  unknown: number;
  cards: string[];
  hopeless: string | undefined;
  loader: LoaderView | undefined;
  thinkUrl: string;
}>('games/pegs/pairs/table');

async function tableHtml(
  viewer: Viewer,
  { board, groups, isWorking, paced }: PairTable,
): Promise<string> {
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
    const unlisted = new Set(own.filter(({ isKnown }) => !isKnown).slice(MAX_UNDECIDED));
    return {
      hasMore: unlisted.size > 0,
      name: say({ kind: 'pairs.from', hole: holes(start) }),
      picture: thumbnailView(pegPuzzle(board, position, won)),
      finishes: own
        .filter((pair) => !unlisted.has(pair))
        .map(({ finish, isKnown }) => {
          const puzzle = pegPuzzle(board, position, [finish]);
          return {
            name: say(holes(finish)),
            label: say({ kind: 'pairs.pair', start: holes(start), finish: holes(finish) }),
            url: playUrl(puzzle),
            pair: `${start}-${finish}`,
            isKnown,
            par: isKnown ? parSourceOf(puzzle)?.par : undefined,
          };
        }),
    };
  }

  const won = open.filter(({ isKnown }) => isKnown).length;
  const hopeless = board.holes.map((_, index) => index + 1).filter((hole) => !starts.has(hole));
  const cards: string[] = [];
  for await (const start of paced(starts)) cards.push(renderCard(viewer, cardOf(start)));
  return renderTable(viewer, {
    won,
    unknown: open.length - won,
    cards,
    hopeless: hopeless.length
      ? say({ kind: 'pairs.hopeless', holes: listHoles(hopeless) })
      : undefined,
    loader: isWorking ? loaderView(pairsUrl(board)) : undefined,
    thinkUrl: `${pairsUrl(board)}&think=long`,
  });
}

/** The fragment that brings the table up to date. */
export async function pairsUpdate(viewer: Viewer, table: PairTable): Promise<string> {
  return `<hx-partial hx-target="#pairs" hx-swap="innerMorph">${await tableHtml(viewer, table)}</hx-partial>`;
}

/** `/pegs/pairs`. */
export async function pairsPage(viewer: Viewer, table: PairTable): Promise<Page> {
  const name = viewer.say(nameBoard(table.board));
  return {
    title: joinNotes(viewer.t('pairs.title'), name),
    section: 'pegs',
    files: ['pairs.css'],
    body: renderPage(viewer, {
      name,
      boards: boardOptions(viewer, table.board),
      table: await tableHtml(viewer, table),
    }),
  };
}
