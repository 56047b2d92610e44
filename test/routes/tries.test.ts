import { exported, upload } from '../players/support';
import { BERGHOLT } from '../support/fixtures';
import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();
const OWN = '19-17 30-18 27-25 13-27';
const REPLAY = '/pegs/replay?board=english&empty=17&moves=sqprCq&step=3';
const started = async (options) => (await new Visitor(server, options).visit('/')).type(OWN);
const movesOf = (player) => player.texts('#moves li').join(' ');
const triesOf = (player) =>
  player
    .$('button[name=try]')
    .toArray()
    .map(({ attribs }) => attribs.value);

test.each([
  ['twice', (player) => player.post(REPLAY, {})],
  ['and then New Game', (player) => player.act('new')],
])('taking over a replay %s leaves your own game to bring back', async (_, second) => {
  const player = await (await started()).post(REPLAY, {});
  expect(movesOf(player)).toBe('19-17 16-18 29-17');
  await second(player);
  expect(movesOf(await player.act('resume'))).toBe(OWN);
});

test('twenty tries are kept and told apart; copies and duplicates push none out', async () => {
  const player = await new Visitor(server).visit('/');
  const turns = BERGHOLT.split(' ');
  const games = [...turns.map((_, at) => turns.slice(0, at + 1).join(' ')), '5-17', '15-17'];
  for (const game of games) await (await player.type(game)).act('new');
  const kept = triesOf(player);
  expect(new Set(player.texts('button[name=try]')).size).toBe(20);

  await (await player.post(REPLAY, {})).act('new');
  await (await player.type('5-17')).act('new');
  expect(triesOf(player).sort()).toEqual(kept.toSorted());
  expect(movesOf(await player.press('try', kept.at(-1)))).toBe('19-17');

  await (await player.act('new')).type('29-17');
  await player.act('new');
  expect([triesOf(player).length, triesOf(player).includes(kept.at(-2))]).toEqual([20, false]);
});

test('bringing a try back twice is bringing it back once, with its moves to redo', async () => {
  const player = await (await (await started()).act('undo')).act('new');
  const [id] = triesOf(await (await player.type('5-17')).visit('/'));
  await (await player.post('/pegs', { try: id })).post('/pegs', { try: id });
  expect([player.status, movesOf(player), triesOf(player).length]).toEqual([
    '29 Pegs Left',
    OWN,
    1,
  ]);
  expect((await player.post('/pegs', { try: 'none' })).message).toContain('no previous game');
});

test('a fragment brings the list when it changes', async () => {
  const player = await (await started({ htmx: true })).act('new');
  expect(player.texts('button[name=try]')).toEqual([expect.stringContaining('28 Pegs Left')]);
});

test('two addresses of one puzzle open one game, whatever they call it', async () => {
  const player = await started();
  const shape = '..ooo/..ooo/ooooooo/ooooooo/ooooooo/..ooo../..ooo..';
  for (const query of [
    `shape=${shape}&empty=d4`,
    'empty=17&level=hard',
    'empty=17&daily=2020-01-01',
  ]) {
    expect(movesOf(await player.visit(`/pegs?${query}`))).toBe(OWN);
  }
  for (const query of ['finish=17', 'lattice=diagonal&empty=17']) {
    expect(movesOf(await player.visit(`/pegs?${query}`))).toBe('');
  }
});

test('a move after going back keeps the old line as a variation, which an export carries', async () => {
  const player = await (await new Visitor(server).visit('/')).type('19-17 30-18 27-25');
  await (await player.press('goto', 1)).type('6-18');
  expect([player.texts('#moves li'), player.texts('#variations button')]).toEqual([
    ['19-17', '6-18'],
    ['From move 2: 30-18, 27-25'],
  ]);
  const other = await (await new Visitor(server).visit('/')).type('19-17 6-18');
  expect((await upload(other, await exported(player))).message).toContain('imported');
  await other.visit('/');
  await other.press('variation', other.$('[name=variation]').attr('value'));
  expect([other.status, other.texts('#variations button')]).toEqual([
    '29 Pegs Left',
    ['From move 2: 6-18'],
  ]);
});
