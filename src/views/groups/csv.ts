/**
 * A group's results as a file for a spreadsheet.
 *
 * @module
 */
import Papa from 'papaparse';
import { quizOf } from '../../engine/games';
import { localeOf } from '../language/languages';
import { puzzleName } from '../names';
import type { Viewer } from '../viewer';
import { starsIn, totalStars } from './tables';
import type { GroupResults } from './result-types';

/** A row for each member, and four columns for each puzzle, which are empty if it is not begun. A quiz has a fifth. */
export function resultsCsv(viewer: Viewer, { rows, tasks, dailies }: GroupResults): string {
  const { t, language } = viewer;
  const columns = [...tasks, ...dailies];
  const names = [
    ...tasks.map(({ puzzle }, index) => `${index + 1}. ${puzzleName(viewer, puzzle)}`),
    ...dailies.map(({ game, date }) => `${t(`daily.${game}`)} ${date}`),
  ];
  const figures = [t('you.stars'), t('groups.tries'), t('groups.help'), t('groups.wrong')];
  const figuresAt = (at: number): string[] =>
    tasks[at] && quizOf(tasks[at].puzzle) ? [...figures, t('ending.unanswered')] : figures;
  const fields = names.flatMap((name, at) => figuresAt(at).map((figure) => `${name}: ${figure}`));
  const data = rows.map((row) => [
    row.member.name,
    totalStars(row, columns),
    ...columns.flatMap((column, at): (string | number)[] => {
      const attempt = row.attempts[column.id];
      if (!attempt) return figuresAt(at).map(() => '');
      const { tries, sawHelp, wrongAnswers, unanswered } = attempt;
      const values = [starsIn(row, column), tries, +sawHelp, wrongAnswers, +!!unanswered];
      return values.slice(0, figuresAt(at).length);
    }),
  ]);
  // Excel expects semicolons wherever the comma is the decimal sign, and needs the mark to read UTF-8.
  const delimiter = (0.5).toLocaleString(localeOf(language)).includes(',') ? ';' : ',';
  // A spreadsheet may expect the other delimiter, and an East Asian one reads full-width signs too.
  const quotes = (value: unknown): boolean => /[,;]/.test(`${value}`);
  const escapeFormulae = /^[=+\-@＝＋－＠]/;
  const table = [[t('groups.name'), t('you.stars'), ...fields], ...data];
  return `${Papa.BYTE_ORDER_MARK}${Papa.unparse(table, { delimiter, quotes, escapeFormulae })}\r\n`;
}
