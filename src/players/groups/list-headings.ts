/**
 * The words by which a class list's header, title and totals are known, in the languages of the site.
 * @module
 */
import { toNormalForm } from '../../engine/core/text';

/** Takes the accents off, since exports often write "PRENOM" for "Prénom". */
const unaccented = (text: string): string => toNormalForm(text, 'NFD').replace(/\p{M}/gu, '');

const GIVEN =
  '(first|given|fore|preferred)names?|first|knownas|vorname|prénom|nombres?|nome|voornaam|roepnaam|imię|имя|名|名字|الاسمالأول';
const FAMILY =
  '(last|family|sur|long)names?|last|(nach|familien|lang)name|nom(defamille)?|apellidos?|cognome|sobrenome|achternaam|nazwisko|фамилия|姓|اللقب|اسمالعائلة';
const WHOLE =
  '(full|pupils?|students?|childs?)?names?|pupils?|students?|child(ren)?|learners?|namen|schüler(in|innen)?|noms|élèves?|nomcomplet|alumn[oa]s?|nombrecompleto|alunn[oi]|nomi|alun[oa]s?|nomecompleto|naam|leerling(en)?|uczeń|фио|ученики?|氏名|名前|姓名|学生|الاسم|اسمالطالب|الطالب';
const AND = '(and|und|et|en|[eyiи])?';
const BOTH = `(${GIVEN})${AND}(${FAMILY})|(${FAMILY})${AND}(${GIVEN})`;
/** Words that may stand around a heading, as in "Legal surname" or "Name of pupil". */
const QUALIFIER =
  '(legal|(of(the)?)?(pupil|student|child)s?|desschülers|(del)?élève|(del)?alumn[oa]|(dell)?alunn[oa]|(d[oa])?alun[oa]|leerling|ucznia|ученика|учащегося|生徒|児童|学生)';
const HEADINGS = [GIVEN, FAMILY, `${WHOLE}|${BOTH}`].map(
  (words) => new RegExp(unaccented(`^${QUALIFIER}{0,2}(${words})${QUALIFIER}?$`)),
);
/** Headings that are family names too. */
const ALSO_A_NAME = /^(child|childs|first|last)$/;

/**
 * The columns of a row that are headed as names, and those of them that make up one name.
 * @param isInList - the row follows one like it, so "Julia, Child" is a pupil.
 */
export function headingsOf(
  row: readonly string[],
  isInList: boolean = false,
): { all: number[]; chosen: number[] } {
  const words = row.map((cell) => {
    const word = unaccented(cell.toLowerCase()).replace(/\P{L}/gu, '');
    // "Pupil 1" is a name, and no heading.
    return /\p{Nd}/u.test(cell) || (isInList && ALSO_A_NAME.test(word)) ? '' : word;
  });
  const all = [...words.keys()].filter((at) => HEADINGS.some((each) => each.test(words[at])));
  const [given, family, whole] = HEADINGS.map((each) => words.findIndex((word) => each.test(word)));
  // Beside a given name, as in "Name, Vorname", the plain heading means the family name.
  const parts = given < 0 ? [whole, family] : [given, family < 0 ? whole : family];
  const chosen = [...new Set(parts)].filter((column) => column >= 0);
  // The Japanese and Chinese put the family name first.
  return { all, chosen: /\p{Script=Han}/u.test(row[given] ?? '') ? chosen.reverse() : chosen };
}

/** Whether a first line introduces the list, as "Year 4 Oak", "My class:" and "# Exported" do. */
export function isTitle(line: string): boolean {
  return /[:：]$|^#\D|^(class|year|grade|klasse|classe|clase|turma|klasa?|groep|класс) \d/i.test(
    line,
  );
}

/** Whether a cell marks a row that a mark book adds to its pupils. */
export function isTotal(cell: string): boolean {
  return /^(total[e]?|average|points possible|summe|gesamt|moyenne|totaal|razem|итого|всего|合計|合计|المجموع)(:.*| \d+)?$/i.test(
    cell.trim(),
  );
}
