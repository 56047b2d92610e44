/**
 * The tables of a group's results: members by puzzles, and the week's dailies.
 *
 * @module
 */
import { starsOf } from '../../engine/play/score';
import type { Link } from '../links';
import { puzzleName } from '../names';
import { filled, piecesOf, SLOT } from '../slots';
import { joinNotes, template, type Viewer } from '../viewer';
import { assignmentTitle, describeCounts, replayLink, reportUrl } from './assignment';
import { groupUrl } from './links';
import type { GroupResults, ResultColumn, ResultRow, ShownAttempt } from './result-types';
import { missedHtml, stuckHtml } from './summary';
import type { ViewerRole } from './types';

interface CellView {
  stars: number;
  state: 'new' | 'begun' | 'won';
  /** The counts as signs, and all of the cell in words. */
  signs: string;
  label: string;
}

interface Table {
  title: string;
  /** The headings of the puzzles, and of the totals after them. */
  columns: { name: string; url?: string; label?: string }[];
  totals: string[];
  /** The assignment whose rows hold the results. */
  assignmentId: number;
  rows: ResultRow[];
  /** The puzzles of a row, and the numbers that end it. */
  cellsOf(row: ResultRow): readonly (ResultColumn | undefined)[];
  totalsOf(row: ResultRow): number[];
}

const renderTable = template<Table & { body: string }>('groups/table');
const renderRow = template<{
  name: string;
  url: string | undefined;
  isReport: boolean;
  isOwn: boolean;
  cells: ([cell: CellView, replayUrl: string | undefined] | undefined)[];
  totals: number[];
}>('groups/row');
const renderOthers = template<{ others: Link[] }>('groups/others');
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

function describeCell(viewer: Viewer, stars: number, attempt?: ShownAttempt): CellView {
  const { t } = viewer;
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
      describeCounts(viewer, attempt),
    ),
  };
}

/** A table in pieces, one for each row. If a friend's replay is locked, a note under the table says why. */
function* tableHtml(
  viewer: Viewer,
  { id, role, rows }: GroupResults,
  table: Table,
): Generator<string> {
  const own = rows.find(({ member }) => member.id === role.member)?.attempts;
  const isReport = role.kind === 'class';
  // A large table has few different cells, so each is put into words once.
  const described = new Map<string, CellView>();
  let hasLocked = false;
  const body = piecesOf(table.rows, (row) => {
    const { member, attempts } = row;
    const memberUrl = role.isOwner ? groupUrl(id, `member?member=${member.id}`) : undefined;
    const replayUrl = viewer
      .url(replayLink(id, member, table.assignmentId))
      .replaceAll('&', '&amp;');
    return renderRow(viewer, {
      name: member.name,
      url: isReport ? reportUrl(id, member) : memberUrl,
      isReport,
      isOwn: member.id === role.member,
      totals: table.totalsOf(row),
      cells: table.cellsOf(row).map((column) => {
        if (!column) return undefined;
        const attempt = attempts[column.id];
        const stars = starsIn(row, column);
        const key = `${stars} ${attempt?.tries} ${attempt?.sawHelp} ${attempt?.wrongAnswers} ${attempt?.unanswered}`;
        const cell = described.get(key) ?? describeCell(viewer, stars, attempt);
        described.set(key, cell);
        const opens = attempt?.tries && mayReplay(role, member.id, own?.[column.id]);
        if (attempt?.tries && !opens) {
          hasLocked = true;
          return [
            { ...cell, label: joinNotes(cell.label, viewer.t('groups.winFirst')) },
            undefined,
          ];
        }
        return [cell, opens ? replayUrl + column.id : undefined];
      }),
    });
  });
  yield* filled(renderTable(viewer, { ...table, body: SLOT }), [body]);
  if (hasLocked) yield viewer.partial('groups/locked', {});
}

function taskTable(viewer: Viewer, results: GroupResults): Iterable<string> {
  const { tasks, group, role, assignment, rows } = results;
  // A pupil's table comes after all of their assignments, so it says which one it is of.
  const isNamed = group.kind === 'class' && !role.isOwner && assignment;
  const places = [...Array(assignment?.size ?? 0).keys()];
  return tableHtml(viewer, results, {
    title: joinNotes(
      viewer.t(group.kind === 'class' ? 'groups.results' : 'groups.challenges'),
      isNamed && assignmentTitle(viewer, assignment),
    ),
    columns: places.map((at) => ({
      name: `${at + 1}`,
      url: tasks[at]?.url,
      label: tasks[at] && `${at + 1}: ${puzzleName(viewer, tasks[at].puzzle)}`,
    })),
    totals: [viewer.t('you.stars')],
    assignmentId: assignment?.id ?? 0,
    rows,
    cellsOf: (row) => places.map((at) => row.tasks[at]),
    totalsOf: (row) => [totalStars(row, row.tasks)],
  });
}

/** Today's dailies, and the week's wins and stars. The most stars come first. */
function dailyTable(viewer: Viewer, results: GroupResults): Iterable<string> {
  const { t } = viewer;
  const { dailies } = results;
  const today = dailies.filter(({ date }) => date === viewer.today);
  const totalsOf = (row: ResultRow): number[] => [
    dailies.filter((column) => starsIn(row, column)).length,
    totalStars(row, dailies),
  ];
  const ranked = results.rows
    .map((row) => ({ row, totals: totalsOf(row) }))
    .sort((a, b) => b.totals[1] - a.totals[1] || b.totals[0] - a.totals[0]);
  return tableHtml(viewer, results, {
    title: t('groups.dailies'),
    columns: today.map(({ url, game }) => ({ url, name: t(`daily.${game}`), label: undefined })),
    totals: [t('groups.weekWins'), t('groups.weekStars')],
    assignmentId: 0,
    rows: ranked.map(({ row }) => row),
    cellsOf: () => today,
    totalsOf,
  });
}

/** The part of a group's page that updates by itself, in pieces. */
export function* resultsHtml(viewer: Viewer, results: GroupResults): Generator<string> {
  const { id, group, assignment, rows, others, summary } = results;
  const isClass = group.kind === 'class';
  if (summary && rows.length) yield stuckHtml(viewer, id, summary, assignment);
  if (isClass ? rows.length : assignment) yield* taskTable(viewer, results);
  if (!isClass) yield* dailyTable(viewer, results);
  if (rows.length && (assignment || !isClass)) yield viewer.partial('groups/legend', {});
  if (others.length) {
    const links = others.map((member) => ({ name: member.name, url: reportUrl(id, member) }));
    yield renderOthers(viewer, { others: links });
  }
  if (summary) yield missedHtml(viewer, summary);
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
      table: results ? [...dailyTable(viewer, results)].join('') : '',
    })),
  });
}
