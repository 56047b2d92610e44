/**
 * Reads the names in a list that was pasted from a spreadsheet or a document.
 * @module
 */
import Papa from 'papaparse';
import { quote } from '../../engine/core/message';
import { ok, refuse, type Result } from '../../engine/core/result';
import { isName, MAX_NAME_LENGTH, tidyName } from '../names';
import { MAX_MEMBERS } from './group';

/** Headings, in the languages of the site, as {@link headingOf} writes them. */
const GIVEN =
  '(first|given|fore|preferred)names?|first|vorname|prénom|nombres?|nome|voornaam|roepnaam|imię|имя|名|名字|الاسمالأول';
const FAMILY =
  '(last|family|sur)names?|last|nachname|familienname|nom(defamille)?|apellidos?|cognome|sobrenome|achternaam|nazwisko|фамилия|姓|اللقب|اسمالعائلة';
const WHOLE =
  '(full|pupils?|students?|childs?)?names?|pupils?|students?|child(ren)?|learners?|namen|schüler(in|innen)?|noms|élèves?|nomcomplet|alumn[oa]s?|nombrecompleto|alunn[oi]|nomi|alun[oa]s?|nomecompleto|naam|leerling(en)?|uczeń|фио|ученики?|氏名|名前|姓名|学生|الاسم|اسمالطالب|الطالب';
const AND = '(and|und|et|en|[eyiи])?';
const BOTH = `(${GIVEN})${AND}(${FAMILY})|(${FAMILY})${AND}(${GIVEN})`;
/** Words that may stand around a heading, as in "Legal surname" or "Name of pupil". */
const QUALIFIER =
  '(legal|(of(the)?)?(pupil|student|child)s?|desschülers|delélève|(del)?alumn[oa]|(dell)?alunn[oa]|(d[oa])?alun[oa]|leerling|ucznia|ученика|учащегося|生徒|児童|学生)';
const HEADINGS = [GIVEN, FAMILY, `${WHOLE}|${BOTH}`].map(
  (words) => new RegExp(`^${QUALIFIER}{0,2}(${words})${QUALIFIER}?$`),
);
/** Headings that are family names too. */
const AMBIGUOUS_HEADING = /^(child|childs|first|last)$/;
/** A line such as "Year 4 Oak" or "My class:" introduces a list. */
const TITLE = /[:：]\s*$|^\s*(class|year|grade|klasse|classe|clase|turma|klasa?|groep|класс)\s+\d/i;
/** The address after a name in a list of recipients. */
const MAIL_ADDRESS = /<[^<>\s@]+@[^<>\s]+>/g;

/** In order of preference. The comma is last, because it may be part of a name. */
const DELIMITERS = ['\t', ';', '|', '،', '，', ','];
/** No class list has more lines than this, or longer ones. Past them it is refused unread. */
const MAX_LINES = 5 * MAX_MEMBERS;
const MAX_LINE_LENGTH = 10_000;
/** A header may come after a title and a few notes. */
const MAX_TITLE_ROWS = 6;
/** `1.`, `2)`, `3` or a bullet, before a name. */
const NUMBERING =
  /^(?:[#(]?\p{Nd}{1,3}(?:\s*[.):、）．]\s*|\s+(?:[-–]\s+)?)|[-–*]\s+|[•·]\s*)(?=\S)/u;

const NUMBER = /^[\p{Nd}\p{P}\s]*$/u;
const NAME_PART = /^(\p{Ll}+ )*[\p{Lu}\p{Lo}][\p{L}\p{M} '’.-]+$/u;

/** Whether a cell is a number, a date, a class such as `4B`, an e-mail address, a bullet or blank. */
function isCode(cell: string): boolean {
  return !/\s/.test(cell) && /\p{Nd}|.@.|^[-–*•·]?$/u.test(cell);
}

function headingOf(cell: string): string {
  return cell.toLowerCase().replace(/\P{L}/gu, '');
}

/** The columns that make up a name, if this row is a header. */
function nameColumns(row: readonly string[]): number[] {
  const [given, family, whole] = HEADINGS.map((pattern) =>
    // "Pupil 1" is a name, and no heading.
    row.findIndex((cell) => !/\p{Nd}/u.test(cell) && pattern.test(headingOf(cell))),
  );
  // Beside a given name, as in "Name, Vorname", the plain heading means the family name.
  const parts = given < 0 ? [whole, family] : [given, family < 0 ? whole : family];
  const columns = parts.filter((column) => column >= 0);
  // The Japanese and Chinese put the family name first.
  return /\p{Script=Han}/u.test(row[given] ?? '') ? columns.reverse() : columns;
}

/** Whether a row is the header. "Julia, Child" is a pupil if the row above has as many cells. */
function isHeader(row: readonly string[], above: readonly string[] = []): boolean {
  const widthOf = (cells: readonly string[]): number => cells.filter((cell) => cell.trim()).length;
  const isInList = widthOf(row) > 1 && widthOf(above) >= widthOf(row);
  const cells = row.filter((cell) => !isInList || !AMBIGUOUS_HEADING.test(headingOf(cell)));
  return nameColumns(cells).length > 0;
}

/** A row from its name on, past any numbers and codes before it. */
function fromName(row: readonly string[]): string[] {
  const at = row.findIndex((cell) => !isCode(cell.trim()));
  const start = at < 0 ? row.findIndex((cell) => !NUMBER.test(cell)) : at;
  return start < 0 ? [] : row.slice(start);
}

/** Drops the first column if it is the same in every row, as the name of the class would be. */
function withoutSharedColumn(rows: string[][]): string[][] {
  const rests = rows.map((row) => fromName(row.slice(1)));
  const isShared = rows.every(([first], at) => first === rows[0][0] && rests[at].length);
  return rows.length > 2 && isShared ? rests : rows;
}

/** The names of a table without a header. The second column is added if it holds varied names. */
function namesWithoutHeader(table: readonly string[][], delimiter: string): string[] {
  const rows = withoutSharedColumn(table.map(fromName).filter((row) => row.length));
  const seconds = rows.map((row) => row[1]?.trim() ?? '').filter(Boolean);
  const areNames =
    seconds.every((cell) => NAME_PART.test(cell)) && 2 * new Set(seconds).size > seconds.length;
  const wholeNames = rows.filter(([first]) => first.replace(NUMBERING, '').trim().includes(' '));
  return rows.map(([first, second = '']) => {
    if (!areNames || !second.trim()) return first;
    if (delimiter === ',' && second.startsWith(' ')) return `${first},${second}`;
    return 2 * wholeNames.length > rows.length ? first : `${first} ${second}`;
  });
}

/** Papa's own guess needs rows of equal length, which a title or a plain list does not have. */
function delimiterOf(lines: readonly string[]): string {
  const counts = DELIMITERS.map((each) => lines.filter((line) => line.includes(each)).length);
  return DELIMITERS[counts.findIndex((count) => 2 * count > Math.max(...counts))] ?? ',';
}

/** How many rows introduce a list without a header. In a numbered list, all before number 1 do. */
function titleRowsOf(table: readonly string[][]): number {
  const numbers = table.map(([first]) => parseInt(first));
  const start = numbers.slice(0, MAX_TITLE_ROWS).indexOf(1);
  return start >= 0 && numbers[start + 1] === 2 ? start : +TITLE.test(table[0]?.[0] ?? '');
}

function namesIn(lines: readonly string[]): string[] {
  const delimiter = delimiterOf(lines);
  const text = lines.join('\n').replace(/^\uFEFF?"?sep=.*\n/i, '');
  const parse = (quoteChar: string): Papa.ParseResult<string[]> =>
    Papa.parse(text, { delimiter, quoteChar, newline: '\n', skipEmptyLines: 'greedy' });
  // A stray quotation mark, as around a nickname, would swallow the lines after it.
  const quoted = parse('"');
  const table = (quoted.errors.length ? parse('\0') : quoted).data;

  const header = table
    .slice(0, MAX_TITLE_ROWS)
    .findIndex((row, at) => isHeader(row, table[at - 1]));
  if (header >= 0) {
    const columns = nameColumns(table[header]);
    const rows = table.slice(header + 1).filter((row) => `${row}` !== `${table[header]}`);
    if (table[header].length === 1) return namesWithoutHeader(rows, delimiter);
    return rows.map((row) => columns.map((column) => row[column] ?? '').join(' '));
  }
  const [only] = table;
  const isOneLine = table.length === 1 && only.length > 2;
  if (isOneLine && only.every((cell) => NAME_PART.test(cell.trim()))) return only;
  return namesWithoutHeader(table.slice(titleRowsOf(table)), delimiter);
}

/** The names in a pasted list, in its order, or what is wrong with it. */
export function parseNameList(text: string): Result<string[]> {
  const tooMany = refuse({ kind: 'groups.full', most: MAX_MEMBERS });
  const tooLong = (name: string): Result<never> =>
    refuse({ kind: 'groups.longName', text: quote(name.slice(0, 100)), most: MAX_NAME_LENGTH });
  const lines = text.split(/[\r\n]+/, MAX_LINES + 1);
  if (lines.length > MAX_LINES) return tooMany;
  const longLine = lines.find((line) => line.length > MAX_LINE_LENGTH);
  if (longLine) return tooLong(longLine);

  const names = namesIn(lines.map((line) => line.replace(MAIL_ADDRESS, '')))
    .map((name) => tidyName(name).replace(NUMBERING, ''))
    .filter((name) => /[^-\s\p{Default_Ignorable_Code_Point}]/u.test(name));
  if (!names.length) return refuse({ kind: 'groups.noNames' });
  if (names.length > MAX_MEMBERS) return tooMany;
  const longName = names.find((name) => !isName(name));
  return longName ? tooLong(longName) : ok(names);
}
