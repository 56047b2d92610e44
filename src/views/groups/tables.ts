/**
 * The tables of a group's results: members by puzzles, and the week's dailies.
 *
 * @module
 */
import { starsOf } from '../../engine/play/score';
import type { Link } from '../links';
import { puzzleName } from '../names';
import { joinNotes, template, type Viewer } from '../viewer';
import { groupUrl } from './links';
import type { GroupResults, ResultColumn, ResultRow, ShownAttempt } from './result-types';
import type { ViewerRole } from './types';

interface CellView {
  stars: number;
  state: 'new' | 'begun' | 'won';
  /** The counts as signs, and all of the cell in words. */
  signs: string;
  label: string;
}

interface TableView {
  title: string;
  /** The headings of the puzzles, and of the totals after them. */
  columns: (Link & { label: string })[];
  totals: string[];
  rows: {
    name: string;
    url: string | undefined;
    isOwn: boolean;
    cells: [cell: CellView, replayUrl: string | undefined][];
    totals: number[];
  }[];
}

const renderTable = template<TableView>('groups/table');
const renderFriends = template<{ groups: (Link & { table: string })[] }>('groups/today');

/** A teacher sees every replay, and anyone their own. A friend's opens once the viewer has won too. */
export function mayReplay(role: ViewerRole, memberId: string, own?: ShownAttempt): boolean {
  if (memberId === role.member) return true;
  return role.kind === 'friends' ? own?.bestWin !== undefined : role.isOwner;
}

/** The stars that a row has in a column. */
export function starsIn({ attempts }: ResultRow, { id, game, par }: ResultColumn): number {
  return starsOf(game, attempts[id]?.bestWin, par);
}

/** The stars that a row has in all of these columns. */
export function totalStars(row: ResultRow, columns: readonly ResultColumn[]): number {
  return columns.reduce((sum, column) => sum + starsIn(row, column), 0);
}

function describeCell({ t }: Viewer, stars: number, attempt?: ShownAttempt): CellView {
  if (!attempt) return { stars, state: 'new', signs: '', label: t('groups.notBegun') };
  const { tries, sawHelp, wrongAnswers, unanswered } = attempt;
  const signs = [
    tries > 1 && `↻${tries}`,
    sawHelp && '?',
    unanswered && '=',
    wrongAnswers > 0 && `×${wrongAnswers}`,
  ];
  return {
    stars,
    state: stars ? 'won' : 'begun',
    signs: signs.filter(Boolean).join(' '),
    label: joinNotes(
      stars ? t('common.stars', { count: stars }) : t('library.begun'),
      tries > 0 && `${t('groups.tries')}: ${tries}`,
      sawHelp && t('groups.help'),
      unanswered && t('ending.unanswered'),
      wrongAnswers > 0 && `${t('groups.wrong')}: ${wrongAnswers}`,
    ),
  };
}

/** The rows of a table. `totalsOf` gives the numbers that end a row. */
function rowViews(
  viewer: Viewer,
  { id, role, rows }: GroupResults,
  columns: readonly ResultColumn[],
  totalsOf: (row: ResultRow) => number[],
): TableView['rows'] {
  const own = rows.find(({ member }) => member.id === role.member)?.attempts;
  // A large table has few different cells, so each is put into words once.
  const described = new Map<string, CellView>();
  return rows.map((row) => {
    const { member, attempts } = row;
    const replayUrl = viewer.url(groupUrl(id, `replay?member=${member.id}`));
    return {
      name: member.name,
      url: role.isOwner ? groupUrl(id, `member?member=${member.id}`) : undefined,
      isOwn: member.id === role.member,
      totals: totalsOf(row),
      cells: columns.map((column) => {
        const attempt = attempts[column.id];
        const stars = starsIn(row, column);
        const key = `${stars} ${attempt?.tries} ${attempt?.sawHelp} ${attempt?.wrongAnswers} ${attempt?.unanswered}`;
        const cell = described.get(key) ?? describeCell(viewer, stars, attempt);
        described.set(key, cell);
        const opens = attempt?.tries && mayReplay(role, member.id, own?.[column.id]);
        return [cell, opens ? `${replayUrl}&amp;puzzle=${column.id}` : undefined];
      }),
    };
  });
}

function taskTable(viewer: Viewer, results: GroupResults): string {
  const { tasks, group } = results;
  return renderTable(viewer, {
    title: viewer.t(group.kind === 'class' ? 'groups.results' : 'groups.challenges'),
    columns: tasks.map(({ url, puzzle }, index) => ({
      url,
      name: `${index + 1}`,
      label: `${index + 1}: ${puzzleName(viewer, puzzle)}`,
    })),
    totals: [viewer.t('you.stars')],
    rows: rowViews(viewer, results, tasks, (row) => [totalStars(row, tasks)]),
  });
}

/** Today's dailies, and the week's wins and stars. The most stars come first. */
function dailyTable(viewer: Viewer, results: GroupResults): string {
  const { t } = viewer;
  const { dailies } = results;
  const today = dailies.filter(({ date }) => date === viewer.today);
  const rows = rowViews(viewer, results, today, (row) => [
    dailies.filter((column) => starsIn(row, column)).length,
    totalStars(row, dailies),
  ]);
  return renderTable(viewer, {
    title: t('groups.dailies'),
    columns: today.map(({ url, game }) => ({ url, name: t(`daily.${game}`), label: '' })),
    totals: [t('groups.weekWins'), t('groups.weekStars')],
    rows: rows.sort((a, b) => b.totals[1] - a.totals[1] || b.totals[0] - a.totals[0]),
  });
}

/** The part of a group's page that updates by itself. */
export function resultsHtml(viewer: Viewer, results: GroupResults): string {
  const { group, rows, tasks } = results;
  if (group.kind === 'class') return rows.length ? taskTable(viewer, results) : '';
  return (tasks.length ? taskTable(viewer, results) : '') + dailyTable(viewer, results);
}

/** A group of friends on `/today`. Without `results`, it has a link and no table. */
export interface FriendsOnToday {
  id: string;
  name: string;
  results?: GroupResults;
}

/** The daily tables of several groups of friends, for `/today`. */
export function friendsHtml(viewer: Viewer, all: readonly FriendsOnToday[]): string {
  return renderFriends(viewer, {
    groups: all.map(({ id, name, results }) => ({
      name,
      url: groupUrl(id),
      table: results ? dailyTable(viewer, results) : '',
    })),
  });
}
