/**
 * Reads a class list that was pasted from a spreadsheet or a document. It splits the text into a
 * table, guesses which rows and columns hold the names, and says whether the teacher must check that.
 * @module
 */
import Papa from 'papaparse';
import { quote } from '../../engine/core/message';
import { ok, refuse, type Result } from '../../engine/core/result';
import { isName, MAX_NAME_LENGTH, tidyName } from '../names';
import { MAX_MEMBERS } from './group';
import { headingsOf, isTitle, isTotal } from './list-headings';

/** The cells that hold names, by index. A name is its row's cells in the order of `columns`. */
export interface Selection {
  rows: number[];
  columns: number[];
}

/** A pasted list, and the first guess at its names. */
export interface NameList {
  table: string[][];
  /** The list has no header and is split at commas, so "Ng, Ada" may be one name. */
  keepsCommas: boolean;
  guess: Selection;
  /** The list can be read in only one way, so the guess needs no check. */
  isCertain: boolean;
}

/** In order of preference. The comma is last, because it may be part of a name. */
const DELIMITERS = ['\t', ';', '|', '،', '，', ','];
/** No class list has more lines than this, or longer ones. Past them it is refused unread. */
const MAX_LINES = 5 * MAX_MEMBERS;
const MAX_LINE_LENGTH = 10_000;
/** Further columns are left out, and cells are cut to a length that no name has. */
const MAX_COLUMNS = 30;
const MAX_CELL_LENGTH = 200;
/** A header may come after a title and a few notes. */
const MAX_TITLE_ROWS = 6;

/** The address after a name in a list of recipients. */
const MAIL_ADDRESS = /<[^<>\s@]+@[^<>\s]+>/g;
/** `1.`, `2)`, `3` or a bullet, before a name. */
const NUMBERING =
  /^(?:[#(]?\p{Nd}{1,3}(?:\s*[.):、）．]\s*|\s+(?:[-–]\s+)?)|[-–*]\s+|[•·]\s*)(?=\S)/u;
/** A blank, a rule such as `---`, or a number with nothing after it. */
const FILLER = /^[\p{Nd}\p{P}\s`|\p{Default_Ignorable_Code_Point}]*$/u;
/** A number, a date, a class such as `4B`, an e-mail address, a spreadsheet's tick, or a blank. */
const CODE = /^(\S*[\p{Nd}@]\S*|true|false|\p{L}|[\p{Nd}\p{P}\s]*)$/iu;

const tooMany = (): Result<never> => refuse({ kind: 'groups.full', most: MAX_MEMBERS });
const tooLong = (name: string): Result<never> =>
  refuse({ kind: 'groups.longName', text: quote(name.slice(0, 100)), most: MAX_NAME_LENGTH });

const isMost = <T>(all: readonly T[], test: (each: T) => unknown): boolean =>
  2 * all.filter(test).length > all.length;
const widthOf = (row: readonly string[]): number => row.filter((cell) => cell.trim()).length;

/** Papa's own guess needs rows of equal length, which a title or a plain list does not have. */
function delimiterOf(lines: readonly string[]): string | undefined {
  const counts = DELIMITERS.map((each) => lines.filter((line) => line.includes(each)).length);
  return DELIMITERS[counts.findIndex((count) => 2 * count > Math.max(...counts))];
}

/** The rows that are not blank, and whether a blank line sets the first apart from the rest. */
function splitTable(lines: string[]): { table: string[][]; delimiter: string; hasGap: boolean } {
  const found = delimiterOf(lines);
  const delimiter = found ?? '\t';
  // Without a delimiter, columns may be lined up with spaces.
  const isAligned = !found && isMost(lines.filter(Boolean), (line) => /\S {2,}\S/.test(line));
  const text = lines
    .map((line) => (isAligned ? line.trim().replace(/ {2,}/g, '\t') : line))
    .join('\n')
    .replace(/^\uFEFF?"?sep=.*\n/i, '');
  const parse = (quoteChar: string): Papa.ParseResult<string[]> =>
    Papa.parse(text, { delimiter, quoteChar, newline: '\n' });
  // A stray quotation mark, as around a nickname, would swallow the lines after it.
  const quoted = parse('"');
  const rows = (quoted.errors.length ? parse('\0') : quoted).data;
  const first = rows.findIndex(widthOf);
  const hasGap = [1, 2, 3].map((at) => +!!widthOf(rows[first + at] ?? [])).join('') === '011';
  const filled = rows.filter(widthOf);
  // "Ada, Ben, Cy" on one line is a list too.
  const isOneLine =
    filled.length === 1 && widthOf(filled[0]) > 2 && !headingsOf(filled[0], true).all.length;
  const table = (isOneLine ? filled[0].slice(0, MAX_LINES).map((cell) => [cell]) : filled).map(
    (row) => row.slice(0, MAX_COLUMNS).map((cell) => cell.slice(0, MAX_CELL_LENGTH)),
  );
  return { table, delimiter: isOneLine ? '\n' : delimiter, hasGap };
}

/** The columns in which most of these rows have words. */
function wordColumns(rows: readonly string[][]): number[] {
  const width = Math.max(0, ...rows.map((row) => row.length));
  return Array.from({ length: width }, (_, column) => column).filter((column) => {
    const cells = rows.map((row) => row[column]?.trim()).filter(Boolean);
    return isMost(cells, (cell) => !CODE.test(cell));
  });
}

/** Without a header, a name is the first column that varies, and the next if that looks like a surname. */
function columnsByContent(rows: readonly string[][], candidates: readonly number[]): number[] {
  const cellsOf = (column: number): string[] => rows.map((row) => row[column]?.trim() ?? '');
  const varied = candidates.filter((column) => 2 * new Set(cellsOf(column)).size > rows.length);
  const [first = candidates[0] ?? 0, second] = varied;
  const isWhole = isMost(cellsOf(first), (cell) => cell.replace(NUMBERING, '').includes(' '));
  return isWhole || second !== first + 1 ? [first] : [first, second];
}

/** The name in a row. "Ng, Ada" keeps its comma. */
export function nameIn({ table, keepsCommas }: NameList, row: number, columns: number[]): string {
  const parts = columns.map((column, at) => {
    const cell = table[row][column] ?? '';
    const hasComma = keepsCommas && columns[at - 1] === column - 1 && /^ +\S/.test(cell);
    return hasComma ? `,${cell}` : ` ${cell}`;
  });
  return tidyName(parts.join('')).replace(NUMBERING, '');
}

/** Whether a name in a plain list may be something else, as "Autumn term" or "Ada 4B" may be. */
function isDoubtful(name: string, names: readonly string[]): boolean {
  if (!/^[\p{L}\p{M}\p{N}\p{Pd}\s.,:/()]+$/u.test(name) || !name.includes(' ')) return false;
  const endsInLowerCase = (each: string): boolean => /(^| )\p{Ll}+$/u.test(each);
  if (endsInLowerCase(name) && !isMost(names, endsInLowerCase)) return true;
  // "Pupil 1" is a name in a list of such names.
  const isNumbered = (each: string): boolean => /^\P{Nd}+ \p{Nd}{1,3}$/u.test(each);
  return /\p{Nd}|:| \p{Pd} /u.test(name) && !(isNumbered(name) && isMost(names, isNumbered));
}

function guessNames(lines: string[]): NameList {
  const { table, delimiter, hasGap } = splitTable(lines);
  const header = table.slice(0, MAX_TITLE_ROWS).findIndex((row, at) => {
    const isInList = at > 0 && widthOf(table[at - 1]) >= widthOf(row);
    return headingsOf(row, isInList && widthOf(row) > 1).all.length;
  });
  const body = [...table.keys()].filter(
    (at) => at > header && `${table[at]}` !== `${table[header]}`,
  );
  const isWide = isMost(body, (at) => widthOf(table[at]) > 1);
  const start = body.findIndex((at) => !isWide || widthOf(table[at]) > 1);
  const pupils = body.filter((at, place) => {
    const text = tidyName(table[at].join(' '));
    const isAbove = header < 0 && (place < start || (!at && (hasGap || isTitle(text))));
    return !isAbove && !FILLER.test(text) && !table[at].some(isTotal);
  });

  const cells = pupils.map((at) => table[at]);
  const candidates = wordColumns(cells);
  // A heading over numbers, such as "Student #", is not that of the names.
  const headings = headingsOf(
    (table[header] ?? []).map((cell, column) =>
      candidates.includes(column) || !candidates.length ? cell : '',
    ),
  );
  const isHeaded = headings.chosen.length > 0 && table[header].length > 1;
  const columns = isHeaded ? headings.chosen : columnsByContent(cells, candidates);
  const keepsCommas = delimiter === ',' && !isHeaded;
  const list = { table, keepsCommas, guess: { rows: pupils, columns }, isCertain: false };
  const rows = pupils.filter((at) => nameIn(list, at, columns));
  const names = rows.map((at) => nameIn(list, at, columns));

  // One name column beside other words may be half of a name whose other heading is not known.
  const hasOneColumn = candidates.length === 1 || (!candidates.length && (isHeaded || !isWide));
  const isOnlyChoice = isHeaded && columns.length > 1 ? headings.all.length === 2 : hasOneColumn;
  const isEven = cells.every((row) =>
    isHeaded ? columns.every((column) => row[column]?.trim()) : widthOf(row) === widthOf(cells[0]),
  );
  const isCertain =
    isOnlyChoice &&
    isEven &&
    delimiter !== '\n' &&
    rows.length === table.length - (header < 0 ? 0 : 1) &&
    // An unknown header, such as "No, Kid", has words above a column of numbers.
    (header >= 0 || wordColumns(cells.slice(0, 1)).every((at) => columns.includes(at))) &&
    !names.some((name) => isDoubtful(name, names));
  return { ...list, guess: { rows, columns }, isCertain };
}

/** The table in a pasted list with the first guess at its names, or why it is no class list. */
export function readNameList(text: string): Result<NameList> {
  const lines = text.trimEnd().split(/\r\n?|\n/, MAX_LINES + 1);
  if (lines.length > MAX_LINES) return tooMany();
  const longLine = lines.find((line) => line.length > MAX_LINE_LENGTH);
  if (longLine) return tooLong(longLine);
  const list = guessNames(lines.map((line) => line.replace(MAIL_ADDRESS, '')));
  if (!list.guess.rows.length) return refuse({ kind: 'groups.noNames' });
  return list.guess.rows.length > MAX_MEMBERS ? tooMany() : ok(list);
}

/** The names in the selected cells, or what is wrong with them. */
export function selectedNames(list: NameList, { rows, columns }: Selection): Result<string[]> {
  const names = rows
    .map((row) => nameIn(list, row, columns))
    .filter((name) => /[^\s\p{Default_Ignorable_Code_Point}]/u.test(name));
  if (!names.length) return refuse({ kind: 'groups.noNames' });
  const longName = names.find((name) => !isName(name));
  return longName ? tooLong(longName) : ok(names);
}
