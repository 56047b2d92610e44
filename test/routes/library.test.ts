import { BERGHOLT, DEAD_END } from '../support/fixtures';
import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();
const open = (path = '/', options = {}) => new Visitor(server, options).visit(path);
const CROSS = '10-12 24-10 9-11 12-10 5-17';

async function cardOf(player, name) {
  await player.visit('/puzzles');
  return player.texts(`.cards a:contains("${name}")`).at(-1);
}

describe('the catalogue', () => {
  test('puts games in progress first, and its pictures carry no hooks', async () => {
    const player = await (await open('/pegs?board=triangle')).type('4-1');
    await player.visit('/puzzles');
    expect(player.texts('h2').slice(0, 6)).toEqual([
      'In progress',
      'Today',
      'Easy',
      'Medium',
      'Hard',
      'Expert',
    ]);
    expect(player.$('#board, [data-cell]')).toHaveLength(0);
    expect((await player.follow('.cards a')).status).toBe('13 Pegs Left');
  });

  test('keeps the best result, and suggests the next puzzle after a win', async () => {
    const player = await (await open()).type(DEAD_END);
    expect(await cardOf(player, 'central')).toContain('Best: 26 pegs left 6 turns');
    await (await player.visit('/pegs/new')).type(BERGHOLT);
    expect(player.texts('#offers a')).toEqual(['Replay', 'Next puzzle: English, 10 empty']);
    await (await player.act('new')).type(DEAD_END);
    expect(await cardOf(player, 'central')).toContain(
      '1 peg left, in the centre 18 turns (record 18), no help',
    );
  });

  test.each([
    ['Take Back', 'no', async (p) => (await p.type('10-8')).act('undo')],
    ['a hint', 'with', (p) => p.act('hint')],
    ['the coach', 'with', (p) => p.act('coach')],
    ['a rescue', 'with', async (p) => (await p.type('10-2')).post(p.path, { action: 'rescue' })],
    ['a solution', 'with', async (p) => (await p.act('solution')).follow('#take a')],
    [
      'a hint in an earlier game',
      'no',
      async (p) => (await (await p.act('hint')).type('10-8')).act('new'),
    ],
    ['a hint before an idle New Game', 'with', async (p) => (await p.act('hint')).act('new')],
  ])('%s counts as: %s help', async (_, word, use) => {
    const player = await open('/pegs?figure=cross');
    await use(player);
    expect((await player.type(CROSS)).outcome).toBe('won');
    expect(await cardOf(player, 'Cross')).toContain(`${word} help`);
  });

  test('moves taken over from someone else count as help', async () => {
    const link = (await (await open('/pegs?figure=cross')).type(CROSS))
      .$('a:contains(Share)')
      .attr('href');
    expect(await cardOf(await (await open(link)).takeOver(), 'Cross')).toContain('with help');
  });

  test('“Another like this” follows a generated game', async () => {
    const player = await (await open('/pegs?board=diamond&level=easy&seed=a')).followHints();
    await player.follow('a:contains("Another like this")');
    expect(player.path).toMatch(/board=diamond&pegs=.*&level=easy/);
  });
});

describe.each(['pegs', 'tiles'])('the daily puzzle of %s', (game) => {
  const path = `/${game}/daily`;
  const streakOf = async (player) => /Streak: (\d+)/.exec((await player.visit(path)).reply.text)[1];
  beforeEach(() => (server.today = '2027-03-10'));

  test('is the same for everyone, and stays the same game over midnight', async () => {
    const player = await open(path, { htmx: true });
    expect([player.path, player.$('#board').html()]).toEqual([
      path,
      (await open(path)).$('#board').html(),
    ]);
    const dated = player.$('#stage').attr('action');
    await player.act('hint');
    await player.click(...player.attr('data-hint').split('-'));
    server.today = '2027-03-11';
    await player.act('hint');
    expect(player.reply.headers['hx-replace-url']).toBe(dated);

    expect((await player.visit(path)).$('#stage').attr('action')).not.toBe(dated);
    await player.followHints();
    expect(await streakOf(player)).toBe('1');
    await (await player.follow('a:contains(yesterday)')).followHints();
    expect(await streakOf(player)).toBe('2');
    server.today = '2027-03-14';
    expect(await streakOf(player)).toBe('0');
  });

  test('stays won after New Game, and a missed day can be made up', async () => {
    const player = await (await (await open(path)).followHints()).act('new');
    expect(await cardOf(player, `Daily ${game}`)).toContain('Won');
    server.today = '2027-03-12';
    await (await (await player.visit(path)).follow('a:contains(yesterday)')).followHints();
    expect(await streakOf(player)).toBe('2');
    expect(player.$('a:contains(yesterday)')).toHaveLength(0);
  });

  test.each(['2027-03-08', '2027-03-11'])('of %s is out of time', async (date) => {
    const player = await (await open(`/${game}?daily=${date}`)).followHints();
    expect([player.outcome, await streakOf(player)]).toEqual(['won', '0']);
  });
});

test('another puzzle under today’s date makes no streak', async () => {
  const player = await (await open(`/pegs?pegs=1,2&daily=${server.today}`)).type('1-3');
  expect(player.$('#heading').text()).toMatch(/Perfect.*Streak: 0/);
});

describe('the editor', () => {
  test('sets up a position, judges it, solves it and plays it, with no session', async () => {
    const player = await (await open('/pegs/edit')).follow('.choices a:contains(Triangle)');
    expect([player.pegs, player.can('play')]).toEqual([[], false]);
    expect((await player.click(1, 15)).attr('data-verdict')).toBe('lost');
    await player.click(15, 2);
    expect([player.pegs, player.attr('data-verdict')]).toEqual([[1, 2], 'winnable']);
    expect(player.$('#address').val()).toBe(`${server.url}/pegs?board=triangle&pegs=1,2`);
    const editor = player.path;
    expect((await (await player.act('solution')).follow('a[rel=next]')).pegs).toEqual([4]);
    expect((await (await player.visit(editor)).act('play')).status).toBe('2 Pegs Left');
    expect(player.cookie).toBe('');
  });

  test('fills and clears the board', async () => {
    const player = await open('/pegs/edit?board=french');
    expect((await player.act('fill')).pegs).toHaveLength(37);
    expect((await player.act('clear')).pegs).toEqual([]);
  });
});
