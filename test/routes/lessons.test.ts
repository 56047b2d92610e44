import { LESSON_STEPS, LESSONS } from '../../src/engine/lessons/lessons';
import { DEAD_END } from '../support/fixtures';
import { listingOf } from '../../src/engine/library/packs/packs';
import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();

const stepCalled = (id) => LESSON_STEPS.find((step) => step.id === id);
const open = (id) =>
  new Visitor(server).visit(`/${stepCalled(id).puzzle.game}?${stepCalled(id).puzzle.query}`);
const retry = (visitor) => {
  const { name, value, form } = visitor.$('#lesson button').attr();
  return visitor.post(visitor.$(`form#${form}`).attr('action'), { [name]: value });
};
const outlined = (visitor) => visitor.cells('[aria-label*=outlined]');

/** A winning line by plain search. */
function lineFrom(puzzle, position, seen = new Set()) {
  if (puzzle.rules.isWon(position)) return [];
  for (const move of puzzle.rules.moves(position)) {
    const next = puzzle.rules.apply(position, move).value;
    if (seen.has(next.join()) || (puzzle.game === 'tiles' && !next[4])) continue;
    const rest = lineFrom(puzzle, next, seen.add(next.join()));
    if (rest) return [move, ...rest];
  }
}

/** Wins a step by its plan, typed in one go. */
function win(visitor, { puzzle, plan }) {
  const rest = lineFrom(puzzle, plan.at(-1)?.positions.at(-1) ?? puzzle.start);
  const square = (cell) => 'abc'[(cell - 1) % 3] + Math.ceil(cell / 3);
  const name = puzzle.game === 'tiles' ? square : String;
  const moves = [...plan.flatMap((part) => part.moves), ...rest];
  return visitor.type(moves.map(({ from, to }) => `${name(from)}-${name(to)}`).join(' '));
}

test('a newcomer goes from the home page through every lesson, one win leading to the next', async () => {
  const visitor = await new Visitor(server).visit('/');
  await (await visitor.follow('header a[href^="/learn"]')).follow('#onward');
  for (const step of LESSON_STEPS) {
    expect(visitor.path).toContain(`lesson=${step.id}`);
    expect(visitor.$('#lesson .teaching').text()).toMatch(/^[A-Z].{40,}[.?]$/);
    expect(visitor.$('#onward, [data-fault]')).toHaveLength(0);
    await win(visitor, step);
    expect([step.id, visitor.outcome]).toEqual([step.id, 'won']);
    await visitor.follow('a#onward');
  }
  expect(visitor.$('#board[data-grade]')).toHaveLength(1);
  await visitor.visit('/learn');
  expect(visitor.$('a[data-lesson][data-done]')).toHaveLength(LESSONS.length);
  expect(visitor.$('#onward').attr('href')).toBe('/puzzles');
}, 60_000);

test('the list shows every lesson with the credit, and makes no session', async () => {
  const visitor = await new Visitor(server).visit('/learn');
  expect(visitor.$('a[data-lesson] svg')).toHaveLength(LESSONS.length);
  expect(visitor.$('main').text()).toMatch(/Winning Ways.*Berlekamp.*Beasley/);
  expect(visitor.$('#onward').attr('href')).toContain('lesson=jump-1');
  expect(visitor.cookie).toBe('');
});

test('progress is kept after a new game, and the list goes on from the furthest lesson', async () => {
  const visitor = await win(await open('six-1'), stepCalled('six-1'));
  await visitor.act('new');
  await visitor.visit('/learn');
  expect(visitor.$('.step.done')).toHaveLength(1);
  expect(visitor.$('[data-lesson=six]').attr('href')).toContain('lesson=six-2');
  expect(visitor.$('#onward').attr('href')).toContain('lesson=six-2');
});

test('a whole game that was won elsewhere does not skip the lessons before it', async () => {
  const visitor = await new Visitor(server).visit('/pegs?board=triangle');
  await (await win(visitor, stepCalled('triangle-4'))).visit('/learn');
  expect(visitor.$('.step.done')).toHaveLength(1);
  expect(visitor.$('#onward').attr('href')).toContain('lesson=jump-1');
});

test('a wrong move is named at once, pointed at, and can be tried again, twice over', async () => {
  const visitor = await open('strand-1');
  await visitor.click(15, 17);
  expect(visitor.outcome).toBe('playing');
  expect(visitor.$('[data-fault]').text()).toContain('in hole 28 is stranded');
  expect(visitor.cells('.flagged')).toEqual([28]);
  const page = visitor.$;
  for (let presses = 0; presses < 2; presses++) {
    visitor.$ = page;
    await retry(visitor);
    expect(visitor.pegs).toEqual([10, 11, 15, 16, 28]);
    expect(visitor.$('[data-fault], .flagged')).toHaveLength(0);
  }
});

test('a wrong slide is named too', async () => {
  const visitor = await (await open('centre-1')).click(5, 6);
  expect(visitor.$('[data-fault]').text()).toContain('The centre tile has moved');
});

test('arrows alone lead to a win, also for a player who first went another way', async () => {
  const visitor = await (await open('six-1')).type('1-9');
  while (visitor.outcome === 'playing') await visitor.type(visitor.attr('data-guide'));
  expect(visitor.outcome).toBe('won');
});

test('the central game outlines each package and stars its helper as its turn comes', async () => {
  const visitor = await open('central-7');
  for (const [at, { outline, helper, moves }] of stepCalled('central-7')
    .plan.slice(0, 6)
    .entries()) {
    expect([outlined(visitor), visitor.cells('[data-helper]')]).toEqual([outline, [helper]]);
    expect(visitor.$('#lesson').text()).toContain(`Package ${at + 1} of 6`);
    await visitor.type(moves.map(({ from, to }) => `${from}-${to}`).join(' '));
  }
  expect([outlined(visitor), visitor.pegs]).toEqual([[], [15, 16]]);
});

test('a sound move off the plan is no fault, and a late fault costs only itself', async () => {
  const visitor = await (await open('central-7')).type('19-17');
  expect(visitor.$('#lesson').text()).toContain('you can still win');
  expect([outlined(visitor), visitor.$('[data-fault]').length]).toEqual([[], 0]);

  await visitor.act('new');
  await visitor.type('5-17 8-10 17-5 12-10 25-11 10-12 3-11 12-10 4-6 1-3 3-11 10-12');
  await visitor.type('27-25 30-18 12-26 13-27 27-25 18-30 33-25 24-26 28-30 31-33 33-25 26-24');
  const { pegs } = visitor;
  await visitor.type('23-25');
  expect(visitor.$('[data-fault]')).toHaveLength(1);
  expect((await retry(visitor)).pegs).toEqual(pegs);
});

test('the counts of colours and the total weight follow the game', async () => {
  const visitor = await open('colours-1');
  const counted = () =>
    [0, 1, 2].map((colour) => visitor.cells(`[data-colour=${colour}][data-state=peg]`).length);
  for (const move of ['25-11', '12-10']) {
    await visitor.type(move);
    expect(visitor.texts('.counts b')).toEqual(
      counted().map((count) => `${count} (${count % 2 ? 'odd' : 'even'})`),
    );
  }
  const weighing = await (await open('weights-1')).type('8-22');
  expect(weighing.$('#lesson').text()).toContain('The pegs weigh 3. The goal weighs 5.');
  expect(weighing.$('[data-weight]')).toHaveLength(33);
});

test('the lesson on colours leads to the proof for the French board', async () => {
  const visitor = await (await open('colours-3')).follow('#lesson a[href*=why]');
  expect(visitor.attr('data-why')).toBe('class');
});

test('a step’s name on another puzzle makes no lesson of it', async () => {
  const visitor = await new Visitor(server).visit('/pegs?figure=cross&lesson=jump-1');
  expect([visitor.outcome, visitor.$('#lesson').length]).toEqual(['playing', 0]);
});

test('hints keep to the lesson’s packages', async () => {
  const player = await new Visitor(server).visit('/pegs?empty=17&finish=17&lesson=central-7');
  while (player.outcome === 'playing') {
    await (await player.act('hint')).type(player.attr('data-hint'));
    expect(player.$('#lesson').text()).not.toContain('not the way');
  }
  expect(player.outcome).toBe('won');
});

test('a lost step is not praised, and has one main button; its title names the lesson', async () => {
  const player = await new Visitor(server).visit('/pegs?pegs=5,10,18&lesson=jump-2');
  await player.type('10-2');
  expect([player.status, player.texts('.main')]).toEqual([
    '2 Pegs Left: Goal Missed',
    ['Try again'],
  ]);
  expect(player.$('title').text()).toMatch(/^The jump/);
});

describe('a step that is also a pack puzzle', () => {
  const OWN = '/pegs?board=triangle&empty=1';
  const STEP = `${OWN}&lesson=triangle-4`;
  const card = (visitor) => visitor.$(`a[data-puzzle][href="${OWN}"]`);
  const packPath = `/puzzles/${listingOf(stepCalled('triangle-4').puzzle.key).pack.id}`;

  test('opens at its start, earns nothing in the pack, and leaves the player’s own game as it was', async () => {
    const player = await (await new Visitor(server).visit(OWN)).type('6-1 4-6');
    const { pegs } = player;
    expect((await player.visit(STEP)).pegs).toHaveLength(14);
    await (await win(player, stepCalled('triangle-4'))).visit(packPath);
    expect(card(player).attr()).toMatchObject({ 'data-stars': '0', 'data-begun': '' });
    await (await player.visit('/puzzles')).follow('.cards a');
    expect([player.path, player.pegs]).toEqual([OWN, pegs]);
    await player.type('12-5');
    expect((await player.visit(STEP)).outcome).toBe('won');
  });

  test('keeps the player’s own game when a try with the same moves is given up', async () => {
    const player = await (await new Visitor(server).visit(OWN)).type('4-1');
    await (await (await player.visit(STEP)).type('4-1')).act('new');
    expect((await player.visit(OWN)).pegs).toHaveLength(13);
  });

  test('does not begin the pack’s puzzle, nor make a later win of it helped', async () => {
    const player = await (await new Visitor(server).visit(STEP)).type('4-1');
    expect(card(await player.visit(packPath)).attr('data-begun')).toBeUndefined();
    await win(await player.visit(OWN), stepCalled('triangle-4'));
    expect(card(await player.visit(packPath)).attr('data-stars')).toBe('2');
  });
});

test.each(['&lesson=strand-1', ''])(
  'a puzzle won at a second try is not in progress (%s)',
  async (label) => {
    const player = await new Visitor(server).visit(`/pegs?pegs=10,11,15,16,28${label}`);
    await (await player.type('15-17')).act('new');
    await (await win(player, stepCalled('strand-1'))).visit('/puzzles/in-progress');
    expect(player.$('.cards a')).toHaveLength(0);
  },
);

test('a hole that shows its weight shows its number too', async () => {
  expect((await open('weights-1')).$('[data-cell=17] i').html()).toMatch(/^5<sub>17<\/sub>/);
});

test('the central game is rehearsed with arrows, then with outlines, and then played alone', async () => {
  const player = await open('central-7');
  const guidance = () =>
    ['[data-guide]', '[aria-label*=outlined]', 'svg.plan'].map((each) => player.$(each).length);
  expect(guidance()).toEqual([1, 3, 1]);
  expect(player.texts('svg.plan text').join('')).toBe('11122233333344444455555566666677');
  await (await win(player, stepCalled('central-7'))).visit('/learn');
  expect(player.$('.step.done')).toHaveLength(1);

  await player.follow('a.step[href$=central-8]');
  expect(guidance()).toEqual([0, 3, 1]);
  await (await win(player, stepCalled('central-8'))).follow('#onward');
  expect([guidance(), player.pegs.length]).toEqual([[0, 0, 0], 32]);
  await player.type(DEAD_END.slice(0, -6));
  expect(player.$('[data-fault]')).toHaveLength(0);
  await win(await player.act('new'), stepCalled('central-9'));
  expect(player.$('#result .stars').attr('aria-label')).toBe('2 stars out of 3');
  expect(player.$('[data-tip=stars]').text()).toContain('Par is the fewest turns');
  expect((await player.visit('/learn')).$('.step.done')).toHaveLength(3);
});
