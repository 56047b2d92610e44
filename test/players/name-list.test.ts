import { readFileSync } from 'node:fs';
import { readNameList, selectedNames } from '../../src/players/groups/name-list';

const VECTORS = readFileSync('test/vectors/pasted.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
  .filter(({ names }) => names);

function read(text) {
  const list = readNameList(text).value;
  return { ...list, names: selectedNames(list, list.guess).value };
}

test.each([
  ['Ada\r\n\r\n  Ben \r\n', ['Ada', 'Ben']],
  ['Name\nAda\nBen', ['Ada', 'Ben']],
  ['1. Ada Ng\n2) Ben\n3 Cy\n- Di\n5.\n• Ed', ['Ada Ng', 'Ben', 'Cy', 'Di', 'Ed']],
  ['1\tAda Ng\t4B\n2\tBen Li\t4B', ['Ada Ng', 'Ben Li']],
  [
    'Class 4B\n\nNo,Class,First name,Surname\n1,Oak,Ada,Ng\n,,,\n2,Oak,Ben,Li',
    ['Ada Ng', 'Ben Li'],
  ],
  ['Nr.;Name;Vorname;E-Mail\n1;Ng;Ada;a@example.org', ['Ada Ng']],
  ['Name,Group\n"Ng, Ada",Red\nBen,Blue', ['Ng, Ada', 'Ben']],
  ['Ng, Ada\nLi, Ben', ['Ng, Ada', 'Li, Ben']],
  ['Ada\tNg\nBen\tvan Dijk', ['Ada Ng', 'Ben van Dijk']],
  ['Ada\tOak\nBen\tOak', ['Ada', 'Ben']],
  ['Ada,a@example.org\nBen,b@example.org', ['Ada', 'Ben']],
  ['Name,Note\nAda,a; b\nBen,c', ['Ada', 'Ben']],
  ['First name, Surname\nAda, Ng', ['Ada Ng']],
  ['Ada, Ben, Cy', ['Ada', 'Ben', 'Cy']],
  ['Pupil 1\nPupil 2', ['Pupil 1', 'Pupil 2']],
  ['"Ace" Ng\nBen\n=1+1\nR2D2', ['"Ace" Ng', 'Ben', '=1+1', 'R2D2']],
  ['الاسم\n١. ليلى\n\u202eBen', ['ليلى', 'Ben']],
  ['Name of pupil\tClass\nAda\t4B', ['Ada']],
  ['Legal Surname\tStudent First Name\nNg\tAda', ['Ada Ng']],
  ['Surname, Forename\tReg\nNg, Ada\t4B', ['Ng, Ada']],
  ['Lp.\tNazwisko i imię\n1\tNowak Jan', ['Nowak Jan']],
  ['№\tФамилия, имя ученика\n1\tИванов Иван', ['Иванов Иван']],
  ['Nº\tNome do aluno\n1\tAna', ['Ana']],
  ['序号\t学生姓名\n1\t王伟', ['王伟']],
  ['Ada\tNg\nJulia\tChild\nJim\tLast', ['Ada Ng', 'Julia Child', 'Jim Last']],
  ['Mary Ann\tNg\nBen\tLi\nCy\tOh', ['Mary Ann Ng', 'Ben Li', 'Cy Oh']],
  ['Ada Ng\tRed\nBen\tBlue\nCy Oh\tGreen', ['Ada Ng', 'Ben', 'Cy Oh']],
  ['Oak\tAda Ng\nOak\tBen Li\nOak\tCy', ['Ada Ng', 'Ben Li', 'Cy']],
  ['Year 4 Oak\nAda\nBen', ['Ada', 'Ben']],
  ['Oak School\nAutumn term\n1\tAda\t4B\n2\tBen\t4B', ['Ada', 'Ben']],
  ['Ada Ng <a@example.org>; Ben <b@example.org>; Cy <c@example.org>', ['Ada Ng', 'Ben', 'Cy']],
  ['| Name | Class |\n|---|---|\n| Ada | 4B |', ['Ada']],
])('the first guess at %j has its names', (text, names) => {
  expect(read(text).names).toEqual(names);
});

test.each(VECTORS)(
  'the export $names is read rightly, or left to the teacher',
  ({ names, pupils }) => {
    const list = read(names);
    // Nothing in this list says whether "Red" is a team or a surname.
    const isTeams = names.includes('Red');
    const selection = isTeams ? { ...list.guess, columns: [0] } : list.guess;
    expect(selectedNames(list, selection).value).toEqual(pupils);
    if (isTeams) expect(list.isCertain).toBe(false);
  },
);

test.each([
  'Ada\nBen van Dijk\nOmar al-Hassan',
  'ada\nben li',
  'Name\nAda\nBen',
  '1. Ada\n2. Ben',
  'Pupil 1\nPupil 2',
  '1\tAda Ng\t4B\n2\tBen Li\t4B',
  'First name,Surname,Class\nAda,Ng,Oak',
  '=1+1\n<b>Zoë "Z"</b>\nليلى',
])('%j can be read in only one way', (text) => {
  expect(read(text).isCertain).toBe(true);
});

test.each([
  'Ada\tNg\nBen\tLi',
  'Ng, Ada\nLi, Ben',
  'Ada, Ben, Cy',
  'Autumn term\nAda Ng\nBen Li',
  'Oak School\n\nAda\nBen',
  'Ada\nBen\nTotal',
  'Ada Ng 4B\nBen Li 4B',
  'Ada\nBen, Cy\nDi',
  'Nr,Kid\n1,Ada\n2,Ben',
  'Rufname,Nachname\nAda,Ng',
  'First name,Surname\nAda,Ng\nAbsent today,',
])('%j needs a check', (text) => {
  expect(read(text).isCertain).toBe(false);
});

test.each([
  ['', 'groups.noNames'],
  ['First name,Surname,Born', 'groups.noNames'],
  ['---\n1.\n\u200b', 'groups.noNames'],
  ['Ada\n'.repeat(201), 'groups.full'],
  ['a,'.repeat(4000), 'groups.full'],
  ['\n'.repeat(250_000) + 'a', 'groups.full'],
  ['<'.repeat(250_000), 'groups.longName'],
])('a list that is none is refused (%#)', (text, kind) => {
  expect(readNameList(text).reason.kind).toBe(kind);
});
