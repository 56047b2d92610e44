import { readFileSync } from 'node:fs';
import { createLookups } from '../../src/engine/games/lookups';
import { countTurns, playMoves } from '../../src/engine/core/line';
import { reachablePositions } from '../../src/engine/core/reachable';
import { countLeft } from '../../src/engine/core/rules';
import { isBetter } from '../../src/engine/core/score';
import { pegSolver } from '../../src/engine/games/pegs/solver';
import { parSourceOf } from '../../src/engine/library/pars';
import { playTyped } from '../../src/engine/play/input';
import { newPlay } from '../../src/engine/play/play';
import { scoreOf } from '../../src/engine/play/score';
import { DEAD_END, puzzle } from '../support/fixtures';
import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();
const open = (path) => new Visitor(server).visit(path);
const spent = () => false;
const SMALL = 'pegs?shape=o-oo-ooo-oooo&lattice=triangular&play=reverse&pegs=2';

function countWins(rules, position) {
  const after = (move) => countWins(rules, rules.apply(position, move).value);
  return rules
    .moves(position)
    .reduce((sum, move) => sum + after(move), BigInt(rules.isWon(position)));
}

/** The fewest turns that win from a position, by trying every line. */
function fewestTurns(rules, position, landed = 0) {
  if (rules.isWon(position)) return 0;
  const after = (move) => fewestTurns(rules, rules.apply(position, move).value, move.to);
  return Math.min(...rules.moves(position).map((move) => +(move.from !== landed) + after(move)));
}

test.each(['', '&finish=3', '&finish=1', '&finish=1,2,4,5,8'])(
  'the solver agrees with trying every line, for the goal "%s"',
  (goal) => {
    const made = puzzle(SMALL + goal);
    const { rules } = made;
    for (const position of reachablePositions(rules, made.start)) {
      const { verdict, line } = pegSolver.solve(made, position, { depth: 'full', spent });
      const end = playMoves(rules, position, line).value.positions.at(-1);
      const fewest = fewestTurns(rules, position);
      expect([verdict, rules.isWon(end)]).toEqual(
        fewest < Infinity ? ['winnable', true] : ['lost', false],
      );
      if (!goal)
        expect(countLeft(rules, end)).toBe(
          countLeft(rules, reachablePositions(rules, position).at(-1)),
        );
      expect(pegSolver.winCounter(made, spent, {})(position)).toBe(countWins(rules, position));
      if (verdict === 'lost' || !line.length) continue;
      const shortest = pegSolver.shorten(made, position, line, 0, spent);
      expect(rules.isWon(playMoves(rules, position, shortest.line).value.positions.at(-1))).toBe(
        true,
      );
      expect(shortest.proved).toBe(goal !== '');
      if (goal) expect(countTurns(rules, shortest.line)).toBe(fewest);
    }
  },
);

test('a jump adds a peg, and cannot go over one', async () => {
  const player = await open('/pegs?play=reverse');
  expect([player.pegs, player.status]).toEqual([[17], '32 Empty Holes']);
  await player.click(17, 19);
  expect(player.pegs).toEqual([18, 19]);
  expect((await player.type('19-17')).message).toContain('jumped must be empty');
  expect((await player.visit('/pegs?pegs=17')).pegs).toEqual([17]);
});

test('hints grow a figure', async () => {
  const query = 'play=reverse&pegs=17&finish=6,11,19';
  // A long search waits for a thread to start, where a hint would give up.
  expect((await open(`/pegs/verdict?${query}&think=long`)).reply.text).toContain('can be won');
  const player = await (await open(`/pegs?${query}`)).followHints();
  expect([player.outcome, player.pegs]).toEqual(['won', [6, 11, 19]]);
});

test.each(['', '&finish=5'])('a generated puzzle keeps the goal "%s", and can be won', (goal) => {
  const like = puzzle(`pegs?board=triangle&play=reverse${goal}`);
  const made = pegSolver.generate(like, 'easy', 'a', {}).value;
  expect(made.rules.id).toBe(like.rules.id);
  expect(fewestTurns(made.rules, made.start)).toBeLessThan(Infinity);
});

test('the table of the central game wins it in reverse', () => {
  const made = puzzle('pegs?play=reverse&finish=17');
  const { line } = createLookups((name) => readFileSync(`data/${name}.bin`)).pegs(made, made.start);
  const end = playMoves(made.rules, made.start, line).value.positions.at(-1);
  expect([line.length, end.indexOf(0) + 1]).toEqual([31, 17]);
});

test('a loss is counted in empty holes, proved on the twin, and can be rescued', async () => {
  const player = await (await open('/pegs?shape=ooooo-o-o&pegs=2,5,7&play=reverse')).act('hint');
  expect(player.message).toContain('The fewest you can leave is 2 empty holes');
  const why = await open('/pegs/why?shape=ooooo-o-o&pegs=2,5,7&play=reverse');
  expect([why.pegs, why.$('.argument').text()]).toEqual([
    [1, 3, 4, 6],
    expect.stringContaining('swapped'),
  ]);

  const lost = await (
    await open('/pegs?play=reverse')
  ).type(DEAD_END.replace(/(\d+)-(\d+)/g, '$2-$1'));
  expect([lost.outcome, lost.status]).toEqual(['lost', '26 Empty Holes']);
  expect((await lost.act('rescue')).outcome).toBe('playing');
});

test('the fuller board is the better loss, and a forward par is not borrowed', () => {
  const after = (text) => scoreOf(playTyped(newPlay(puzzle('pegs?play=reverse')), text));
  expect(isBetter(after('17-19 18-6'), after('17-19'))).toBe(true);
  expect(parSourceOf(puzzle('pegs?figure=cross&play=reverse'))).toBeUndefined();
});

test('the editor keeps the direction of play', async () => {
  const editor = await (await open('/pegs/edit?pegs=17')).press('play', 'reverse');
  expect(editor.attr('data-verdict')).toBe('winnable');
  const player = await (await editor.act('play')).click(17, 19);
  expect((await player.follow('a:contains(Edit this puzzle)')).path).toContain('play=reverse');
});

test.each([
  ['/pegs?play=sideways', 'forward or reverse'],
  ['/pegs?shape=ooo&pegs=1,2,3&play=reverse', 'need an empty hole'],
  ['/pegs?shape=ooo&pegs=1&finish=1,2,3&play=reverse', 'need an empty hole'],
  ['/pegs/pairs?play=reverse', 'not available for reverse play'],
  ['/pegs/finishes?play=reverse', 'not available for reverse play'],
])('%s is refused', async (path, cause) => {
  const player = await open(path);
  expect([player.reply.status, player.message]).toEqual([400, expect.stringContaining(cause)]);
});

test('a game leads to its reverse, and that leads back', async () => {
  const player = await open('/pegs?board=triangle');
  const { pegs } = player;
  expect((await player.follow('a:contains("Reverse play")')).pegs).toEqual([1]);
  expect((await player.follow('a:contains("Forward play")')).pegs).toEqual(pegs);
});
