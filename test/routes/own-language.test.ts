import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();
const open = (path) => new Visitor(server).visit(path);

test.each([
  ['de', '3 Rechts', /^3 nach rechts: /],
  ['de', '1 rechts, 3 rechts', /^3 nach rechts \(/],
  ['de', '9 Rechts (oben links)', /^9 nach rechts \(oben links\): /],
  ['de', '1 rechts, Kachel 4 rechts', /„kachel 4 rechts“/],
  ['de', 'rechts', /„rechts“/],
  ['en', '3 right', /^3 right: /],
])('in %s, the refusal of "%s" quotes no other language', async (lang, move, message) => {
  expect((await (await open(`/tiles?config=1&lang=${lang}`)).type(move)).message).toMatch(message);
});

test.each([
  ['en', 'Europe/Vienna', 'Austria'],
  ['de', 'Europe/Vienna', 'Österreich'],
  ['ru', 'Europe/Moscow', 'Москва'],
])('in %s, the zone %s is named for %s, and no two zones alike', async (lang, zone, name) => {
  const page = await open(`/you?lang=${lang}`);
  expect(page.$(`[name=tz] [value="${zone}"]`).text()).toContain(name);
  const names = page.texts('[name=tz] option');
  expect(new Set(names).size).toBe(names.length);
});
