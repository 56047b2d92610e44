import { normalise } from '../../src/engine/core/text';
import { LANGUAGE_CODES } from '../../src/views/language/languages';
import { BERGHOLT } from '../support/fixtures';
import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();
const open = (path) => new Visitor(server).visit(path);

test.each([
  ['19*17 30*18 27*25 24*26 22*24 31*23 16*28 33*31*23 11*25', 22],
  ['19-17 >> 30-18 >> 27-25', 29],
  ['f4-d4 -> e6-e4', 30],
  ['19→17 - 30→18', 30],
  ['19-17*30-18', 30],
  ['١٩-١٧، ۳۰-۱۸؛ २७-२५', 29],
])('%s leaves %i pegs', async (text, count) => {
  expect((await (await open('/')).type(text)).pegs).toHaveLength(count);
});

test('the digits of every script that Intl knows are read', () => {
  for (const numberingSystem of Intl.supportedValuesOf('numberingSystem')) {
    const text = (1234567890).toLocaleString('en', { numberingSystem, useGrouping: false });
    if (/^\p{Nd}+$/u.test(text)) expect(normalise(text)).toBe('1234567890');
  }
});

test('an address takes any digits, but a seed keeps its own', async () => {
  expect((await open('/pegs?pegs=١٥،١٦')).pegs).toEqual([15, 16]);
  const seeded = async (seed) =>
    (await open(`/tiles?level=easy&seed=${seed}`)).texts('[data-cell]');
  expect(await seeded('١٢')).not.toEqual(await seeded('12'));
});

test('coordinates are refused in coordinates', async () => {
  const { message } = await (await open('/')).type('f4-d4 f4-d4');
  expect(message).toMatch(/^f4-d4 \(jump 2\)/);
  expect(message).not.toContain('19');
});

test('a pasted game can be played from the start, and the game in progress is kept', async () => {
  const player = await (await open('/')).type('5-17 8-10');
  expect((await player.type(BERGHOLT)).message).toContain('fit the start');
  expect(player.pegs).toHaveLength(30);
  const line = (await player.visit('/')).$('button[name=line]').attr('value');
  expect((await player.press('line', line)).pegs).toEqual([17]);
  await player.post('/pegs', { line });
  expect(player.$('button[name=try]')).toHaveLength(1);
  expect((await player.type('banana')).message).toContain('This game is over');
  expect((await player.post('/pegs', { line: 'aa' })).pegs).toEqual([17]);
  expect((await player.act('resume')).pegs).toHaveLength(30);
});

test.each(LANGUAGE_CODES)('in %s, the words on the buttons are read', async (language) => {
  const player = await open(`/tiles?grid=1,2,4,16,8,6,3,24,5&lang=${language}`);
  for (const [direction, to] of Object.entries({ left: 8, up: 16, down: 3, right: 14 })) {
    await player.type(`8 ${player.$(`[value=${direction}] b`).text()}`);
    expect(player.$('#moves small').text()).toMatch(new RegExp(`= ${to}$`));
    await player.act('new');
  }
});

test('sums have the signs of the language, and paste back', async () => {
  const player = await (
    await open('/tiles?grid=1,2,4,16,8,6,3,24,5&lang=de')
  ).type('8 Unten, 6 Oben');
  expect(player.texts('#moves small')).toEqual(['24 : 8 = 3', '4 · 6 = 24']);
  expect(player.$('main').text()).not.toMatch(/[÷×]/);
  const list = player.texts('#moves li').join(' ');
  await (await player.act('new')).type(list);
  expect(player.texts('#moves small')).toHaveLength(2);
});

test('the tile box teaches a value and a direction', async () => {
  expect((await open('/tiles?config=example')).$('#move').attr('placeholder')).toBe('e.g. 3 right');
});

test('the tile editor takes a grid that ends in blanks', async () => {
  const { $ } = await open('/tiles/edit?grid=3,,4,,7,,2,8,');
  expect([1, 8, 9].map((at) => $(`[name=square${at}]`).val())).toEqual(['3', '8', '']);
});
