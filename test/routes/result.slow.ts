import Papa from 'papaparse';
import { formatMoves, parseNumbered } from '../../src/engine/core/line';
import { LESSON_STEPS } from '../../src/engine/lessons/lessons';
import { exported, upload } from '../players/support';
import { World } from '../simulation/world';
import { DEAD_END, EXAMPLE } from '../support/fixtures';
import { cardsOf, enter, makeGroup, pathOf, SECOND, submit, win } from '../support/groups';
import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();
const device = () => new Visitor(server);
afterEach(() => delete server.now);

const [CROSS, CROSS_WIN] = SECOND;
const TILES = '/tiles?config=example';
const SLIDES = EXAMPLE.map(([, , name]) => name);
const TRIANGLE = '/pegs?board=triangle&empty=1';
const STEP = `${TRIANGLE}&lesson=triangle-4`;
const STEP_WIN = LESSON_STEPS.find(({ id }) => id === 'triangle-4')
  .plan.flatMap(({ moves }) => moves.map(({ from, to }) => `${from}-${to}`))
  .join(' ');

const starsOn = (player) => parseInt(player.$('#result .stars').attr('aria-label'));
const encoded = (moves) => formatMoves(parseNumbered(moves));

/** A class with Ada and Ben signed in. `cell` gives the words of a pupil's cell, by default in the last column. */
async function makeClass(puzzles) {
  const group = await makeGroup(server, 'class');
  const { owner, page } = group;
  await submit(owner, 'add', { names: 'Ada\nBen' });
  const cards = await cardsOf(group);
  const set = async (work) => submit(await owner.visit(page), 'assign', { puzzles: work });
  if (puzzles) await set(puzzles);
  return {
    set,
    ada: await enter(device(), cards.Ada),
    ben: await enter(device(), cards.Ben),
    cards,
    removeAll: () => owner.post(page, { action: 'unassign' }),
    cell: async (name, at = -1) =>
      (await owner.visit(page))
        .$(`[data-member=${name}] [data-stars] > *`)
        .eq(at)
        .attr('aria-label'),
    csv: async () => Papa.parse((await owner.send('get', `${page}/results.csv`)).text.trim()).data,
  };
}

/** Makes slides of the example, and types the result of each. */
async function answerSlides(player, slides) {
  for (const slide of slides) {
    const [, left, sign, right] = /(\d+)\s*(\S)\s*(\d+)\s*=/.exec(
      (await player.type(slide)).$('input[name=answer]').closest('form').text(),
    );
    const answer = { '+': +left + +right, '−': left - right, '×': left * right, '÷': left / right }[
      sign
    ];
    await player.post(player.$('#stage').attr('action'), { answer });
  }
  return player;
}

describe('a guided step', () => {
  test('gives a flawless pupil three stars, and tells apart one who used Hint', async () => {
    const { ada, ben, cell, csv } = await makeClass(STEP);
    await win(ada, [STEP, STEP_WIN]);
    await (await ben.visit(STEP)).followHints();
    expect([starsOn(ada), await cell('Ada')]).toEqual([3, '3 stars out of 3 · Tries: 1']);
    expect([starsOn(ben), await cell('Ben')]).toEqual([1, '1 star out of 3 · Tries: 1 · Help']);
    expect((await csv()).slice(1, 3).map((row) => row.slice(-4).join())).toEqual([
      '3,1,0,0',
      '1,1,1,0',
    ]);
  });

  test('and its plain puzzle are two tasks, each with its own tries and help', async () => {
    const { ada, ben, cell, set } = await makeClass(`${STEP}\n${TRIANGLE}`);
    await (await ada.visit(STEP)).followHints();
    await win(ben, [TRIANGLE, STEP_WIN]);
    expect([await cell('Ada'), await cell('Ben', -2)]).toEqual(['Not begun', 'Not begun']);
    await win(ada, [TRIANGLE, STEP_WIN]);
    await set(TRIANGLE);
    expect(await cell('Ada')).toBe('2 stars out of 3 · Tries: 1');
  });

  test('that was won before the work was set counts only for that step', async () => {
    const { ada, cell, set } = await makeClass();
    await win(ada, [STEP, STEP_WIN]);
    await set(`${STEP}\n${TRIANGLE}`);
    expect([await cell('Ada', -2), await cell('Ada')]).toEqual([
      '3 stars out of 3 · Tries: 1',
      'Not begun',
    ]);
  });

  test('is help for a try that is finished in the pack', async () => {
    const other = await (await device().visit(STEP)).type(STEP_WIN.replace(/ \S+$/, ''));
    await (await other.visit(TRIANGLE)).act('resume');
    expect(starsOn(await other.type(STEP_WIN.split(' ').at(-1)))).toBe(1);
  });

  test('stays done, and out of the pack, through an export', async () => {
    const player = device();
    await upload(player, await exported(await win(device(), [STEP, STEP_WIN])));
    expect((await player.visit('/learn')).$('.step.done')).toHaveLength(1);
    expect(JSON.parse(await exported(player)).results).toMatchObject([
      { puzzle: expect.stringMatching(/&lesson=triangle-4$/), helped: false },
    ]);
  });

  test('that release 1.2 saved keeps its star and stays done, or can still be won unaided', async () => {
    const file = JSON.parse(
      await exported(await (await device().visit(STEP)).type(STEP_WIN.split(' ')[0])),
    );
    const [{ puzzle, current }] = file.games;
    const score = { won: true, left: 1, turns: 10, helped: true, tookBack: false, centred: false };
    const player = device();
    await upload(
      player,
      JSON.stringify({
        ...file,
        version: 3,
        games: [{ puzzle, current: { ...current, guided: undefined, helped: true }, earlier: [] }],
        results: [
          { puzzle: TRIANGLE.slice(1), ...score, lessons: ['triangle-4'], time: current.time },
        ],
      }),
    );
    expect((await player.visit('/learn')).$('.step.done')).toHaveLength(1);
    expect(starsOn(await win(player, [STEP, STEP_WIN.replace(/^\S+ /, '')]))).toBe(3);
    expect(JSON.parse(await exported(player)).results).toContainEqual(
      expect.objectContaining(score),
    );
  });
});

describe('work that is set with its sums', () => {
  test.each([TILES, '/tiles?grid=3,6,4,1,7,9,2,5,8&level=easy', '/tiles/new?config=example'])(
    'asks them at %s',
    async (path) => {
      const { ada, cell } = await makeClass(`${TILES}&sums=ask`);
      await answerSlides(await ada.visit(path), SLIDES);
      expect([starsOn(ada), await cell('Ada')]).toEqual([3, '3 stars out of 3 · Tries: 1']);
      expect((await device().visit(path)).$('#stage').attr('action')).not.toContain('sums');
    },
  );

  test('asks them in the daily puzzle, and from the editor', async () => {
    const { ada } = await makeClass(`/tiles/daily?sums=ask\n${TILES}&sums=ask`);
    expect((await ada.visit('/tiles/daily')).$('#stage').attr('action')).toContain('sums=ask');
    const squares = [...'364179258'].map((value, at) => [`square${at + 1}`, value]);
    await submit(
      await ada.visit('/tiles/edit?grid=3,6,4,1,7,9,2,5,8'),
      'play',
      Object.fromEntries(squares),
    );
    expect(ada.$('#stage').attr('action')).toContain('config=example&sums=ask');
  });

  test('says that it was the sums, and not help, for moves from before it was set', async () => {
    const { ada, ben, cell, csv, set } = await makeClass(TILES);
    await win(ada, [TILES, SLIDES.slice(0, -1).join(', ')]);
    await win(ben, [TILES, SLIDES.join(', ')]);
    await set(`${TILES}&sums=ask`);
    expect(await cell('Ada')).toBe('In progress · Tries: 1 · Sums not typed');
    await answerSlides(await ada.visit(TILES), SLIDES.slice(-1));
    for (const [name, pupil] of Object.entries({ Ada: ada, Ben: await ben.visit(TILES) })) {
      expect([starsOn(pupil), await cell(name)]).toEqual([
        1,
        '1 star out of 3 · Tries: 1 · Sums not typed',
      ]);
      expect(pupil.$('#result').text()).toMatch(/ Sums not typed$/);
    }
    const [head, row] = await csv();
    expect([head.at(-1), row.slice(2).join()]).toEqual([
      expect.stringMatching(/: Sums not typed$/),
      '1,1,0,0,1',
    ]);
    await answerSlides(await ben.act('new'), SLIDES);
    expect(await cell('Ben')).toBe('3 stars out of 3 · Tries: 1');
    expect(ben.texts('[data-feat=unaided]')).toEqual(['This time you did it by yourself']);
    await answerSlides(await ben.act('new'), SLIDES);
    expect(ben.texts('[data-feat=unaided]')).toEqual([]);
  });

  test('forgives a move that is taken back and then worked out', async () => {
    const { ada, cell, set } = await makeClass();
    await win(ada, [TILES, SLIDES[0]]);
    await set(`${TILES}&sums=ask`);
    await answerSlides(await (await ada.visit(TILES)).act('undo'), SLIDES);
    expect([starsOn(ada), await cell('Ada')]).toEqual([2, '2 stars out of 3 · Tries: 1']);
  });

  test('costs a player who chose the sums halfway nothing', async () => {
    const player = await win(device(), [TILES, SLIDES[0]]);
    expect(
      starsOn(await answerSlides(await player.visit(`${TILES}&sums=ask`), SLIDES.slice(1))),
    ).toBe(3);
  });

  test('takes the moves that waited on a device, and its page then shows what the table does', async () => {
    const world = new World(server, '2027-03-10T12:00Z');
    const { cards, cell, set } = await makeClass();
    const tablet = world.addDevice();
    await enter(tablet.visitor, cards.Ada);
    const tab = await tablet.open(TILES);
    tablet.isOnline = false;
    for (const slide of SLIDES) await tab.press('move', slide);
    await set(`${TILES}&sums=ask`);
    tablet.isOnline = true;
    await world.settle();
    expect(await cell('Ada')).toBe('1 star out of 3 · Tries: 1 · Sums not typed');
    expect(tab.html()).toContain('Sums not typed');
  });
});

describe('a task that is removed and set again', () => {
  test('keeps the tries, help and wrong answers of the first win', async () => {
    const work = `${TILES}&sums=ask`;
    const { ada, cell, set, removeAll } = await makeClass(work);
    const answerWrongly = async () => (await ada.type(SLIDES[0])).post(work, { answer: 999 });
    await ada.visit(work);
    await answerWrongly();
    expect(await cell('Ada')).toBe('In progress · Wrong answers: 1');
    await answerSlides(ada, SLIDES);
    await (await ada.act('new')).act('hint');
    await answerWrongly();
    await answerSlides(ada, SLIDES.slice(0, 1));
    await removeAll();
    await set(CROSS);
    await win(ada, SECOND);
    await set(work);
    expect(await cell('Ada')).toBe('3 stars out of 3 · Tries: 1 · Wrong answers: 1');
  });

  test('has a win that was made meanwhile, even if it was taken back since', async () => {
    const { ada, cell, set, removeAll } = await makeClass(CROSS);
    await removeAll();
    await (await (await win(ada, SECOND)).act('undo')).act('hint');
    const { results } = JSON.parse(await exported(ada));
    await set(CROSS);
    expect(results).toMatchObject([{ helped: false }]);
    expect(await cell('Ada')).toMatch(/^[23] stars out of 3 · Tries: 1$/);
  });
});

describe('help from another page', () => {
  test.each(['analyse', 'edit'])('a newcomer who presses %s is helped', async (action) => {
    const player = await device().post(CROSS, { action });
    expect(starsOn(await win(player, SECOND))).toBe(1);
  });

  test('Why? is help', async () => {
    const player = await win(device(), ['/pegs', DEAD_END]);
    expect(JSON.parse(await exported(player)).games[0].current.helped).toBe(false);
    await player.post('/pegs', { action: 'why' });
    expect(player.path).toContain('/why');
    expect(JSON.parse(await exported(player)).games[0].current.helped).toBe(true);
  });

  test.each([
    ['new', CROSS_WIN],
    ['undo', '5-17'],
  ])('the try after an analysed win is helped, and the win is not (%s)', async (action, moves) => {
    const player = await win(device(), SECOND);
    const stars = starsOn(player);
    expect(starsOn(await (await player.act('analyse')).visit(CROSS))).toBe(stars);
    expect([stars > 1, starsOn(await (await player.act(action)).type(moves))]).toEqual([true, 1]);
  });

  test.each([
    ['before', false],
    ['after', true],
  ])('a try that is won offline %s another device analyses the last win', async (when, helped) => {
    const world = new World(server, '2027-03-10T12:00Z');
    const phone = world.addDevice();
    await win(phone.visitor, SECOND);
    await phone.visitor.post('/you', { action: 'link' });
    const link = pathOf(phone.visitor.$('[data-link]').attr('href'));
    const laptop = await (await submit(await device().visit(link), 'join')).visit(CROSS);
    const tab = await phone.open(CROSS);
    phone.isOnline = false;
    const steps = [
      async () => [await tab.press('action', 'new'), await tab.press('move', CROSS_WIN)],
      () => laptop.act('analyse'),
    ];
    for (const step of when === 'before' ? steps : steps.reverse()) {
      await step();
      await world.wait(300_000);
    }
    phone.isOnline = true;
    await world.settle();
    expect(starsOn(await laptop.visit(CROSS)) === 1).toBe(helped);
    if (!helped) expect(starsOn(await (await laptop.act('new')).type(CROSS_WIN))).toBe(1);
  });
});

test('a game that was saved without its effort gets it from its tries', async () => {
  const first = await (await (await device().visit(CROSS)).act('hint')).type('10-12');
  const file = JSON.parse(await exported(await (await first.act('new')).type('10-8')));
  const player = device();
  await upload(
    player,
    JSON.stringify({ ...file, games: [{ ...file.games[0], effort: undefined }] }),
  );
  await (await (await player.visit(CROSS)).act('new')).type(CROSS_WIN);
  expect(JSON.parse(await exported(player)).results).toMatchObject([
    { helped: false, firstWin: { tries: 3, sawHelp: true } },
  ]);
});

test('the practice list comes back after an export, an erasure and an import', async () => {
  const player = await win(device(), ['/pegs', DEAD_END]);
  const listed = async () =>
    (await player.visit('/practice'))
      .$('main a[href*="/practice?"]')
      .toArray()
      .map(({ attribs }) => attribs.href);
  const before = await listed();
  const file = await exported(player);
  await player.post('/you/erase', { action: 'erase' });
  expect([before.length > 0, await listed()]).toEqual([true, []]);
  for (let times = 0; times < 2; times++) await upload(player, file);
  expect(await listed()).toEqual(before);
});

test('a line that was tried at the start outlasts the empty try that it was tried on', async () => {
  const player = await (await win(device(), [CROSS, '10-8'])).act('new');
  await (await player.act('analyse')).post(player.path, { line: encoded('10-12') });
  await (await player.visit(CROSS)).act('resume');
  expect(JSON.parse(await exported(player)).games[0].current).toMatchObject({
    moves: '10-8',
    variations: ['10-12'],
    helped: true,
  });
});

test('a try that has skipped a set sum says so at once', async () => {
  const { ada, set } = await makeClass();
  await set(`${TILES}&sums=ask`);
  await ada.post(TILES, { move: SLIDES[0] });
  expect(ada.$('#warning').text()).toContain('Start again');
  expect((await ada.act('new')).$('#warning')).toHaveLength(0);
});

test('a win with fewer stars says that the best result stands', async () => {
  const player = await win(device(), [TILES, SLIDES.join()]);
  expect(player.$('#best')).toHaveLength(0);
  await (await player.act('undo')).act('redo');
  expect([starsOn(player), player.$('#best .stars').attr('aria-label')]).toEqual([
    2,
    '3 stars out of 3',
  ]);
});
