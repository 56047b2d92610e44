import { puzzleAt } from '../../src/engine/address';
import { formatMoves } from '../../src/engine/core/line';
import { GAME_NAMES } from '../../src/engine/games/names';
import { SOLVERS } from '../../src/engine/games/solvers';
import { writeMoves } from '../../src/engine/play/write';
import { listingOf, PACKS } from '../../src/engine/library/packs/packs';
import { upload } from '../players/support';
import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();

const open = (player, game = 'pegs') => player.visit(`/${game}/next`);
const address = (player) => player.$('#stage').attr('action');
const grade = (player) => Number(player.$('#board').attr('data-grade'));
const lineOf = (player) => listingOf(puzzleAt(address(player).slice(1)).key).line;
const play = (player, moves) =>
  player.type(writeMoves(puzzleAt(address(player).slice(1)), moves, true));
const win = (player) => play(player, lineOf(player));
const exported = async (player) => JSON.parse((await player.send('get', '/you/export')).text);
const outcomes = async (player) =>
  (await exported(player)).ratings.flatMap(({ tries }) => tries.map(({ outcome }) => outcome));
const firstSteps = PACKS.find(({ id }) => id === 'first-steps').listings;
const visitListed = (player, { puzzle }) => player.visit(`/pegs?${puzzle.query}`);

/** Plays into a dead end. */
async function lose(player) {
  const { rules, start } = puzzleAt(address(player).slice(1));
  const losing = (position) => {
    const moves = rules.moves(position);
    if (!moves.length) return rules.isWon(position) ? undefined : [];
    for (const move of moves) {
      const rest = losing(rules.apply(position, move).value);
      if (rest) return [move, ...rest];
    }
  };
  return play(player, losing(start));
}

test.each(['pegs', 'tiles'])(
  'a newcomer gets one small puzzle of %s, and no session',
  async (game) => {
    const player = await open(new Visitor(server), game);
    const first = address(player);
    expect([grade(player), lineOf(player).length <= 8]).toEqual([1, true]);
    expect(address(await open(player, game))).toBe(first);
    expect(player.cookie).toBe('');
    await (await win(player)).follow('#onward');
    expect([player.outcome, address(player) === first]).toEqual(['playing', false]);
  },
);

test('tile grids grow by two moves, and only then does the level rise', async () => {
  const player = new Visitor(server);
  const lengths = [];
  while (grade(await open(player, 'tiles')) === 1 && lengths.length < 9) {
    lengths.push(lineOf(player).length);
    await win(player);
  }
  expect(lengths).toEqual([1, 3, 5]);
});

test('a suggestion stays through wins at other puzzles, even before its first move', async () => {
  const player = await win(await open(new Visitor(server)));
  const suggested = address(await open(player));
  for (const listing of firstSteps.slice(12, 16)) await win(await visitListed(player, listing));
  expect(address(await open(player))).toBe(suggested);
});

test('a begun puzzle stays through a hint, a restart and other wins, until it is lost', async () => {
  const player = await open(new Visitor(server));
  const first = address(player);
  await (await (await play(player, lineOf(player).slice(0, 1))).act('hint')).act('new');
  await win(await visitListed(player, firstSteps[8]));
  expect(address(await open(player))).toBe(first);
  await (await lose(player)).follow('#lead-on');
  expect(address(player)).not.toBe(first);
});

test('a move in a graded puzzle from elsewhere does not replace the suggestion', async () => {
  const player = await win(await open(new Visitor(server)));
  const suggested = address(await open(player));
  const { puzzle, line, grade: own } = firstSteps[15];
  await play(await player.visit(`/pegs?${puzzle.query}&grade=${own}`), line.slice(0, 1));
  expect(address(await open(player))).toBe(suggested);
});

test('taking over the end of a won replay leads on to another puzzle', async () => {
  const player = await open(new Visitor(server));
  const first = address(player);
  const moves = formatMoves(lineOf(player));
  await player.post(
    `${first.replace('?', '/replay?')}&moves=${moves}&step=${lineOf(player).length}`,
    {},
  );
  expect([player.outcome, await outcomes(player)]).toEqual(['won', ['helped']]);
  expect(address(await player.follow('#onward'))).not.toBe(first);
});

const slip = async (player) => (await play(player, lineOf(player).slice(0, 1))).act('undo');

test.each([
  ['nothing', 'won', async () => {}],
  ['a take-back', 'won', slip],
  ['three take-backs', 'helped', async (player) => slip(await slip(await slip(player)))],
  ['a hint', 'helped', (player) => player.act('hint')],
  [
    'a restart',
    'helped',
    async (player) => (await play(player, lineOf(player).slice(0, 1))).act('new'),
  ],
  ['a dead end', 'lost', async (player) => (await lose(player)).act('new')],
  ['turning the coach on', 'unrated', (player) => player.act('coach')],
])(
  'a win after %s is the first try "%s", also when it is won again',
  async (_, outcome, before) => {
    const player = await open(new Visitor(server));
    await before(player);
    expect((await win(player)).outcome).toBe('won');
    await win(await player.act('new'));
    expect(await outcomes(player)).toEqual([outcome]);
  },
);

test('Harder, Skip and Easier bring another puzzle, once however often they are sent', async () => {
  const player = await open(new Visitor(server));
  expect(player.$('[name=skip][value=easier]').attr('disabled')).toBeDefined();
  await (await player.press('skip', 'harder')).press('skip', 'harder');
  const skipped = address(player);
  const action = player.$('#skip').attr('action');
  const next = address(await player.press('skip', 'skip'));
  expect([grade(player), next === skipped]).toEqual([3, false]);
  expect(address(await player.post(action, { skip: 'skip' }))).toBe(next);
  expect(grade(await player.press('skip', 'easier'))).toBe(2);
  expect(await outcomes(player)).toEqual(['unrated', 'unrated', 'unrated', 'lost']);
  expect((await player.send('post', action, { skip: 'x' })).status).toBe(400);
});

test.each([
  ['/pegs?pegs=16,17', { from: 16, to: 18 }],
  ['/tiles?grid=,,,37,41,,,,', { from: 4, to: 5 }],
])('a win at %s counts at its real grade, whatever its address says', async (path, move) => {
  const player = await new Visitor(server).visit(`${path}&grade=10`);
  expect(grade(player)).toBe(1);
  await play(player, [move]);
  expect((await exported(player)).ratings[0].tries).toMatchObject([{ grade: 1, outcome: 'won' }]);
});

test('a puzzle that cannot be won has no grade, and a listed one has that of its pack', async () => {
  const player = await new Visitor(server).visit('/pegs?pegs=1,33&grade=10');
  expect(player.$('#board[data-grade], #skip')).toHaveLength(0);
  await player.visit(`/pegs?${firstSteps[0].puzzle.query}&grade=10`);
  expect(address(player)).toMatch(new RegExp(`&grade=${firstSteps[0].grade}$`));
});

test.each(GAME_NAMES)('a generated puzzle of %s measures the grade that it was made at', (game) => {
  for (const wanted of [1, 3, 5, 8]) {
    const made = SOLVERS[game].generateGraded(wanted, 'seed');
    expect(SOLVERS[game].grade(puzzleAt(made.puzzle.key))).toBe(made.grade);
  }
});

test('after First steps 16, nothing offers First steps 2', async () => {
  const player = new Visitor(server);
  for (const listing of [firstSteps[0], firstSteps[15]])
    await win(await visitListed(player, listing));
  expect(grade(player)).toBe(firstSteps[15].grade);
  expect(grade(await player.follow('#onward'))).toBeGreaterThan(3);
  for (const path of ['/puzzles', '/today', '/puzzles/first-steps']) {
    await player.visit(path);
    expect(player.texts('a:not([data-puzzle])').join()).not.toMatch(/First steps 2\b/);
  }
});

test('an import brings the level, even from a file with only results', async () => {
  const player = await open(new Visitor(server));
  for (let wins = 0; wins < 3; wins++) await open(await win(player));
  const file = await exported(player);
  for (const each of [file, { ...file, ratings: undefined }]) {
    const other = await upload(new Visitor(server), JSON.stringify(each));
    expect(grade(await open(other))).toBeGreaterThan(2);
    if (each.ratings) {
      expect(address(other)).toBe(address(player));
      expect((await exported(await upload(other, JSON.stringify(each)))).ratings).toEqual(
        file.ratings,
      );
    }
  }
});

test('the offline page lists the puzzles that wins lead to', async () => {
  const player = await new Visitor(server).visit('/offline');
  const links = player
    .$('a[data-next^=pegs]')
    .toArray()
    .map(({ attribs }) => attribs.href);
  expect(links).toHaveLength(4);
  for (const link of links) {
    expect(address(await open(player))).toBe(link);
    await win(player);
  }
});

test('the same mistake twice offers its lesson', async () => {
  const player = new Visitor(server);
  await (await player.visit('/pegs?pegs=16,17,19')).type('17-15');
  expect(player.attr('data-tip')).not.toBe('mistake');
  await (await player.visit('/pegs?pegs=9,10,12')).type('10-8');
  expect(player.$('[data-tip=mistake] a').attr('href')).toContain('lesson=strand-1');
});
