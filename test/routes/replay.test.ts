import { BERGHOLT } from '../support/fixtures';
import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();
const open = (path = '/') => new Visitor(server).visit(path);

test('a replay opens for anyone, and steps one jump at a time', async () => {
  const player = await (await open()).type(BERGHOLT);
  const viewer = await open(player.$('#replay').attr('href'));
  expect([viewer.status, viewer.$('a[rel=prev]').attr('href')]).toEqual([
    '32 Pegs Left',
    undefined,
  ]);
  for (let step = 0; step < 9; step++) await viewer.follow('a[rel=next]');
  expect([viewer.status, viewer.attr('data-played')]).toEqual(['23 Pegs Left', '31-23']);
  expect(viewer.$('#moves [aria-current]').attr('aria-label')).toBe('31-23');
  expect((await viewer.follow('a[rel=prev]')).attr('data-played')).toBe('33-31');
  await viewer.follow('a[rel=last]');
  expect([viewer.pegs, viewer.$('a[rel=next]').attr('href')]).toEqual([[17], undefined]);
  expect(viewer.attr('data-mistake')).toBeUndefined();
  expect((await viewer.follow('a[rel=first]')).status).toBe('32 Pegs Left');
  expect(viewer.cookie).toBe('');
});

test('a shared game can be taken over from any step, with a warning if it replaces one', async () => {
  const link = (await (await open()).type('19-17 30-18 27-25'))
    .$('a:contains(Link to these moves)')
    .attr('href');
  const friend = await open(link);
  expect([friend.status, friend.$('#replaces').length]).toEqual(['29 Pegs Left', 0]);
  expect(friend.$('#address').val()).toBe(server.url + link);

  await (await friend.visit('/')).type('5-17');
  await (await friend.visit(link)).follow('a:contains("Back to my game")');
  expect(friend.texts('#moves li')).toEqual(['5-17']);

  await (await friend.visit(link)).follow('a[rel=prev]');
  expect(friend.$('#replaces').text()).toContain('replaces your own game');
  expect((await friend.takeOver()).texts('#moves li')).toEqual(['19-17', '30-18']);
  expect((await friend.act('resume')).texts('#moves li')).toEqual(['5-17']);
});
