import { BERGHOLT } from '../support/fixtures';
import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();
const visit = (path) => new Visitor(server).visit(path);
const SIX_JUMPS = '5-17 24-10 15-17 18-16 20-18 32-24';
const feats = (player) => player.texts('[data-feat]');
const mainLinks = (player) =>
  player
    .$('.main:not([hidden] *)')
    .toArray()
    .map(({ attribs }) => attribs.href?.replace(/\?as=.*/, '') ?? attribs.value);

describe('the fold', () => {
  const isOpen = (player) => player.$('#more[open]').length === 1;

  test('stays open after a press inside it, across moves and puzzles, until it is closed', async () => {
    const player = await visit('/');
    expect(isOpen(await player.click(19, 17))).toBe(false);
    const fold = player.$('#typed [name=fold]').val();
    await player.post(player.$('#typed').attr('action'), { move: '30-18', fold });
    expect([isOpen(player), isOpen(await player.click(27, 25))]).toEqual([true, true]);
    await player.press('fold', 'closed');
    expect([isOpen(player), player.pegs.length]).toEqual([false, 29]);
    await player.post('/pegs', { action: 'undo', fold });
    expect(isOpen(await player.visit('/tiles'))).toBe(true);
  });
});

describe('the front page', () => {
  test('leads a newcomer on, and everyone once its game is over', async () => {
    const player = await visit('/');
    expect([mainLinks(player), player.$('#aside a').attr('href')]).toEqual([
      ['/pegs/next'],
      '/pegs/solve',
    ]);
    expect(mainLinks(await player.type(SIX_JUMPS))).toEqual(['/pegs/next']);
    await player.act('new');
    expect(mainLinks(await player.type(BERGHOLT))).toEqual(['/pegs/next']);
    expect(mainLinks(await player.act('new'))).toEqual([]);
  });

  test('leads a player who has won elsewhere to their home, until they begin its game', async () => {
    const player = await (await visit('/pegs?figure=cross')).type('10-12 24-10 9-11 12-10 5-17');
    expect(mainLinks(await player.visit('/'))).toEqual(['/today']);
    expect(mainLinks(await player.click(19, 17))).toEqual([]);
    expect(mainLinks(await player.act('undo'))).toEqual([]);
  });
});

describe('an ending', () => {
  test('is quiet after one jump or with hints, and great after the central game', async () => {
    const player = await (await visit('/pegs?pegs=18,19')).type('19-17');
    expect([player.attr('data-moment'), feats(player)]).toEqual(['quiet', []]);
    await (await player.visit('/pegs?figure=cross')).followHints();
    expect([player.attr('data-moment'), feats(player)]).toEqual([
      'quiet',
      ['Now you have seen how. Can you do it by yourself?'],
    ]);
    await (await player.visit('/')).type(BERGHOLT);
    expect(player.attr('data-moment')).toBe('great');
    expect(player.texts('[data-feat=longGame]')).toHaveLength(1);
  });

  test('encourages after a loss, leads on, and names a personal best only when it is one', async () => {
    const player = await (await visit('/pegs?shape=oooooooo&pegs=2,3,5,8')).type('3-1');
    expect([feats(player), player.$('#lead-on').attr('href')]).toEqual([
      ['You got 33% of the way. Every try teaches you more.'],
      expect.stringMatching(/^\/pegs\/next/),
    ]);
    await (await player.act('undo')).type('2-4 5-3');
    expect(feats(player)).toEqual(['Personal best: down from 3 left to 2']);
    await (await player.act('new')).type('2-4 4-6');
    expect(feats(player)).toEqual(['You got 67% of the way. Every try teaches you more.']);
  });

  test('counts the tries of a hard-won puzzle, and then the turns saved', async () => {
    const player = await (await visit('/pegs?shape=oooooo&pegs=2,3,5')).type('3-1');
    await (await player.act('new')).type('2-4 5-3');
    expect(feats(player)).toEqual(['You kept at it, and won on try 2']);
    await (await player.act('new')).type('2-4-6');
    expect(feats(player)).toEqual(['Personal best: turns down from 2 to 1']);
    await (await player.act('new')).type('2-4-6');
    expect(feats(player)).toEqual([]);
  });

  test('tells of a new level on the win that brought it, and not on a second win', async () => {
    const helper = await (await visit('/pegs/next')).followHints();
    const moves = helper.$('#written').text();
    const player = await (await visit(helper.path)).type(moves);
    expect(feats(player)[0]).toBe('A new level: 2');
    await (await player.act('new')).type(moves);
    expect(player.texts('[data-feat=level]')).toEqual([]);
  });
});

test('a replay marks the move that alone kept the win, but none of a solver’s', async () => {
  const player = await (await visit('/pegs?figure=cross')).type('10-12 24-10 9-11 12-10 5-17');
  await player.follow('#replay');
  // In place of the third jump, each of 10-8, 10-2 and 5-17 leaves three pegs with no jump.
  expect(player.texts('#good-moves li')).toEqual(['9-11 The only jump of 4 that kept the win.']);
  expect(player.attr('data-good')).toBe('3');
  expect((await player.visit(`${player.path}&solution=0`)).$('[data-good]')).toHaveLength(0);
});

test('/today is in the header, and its one main button is the most pressing thing', async () => {
  const kinds = ({ $ }) =>
    $('[data-suggestion]')
      .toArray()
      .map(({ attribs }) => attribs['data-suggestion']);
  const player = await (await visit('/')).follow('header a:contains(Today)');
  expect([kinds(player), mainLinks(player)]).toEqual([['next', 'next'], ['/pegs/next']]);
  expect(player.texts('.today small')[0]).toMatch(/^(Easy|Medium|Hard)/);

  await (await player.visit('/pegs?shape=oooooo&pegs=2,3,5')).type('3-1');
  await (await player.visit('/tiles?config=example')).click(1, 2);
  await player.visit('/today');
  expect(kinds(player)).toEqual(['continue', 'next', 'next', 'practice']);
  expect(mainLinks(player)).toEqual([expect.stringContaining('config=example')]);
  await player.visit('/puzzles');
  expect([kinds(player), mainLinks(player)]).toEqual([
    ['next', 'next', 'practice'],
    ['/tiles/next'],
  ]);
});
