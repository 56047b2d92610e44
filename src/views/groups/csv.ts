/**
 * A group's results as files for a spreadsheet.
 *
 * @module
 */
import Papa from 'papaparse';
import { quizOf } from '../../engine/games';
import { localeOf } from '../language/languages';
import { withSchoolSigns } from '../language/numbers';
import { puzzleName } from '../names';
import type { Viewer } from '../viewer';
import { assignmentTitle } from './assignment';
import type {
  GroupResults,
  ResultColumn,
  ResultRow,
  ShownAssignment,
  ShownWrongSum,
  TaskColumn,
} from './result-types';
import { starsIn, totalStars } from './tables';

const DELIMITERS = { comma: ',', semicolon: ';', tab: '\t' };

/** What goes between the cells of a line. */
export type Separator = keyof typeof DELIMITERS;

/** Every {@link Separator}. */
export const SEPARATORS = Object.keys(DELIMITERS) as Separator[];

type Cell = string | number;

/** Excel expects semicolons wherever the comma is the decimal sign. */
export function defaultSeparator({ language }: Viewer): Separator {
  return (0.5).toLocaleString(localeOf(language)).includes(',') ? 'semicolon' : 'comma';
}

/** The stars, tries, help, wrong answers and untyped sums of one puzzle. They are empty if it is not begun. */
function figuresIn(row: ResultRow, column?: ResultColumn): Cell[] {
  const attempt = column && row.attempts[column.id];
  if (!attempt) return Array(5).fill('');
  const { tries, sawHelp, wrongAnswers, unanswered } = attempt;
  return [starsIn(row, column), tries, +sawHelp, wrongAnswers, +!!unanswered];
}

/**
 * Writes the lines of a file. Each file ends with its key, after a blank line. The key leaves the
 * first column empty, so that this column holds nothing but names.
 */
export class Csv {
  /** The headings of what {@link figuresIn} gives. */
  private readonly figures: string[];

  constructor(
    private readonly viewer: Viewer,
    private readonly separator: Separator = defaultSeparator(viewer),
  ) {
    const keys = [
      'you.stars',
      'groups.tries',
      'groups.help',
      'groups.wrong',
      'ending.unanswered',
    ] as const;
    this.figures = keys.map((key) => viewer.t(key));
  }

  private lines(rows: Cell[][]): string {
    // A spreadsheet may expect another delimiter, and an East Asian one reads full-width signs too.
    const quotes = (value: unknown): boolean => /[,;]/.test(`${value}`);
    const escapeFormulae = /^[=+\-@＝＋－＠]/;
    const delimiter = DELIMITERS[this.separator];
    return rows.length ? `${Papa.unparse(rows, { delimiter, quotes, escapeFormulae })}\r\n` : '';
  }

  /** Excel needs the byte order mark to read UTF-8. */
  private header(headings: string[]): string {
    return Papa.BYTE_ORDER_MARK + this.lines([[this.viewer.t('groups.name'), ...headings]]);
  }

  /** A puzzle's number, name and address. */
  private describe({ puzzle, url }: TaskColumn, at: number): Cell[] {
    const { viewer } = this;
    return [at + 1, puzzleName(viewer, puzzle), viewer.origin + viewer.url(url)];
  }

  /** The day on which the file was made, and what its figures mean. */
  key(): string {
    const { t, today } = this.viewer;
    const rows = [
      [t('work.asOf', { date: today })],
      [`${t('you.stars')}: 0`, t('library.begun')],
      ...([1, 2, 3] as const).map((count) => [
        `${t('you.stars')}: ${count}`,
        t(`work.stars${count}`),
      ]),
      [t('work.csvKey')],
    ];
    return `\r\n${this.lines(rows.map((row) => ['', ...row]))}`;
  }

  /** One assignment: a line for each member, with four columns for each puzzle and a fifth for a quiz. */
  *table({ assignment, rows, tasks, dailies }: GroupResults): Generator<string> {
    const { viewer } = this;
    const { t } = viewer;
    const places = [...Array(assignment?.size ?? 0).keys()];
    const names = [
      ...places.map((at) =>
        tasks[at]
          ? `${at + 1}. ${puzzleName(viewer, tasks[at].puzzle)}`
          : t('work.puzzle', { number: at + 1 }),
      ),
      ...dailies.map(({ game, date }) => `${t(`daily.${game}`)} ${date}`),
    ];
    const lists = tasks.length ? [{ tasks, member: undefined }] : rows;
    const widths = names.map((_, at) =>
      lists.some((each) => each.tasks[at] && quizOf(each.tasks[at].puzzle)) ? 5 : 4,
    );
    const headings = names.flatMap((name, at) =>
      this.figures.slice(0, widths[at]).map((figure) => `${name}: ${figure}`),
    );
    yield this.header([t('you.stars'), ...headings]);
    for (const row of rows) {
      const columns = [...places.map((at) => row.tasks[at]), ...dailies];
      const figures = columns.flatMap((column, at) => figuresIn(row, column).slice(0, widths[at]));
      yield this.lines([
        [row.member.name, totalStars(row, [...row.tasks, ...dailies]), ...figures],
      ]);
    }
    yield this.key();
    if (!assignment) return;
    const { date, due } = assignment;
    const dates = [
      date ? t('work.setOn', { date }) : '',
      due ? t('work.dueOn', { date: due }) : '',
    ];
    yield this.lines([['', assignmentTitle(viewer, assignment), ...dates]]);
    for (const { tasks: own, member } of lists)
      yield this.lines(own.map((task, at) => ['', ...this.describe(task, at), member?.name ?? '']));
  }

  /** The first line of the file of a whole year. */
  yearHeader(): string {
    const { t } = this.viewer;
    const about = [t('work.title'), t('work.date'), t('work.dueDate')];
    const puzzle = ['#', t('work.puzzleName'), t('work.address')];
    return this.header([...about, ...puzzle, ...this.figures, t('work.wrongSums')]);
  }

  /** One member's lines for one assignment in that file: a line for each puzzle. */
  yearLines(assignment: ShownAssignment, row: ResultRow, sums: readonly ShownWrongSum[]): string {
    const { viewer } = this;
    const { date = '', due = '' } = assignment;
    const write = ({ calculation, answer }: ShownWrongSum): string =>
      withSchoolSigns(viewer.language, calculation.replace(/= .*/, `≠ ${answer}`));
    return this.lines(
      row.tasks.map((task, at) => [
        ...[row.member.name, assignmentTitle(viewer, assignment), date, due],
        ...this.describe(task, at),
        ...figuresIn(row, task),
        sums
          .filter((sum) => sum.task === task.id)
          .map(write)
          .join(' | '),
      ]),
    );
  }
}
