import { formatMoves } from '../../src/engine/core/line';
import { DEAD_END, jumpsOf, vectors } from '../support/fixtures';
import { useServer } from '../support/server';
import { submit } from '../support/study';
import { Visitor } from '../support/visitor';

const server = useServer();

const why = (query) => new Visitor(server).visit(`/pegs/why?${query}`);
const WAYS = {
  square: ['0,1', '1,0'],
  triangular: ['0,1', '1,0', '1,1'],
  diagonal: ['0,1', '1,0', '1,1', '1,-1'],
};

/** The board as the page alone describes it, with holes from 1. */
function boardOn(page) {
  const places = page
    .attr('data-shape')
    .split('-')
    .flatMap((text, row) =>
      [...text].flatMap((mark, column) => (mark === 'o' ? [[row, column]] : [])),
    );
  const at = (row, column) => places.findIndex(([r, c]) => r === row && c === column) + 1;
  const jumps = places
    .flatMap(([row, column]) =>
      WAYS[page.attr('data-lattice')].map((way) => {
        const [down, right] = way.split(',').map(Number);
        return [0, 1, 2].map((far) => at(row + far * down, column + far * right));
      }),
    )
    .filter((line) => line.every(Boolean))
    .flatMap((line) => [line, line.toReversed()]);
  const finish = page.cells('[data-goal]');
  const holes = places.map((_, index) => index + 1);
  return {
    holes,
    jumps,
    pegs: page.pegs,
    finish,
    goals: finish.length ? [finish] : holes.map((hole) => [hole]),
  };
}

const numbers = (page, name) =>
  page
    .$('#board [data-cell]')
    .toArray()
    .map((cell) => Number(cell.attribs[name]));
const among = (holes, marked) => holes.filter((hole) => marked.includes(hole)).length;

/** Whether jumps, played forwards or back and with no heed to what is in the way, link two positions. */
function classTest(jumps) {
  const bits = (holes) => holes.reduce((sum, hole) => sum ^ (1n << BigInt(hole)), 0n);
  const basis = [];
  const reduce = (mask) =>
    basis.reduce((rest, row) => ((rest ^ row) < rest ? rest ^ row : rest), mask);
  for (const jump of jumps) basis.push(reduce(bits(jump)));
  return (one, other) => reduce(bits(one) ^ bits(other)) === 0n;
}

function checkStuck(page, { jumps, pegs, finish }) {
  const canJump = jumps.some(
    ([from, over, to]) => among([from, over], pegs) === 2 && !pegs.includes(to),
  );
  if (page.$('.argument').text().includes('Check each peg')) expect(canJump).toBe(false);
  else
    expect([pegs.length <= finish.length, among(finish, pegs) < finish.length]).toEqual([
      true,
      true,
    ]);
}

/** The holes of each small picture that match, in the order of the board. */
function pictured(page, picture, selector) {
  const placesOf = (paths) =>
    page
      .$(picture)
      .find(paths)
      .toArray()
      .flatMap(({ attribs }) => attribs.d.match(/M[\d.]+ [\d.]+/g));
  const [x, y] = [0, 1].map((axis) => (place) => place.slice(1).split(' ')[axis]);
  const holes = [...new Set(placesOf('path'))].sort((a, b) => y(a) - y(b) || x(a) - x(b));
  return placesOf(selector).map((place) => holes.indexOf(place) + 1);
}

function checkMarks(page, { jumps, pegs, goals }) {
  const markings = [
    page.cells('[aria-label*=outlined]'),
    ...page
      .$('.diagram')
      .toArray()
      .map((picture) => pictured(page, picture, '.outlined')),
  ];
  markings.forEach((marked, index) => {
    expect(jumps.filter((jump) => among(jump, marked) % 2)).toEqual([]);
    expect(page.texts('.argument li')[index + 1]).toContain(`hold ${among(pegs, marked)} peg`);
  });
  expect(
    goals.filter((goal) =>
      markings.every((marked) => (among(goal, marked) + among(pegs, marked)) % 2 === 0),
    ),
  ).toEqual([]);
}

function checkColours(page, { jumps, pegs, finish, goals }) {
  const colourings = [
    [0, 1, 2].map((colour) => page.cells(`[data-colour=${colour}]`)),
    ...page
      .$('.diagram')
      .toArray()
      .map((picture) => [0, 1, 2].map((colour) => pictured(page, picture, `.colour${colour}`))),
  ];
  const length = pegs.length - goals[0].length;
  const parity = (count) => (count % 2 ? 'odd' : 'even');
  const counted = (holes, stripe) => `${among(holes, stripe)} (${parity(among(holes, stripe))})`;
  const stripes = colourings.flat();
  expect(page.$('.argument').text()).toContain(`would take ${length} jump`);
  expect(jumps.filter((jump) => stripes.some((stripe) => among(jump, stripe) !== 1))).toEqual([]);
  expect(page.texts('tbody td')).toEqual(
    stripes.flatMap((stripe) => [
      counted(pegs, stripe),
      parity(among(pegs, stripe) + length),
      ...(finish.length ? [counted(finish, stripe)] : []),
    ]),
  );
  expect(
    goals.filter((goal) =>
      stripes.every((stripe) => (among(pegs, stripe) + length + among(goal, stripe)) % 2 === 0),
    ),
  ).toEqual([]);
}

/** The value of a written sum, which must add up. */
function valueOf(text) {
  const sides = text.replaceAll('−', '-').replaceAll(' ', '').split('=');
  const values = sides.map((side) =>
    side.match(/[+-]?\d+/g).reduce((sum, term) => sum + Number(term), 0),
  );
  expect(values.at(-1)).toBe(values[0]);
  return values[0];
}

function checkWeights(page, { jumps, pegs, finish, goals }) {
  const weights = numbers(page, 'data-weight');
  const weigh = (holes) => holes.reduce((sum, hole) => sum + weights[hole - 1], 0);
  expect(weights.every(Number.isInteger)).toBe(true);
  expect(jumps.filter(([from, over, to]) => weigh([from, over]) < weigh([to]))).toEqual([]);
  expect(valueOf(page.$('[data-sum=pegs]').text())).toBe(weigh(pegs));
  expect(
    page
      .cells('.flagged')
      .filter((hole) => !pegs.includes(hole) || finish.includes(hole) || weigh([hole]) > 0),
  ).toEqual([]);

  let needs = goals;
  if (/last jump|the last one/.test(page.$('.argument').text())) {
    const isLinked = classTest(jumps);
    const allowed = goals.filter((goal) => isLinked(pegs, goal));
    if (!finish.length) expect(page.cells('[data-helper]')).toEqual(allowed.flat());
    needs = allowed.flatMap((goal) =>
      jumps
        .filter(([from, over, to]) => goal.includes(to) && !among([from, over], goal))
        .map(([from, over, to]) => [from, over, ...goal.filter((hole) => hole !== to)]),
    );
  }
  if (!needs.length) return expect(page.$('[data-sum=goal]')).toHaveLength(0);
  const least = Math.min(...needs.map(weigh));
  expect(valueOf(page.$('[data-sum=goal]').text())).toBe(least);
  if (needs !== goals) expect(weigh(page.cells('[aria-label*=outlined]'))).toBe(least);
  expect(weigh(pegs)).toBeLessThan(least);
}

/** Checks the proof on a page from its markup alone, and names its form. */
function check(page) {
  const kind = page.attr('data-why');
  const board = boardOn(page);
  const form = kind === 'class' ? (page.$('[data-colour]').length ? 'colours' : 'marks') : kind;
  const checkSearch = () =>
    expect(page.$('.argument').text()).toMatch(/looked at [1-9][\d,]* position/);
  ({
    stuck: checkStuck,
    colours: checkColours,
    marks: checkMarks,
    weights: checkWeights,
    search: checkSearch,
  })[form](page, board);
  return form;
}

test('a drawn position has a sound proof if it is lost, and none if it is not', async () => {
  const forms = new Set();
  for (const { shape, lattice, pegs, finish, verdict } of vectors('drawn').filter(
    (_, at) => at % 3 === 0,
  )) {
    const page = await why(`shape=${shape}&lattice=${lattice}&pegs=${pegs}&finish=${finish}`);
    expect([pegs, page.$('[data-why]').length]).toEqual([pegs, verdict === 'lost' ? 1 : 0]);
    if (verdict === 'lost') forms.add(check(page));
  }
  expect([...forms]).toEqual(expect.arrayContaining(['weights', 'search']));
}, 60_000);

test('lost games on the Diamond board have sound proofs, most of them by weights', async () => {
  const rows = vectors('hard').filter(
    ({ board, verdict }) => board === 'diamond' && verdict === 'lost',
  );
  const forms = [];
  for (const { pegs } of rows.slice(0, 12))
    forms.push(check(await why(`board=diamond&pegs=${pegs}`)));
  expect(forms.filter((form) => form === 'weights').length).toBeGreaterThan(6);
}, 60_000);

test.each([
  ['the French board', 'board=french&empty=19', 'colours', 'Three odd counts', 'colours'],
  ['a goal of another class', 'empty=17&finish=16', 'colours', 'The goal has', 'colours'],
  ['stripes that disagree', 'shape=ooo-ooo&pegs=3,4,5', 'colours', 'No hole is both', 'colours'],
  ['pegs in two pieces', 'shape=ooo..ooo&pegs=1,2,4,5', 'marks', 'No hole fits', 'colours'],
  [
    'a goal that no jump lands on',
    'shape=ooooo-..o&pegs=3,4,5,6&finish=6',
    'weights',
    'cannot be won',
    'weights',
  ],
  ['a near thing', 'pegs=9,10,14,17,18,19,28', 'search', 'None of them wins', 'three'],
  [
    'a board in pieces',
    'shape=ooo..ooo&pegs=1,2&finish=4',
    'marks',
    'on outlined holes',
    'colours',
  ],
  [
    'a dead end',
    `empty=17&moves=${formatMoves(jumpsOf(DEAD_END))}`,
    'stuck',
    'No jump is left',
    'strand',
  ],
  ['the wrong last hole', 'pegs=14&finish=17', 'stuck', 'No jump is left', 'strand'],
  ['pegs in corners', 'pegs=1,3,5,8,9,11,13,17,18', 'weights', 'can never go up', 'weights'],
])(
  '%s is explained, and leads to its lesson and back to the game',
  async (_, query, form, words, lesson) => {
    const page = await why(query);
    expect(check(page)).toBe(form);
    expect(page.$('.conclusion').text()).toContain(words);
    expect(page.$('.ways a').last().attr('href')).toContain(`lesson=${lesson}-1`);
    expect(page.cookie).toBe('');
    await page.follow('.ways .main');
    expect(page.$('form#stage')).toHaveLength(1);
  },
);

test.each([
  ['empty=17', 'This can still be won'],
  ['pegs=15,16&moves=oq', 'This game is won'],
])('%s has no proof, and says so', async (query, title) => {
  const page = await why(query);
  expect([page.$('h1').text(), page.$('[data-why]').length]).toEqual([title, 0]);
});

test('illegal moves are refused', async () => {
  expect((await why('empty=17&moves=ab')).reply.status).toBe(400);
});

test.each([
  ['/pegs/replay?pegs=1,3&moves=', true],
  ['/pegs/edit?pegs=1,3&tool=goal', true],
  ['/pegs?pegs=4,5&lesson=colours-1', true],
  ['/pegs/new?pegs=1,3', false],
  ['//other.example/pegs', false],
])('coming from %s, the way back leads there: %s', async (source, isFollowed) => {
  const page = new Visitor(server);
  const path = '/pegs/why?pegs=1,3';
  const replies = [
    await page.send('get', path, undefined, { Referer: server.url + source }),
    await page.send('get', `${path}&back=${encodeURIComponent(source)}`),
  ];
  for (const reply of replies) {
    const back = (await page.show(reply)).$('a.main').attr('href');
    expect(back).toBe(isFollowed ? source : '/pegs?board=english&pegs=1,3');
  }
});

const SEARCHED = 'pegs=9,10,14,17,18,19,28';
const hrefs = (page, selector) =>
  page
    .$(selector)
    .toArray()
    .map(({ attribs }) => attribs.href);

test('a proof that counts no positions still says what was searched', async () => {
  const page = await why(
    'board=square7&pegs=3,5,7,13,14,15,21,27,28,30,31,32,33,35,36,42,43,44,49',
  );
  expect(page.$('main').text()).toMatch(/It checked every line of play.*None of them wins/s);
});

test('a proof by search lists every legal jump, and marks exactly those with a short proof', async () => {
  const page = await why('empty=17&moves=sqfrykdffrAymAikwiEwxzGEAyrfnpDrckpdrfacvx');
  const { jumps, pegs } = boardOn(page);
  const legal = jumps.filter(
    ([from, over, to]) => among([from, over], pegs) === 2 && !pegs.includes(to),
  );
  const replies = page
    .$('a[data-reply]')
    .toArray()
    .map(({ attribs }) => attribs);
  expect(replies.map((reply) => reply['data-reply']).sort()).toEqual(
    legal.map(([from, , to]) => `${from}-${to}`).sort(),
  );
  expect(page.$('a[data-reply][data-short]')).toHaveLength(2);
  for (const reply of replies)
    expect(check(await page.visit(reply.href)) !== 'search').toBe('data-short' in reply);
});

test('a small search is shown whole, with the pegs that the best line leaves', async () => {
  const page = await why(SEARCHED);
  const leaves = '[data-whole] li:not(:has(ul)) > a';
  expect(page.$(leaves).length).toBeGreaterThan(1);
  for (const href of hrefs(page, leaves))
    expect(check(await new Visitor(server).visit(href))).not.toBe('search');
  const left = page.attr('data-left').split(',').map(Number);
  await page.follow('[data-left] a');
  expect((await page.follow('#last')).pegs).toEqual(left);
});

test('in reverse play the best line is told by the holes that it leaves empty', async () => {
  const page = await why('board=triangle&play=reverse&moves=addfbgenfaib');
  expect(page.$('[data-left]').text()).toContain('leaves these holes empty');
  const left = page.attr('data-left').split(',').map(Number);
  const { pegs } = await (await page.follow('[data-left] a')).follow('#last');
  expect([left.length + pegs.length, new Set([...left, ...pegs]).size]).toEqual([15, 15]);
});

test('a game that must finish on one hole has a best line too', async () => {
  const page = await why('board=triangle&play=reverse&finish=1&moves=addfbgenfaib');
  expect(page.attr('data-left').split(',')).toHaveLength(2);
  await page.visit('/pegs/why?board=triangle&empty=8&finish=2');
  expect(page.$('[data-left]').text()).toContain('finishes on hole 6, which is not the goal');
});

test('a position that can be won leads to the analysis board', async () => {
  const page = await submit(await why('pegs=5,10,18&moves=eq'), '#analyse');
  expect([page.pegs, page.attr('data-solutions')]).toEqual([[17, 18], '2']);
});

test('a lost game leads to the jump that kept the win, and to its first short proof', async () => {
  const { played, mistake } = vectors('games').find((game) => game.mistake === 21);
  const moves = jumpsOf(played);
  const page = await why(`empty=17&moves=${formatMoves(moves)}`);
  expect(page.$('#lost-at').text()).toContain(`lost at jump ${mistake}`);
  const kept = [...moves.slice(0, mistake - 1), ...jumpsOf(page.attr('data-better'))];
  expect((await why(`empty=17&moves=${formatMoves(kept)}`)).$('h1').text()).toBe(
    'This can still be won',
  );
  await page.follow('#lost-at a[href*="/why"]');
  expect([page.pegs.length, page.attr('data-why')]).toEqual([32 - mistake, 'search']);
  await page.follow('#first-short');
  expect(check(page)).not.toBe('search');
  const before = moves.slice(0, 31 - page.pegs.length);
  expect((await why(`empty=17&moves=${formatMoves(before)}`)).attr('data-why')).toBe('search');
});

test('the colour step of a proof by weights leaves exactly the holes with a star', async () => {
  const page = await why('pegs=1,3,5,8,9,11,13,17,18');
  const odd = page
    .$('#colour-step tbody')
    .toArray()
    .map((table) =>
      page
        .$(table)
        .find('tr')
        .toArray()
        .findIndex((row) => page.$(row).find('td').last().text() === 'odd'),
    );
  const [first, second] = page
    .$('#colour-step .diagram')
    .toArray()
    .map((picture, at) => pictured(page, picture, `.colour${odd[at]}`));
  expect(first.filter((hole) => second.includes(hole))).toEqual(page.cells('[data-helper]'));
});

test('a last peg in the wrong hole is told where it should be', async () => {
  const page = await why('pegs=16,17&finish=15&moves=pr');
  expect(page.texts('.argument li')).toEqual([
    'The last peg is in hole 18, but a win ends in hole 15.',
  ]);
});

test.each([
  ['config=1&moves=ef', 'centre', 'The centre tile has moved'],
  ['config=1&moves=bcde', 'cutOff', 'is cut off'],
  ['config=3&target=9', 'target', 'The nearest it can get is 8'],
  ['grid=1,2,3,4,5,7,9,6,8', 'sum', 'No order of moves'],
])('the lost tile position %s has a reason', async (query, kind, words) => {
  const page = await new Visitor(server).visit(`/tiles/why?${query}`);
  expect([page.attr('data-why'), page.$('.conclusion').text()]).toEqual([
    kind,
    expect.stringContaining(words),
  ]);
});
