import { LANGUAGE_CODES } from '../../src/views/language/languages';
import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();

test.each([
  ['/?lang=de', { Cookie: 'lang=fr', 'Accept-Language': 'es' }, 'de'],
  ['/?lang=xx', { Cookie: 'lang=fr', 'Accept-Language': 'es' }, 'fr'],
  ['/help', { 'Accept-Language': 'sv, pt-BR;q=0.9, en;q=0.8' }, 'pt'],
  ['/nowhere', { 'Accept-Language': 'zh-Hans-CN' }, 'zh'],
  ['/', { Cookie: 'lang=__proto__', 'Accept-Language': 'sv' }, 'en'],
])('%s with %j is in %s', async (path, headers, language) => {
  const reply = await new Visitor(server).send('get', path, undefined, headers);
  expect(reply.text).toContain(`<html lang="${language}"`);
  expect(reply.headers.vary).toMatch(/Accept-Language, Cookie/);
});

test('a language is kept, even through a redirect, and a saved message follows it', async () => {
  const player = await (await new Visitor(server).visit('/')).type('19-17');
  await player.visit('/tiles/new?lang=de');
  await player.visit('/');
  expect([player.attr('lang'), player.message]).toEqual(['de', expect.stringContaining('19-17')]);
  expect(player.message).not.toContain('Jumped');
});

test.each(LANGUAGE_CODES.slice(1))('%s has words for every kind of page', async (language) => {
  const player = new Visitor(server);
  const paths = `/ /tiles /pegs/daily /learn /puzzles /you /help /pegs/edit /pegs/solve /tiles/edit /pegs/archive
    /pegs/why?board=french&empty=19 /tiles/sheet?seed=a&count=1 /pegs/replay?moves=eqxjoqrptrFx /pegs?empty=99`;
  await player.visit(`/help?lang=${language}`);
  for (const path of paths.split(/\s+/)) {
    const { $ } = await player.visit(path);
    expect($('html').attr('dir')).toBe(language === 'ar' ? 'rtl' : 'ltr');
    expect($('main').text()).not.toMatch(/undefined|NaN|[{}]|\b(the|your|with)\b/);
  }
});

test('holes are named as the player likes, and copied moves paste back in', async () => {
  const player = await (await new Visitor(server).visit('/')).type('19-17 30-18');
  await player.post('/you', { action: 'settings', labels: 'coordinates' });
  await (await player.visit('/')).click(27);
  expect([player.message, player.texts('#moves li'), player.$('[data-cell=17]').text()]).toEqual([
    'Peg g5 is selected. It can jump to e5.',
    ['f4-d4', 'e6-e4'],
    'd4',
  ]);
  const friend = await (await new Visitor(server).visit('/')).type(player.$('#written').text());
  expect(friend.pegs).toEqual(player.pegs);
});

test.each(LANGUAGE_CODES)('tile moves can be typed as %s lists them', async (language) => {
  const player = await new Visitor(server).visit(`/tiles?grid=111111111&lang=${language}`);
  await player.type('a1-b1 a3-a2 c3-c2 c1-c2 a2-b2');
  const { values } = player;
  const listed = player.texts('#moves li').join(', ');
  await (await player.act('new')).type(listed);
  expect([player.values, player.texts('#moves li').length]).toEqual([values, 5]);
});
