import request from 'supertest';
import { finishOf } from '../../src/engine/games/pegs/goal';
import { solve } from '../../src/engine/games/pegs/solver/solve';
import { explore } from '../../src/engine/games/tiles/search';
import { writeTurns } from '../../src/engine/play/write';
import { nextDayIn } from '../../src/engine/core/zones';
import { RESULT_RECORDS } from '../../src/players/format/kinds/results';
import { bestStreak, countDays, latestDates } from '../../src/engine/library/daily/statistics';
import { byBudget, puzzle } from '../support/fixtures';
import { useServer } from '../support/server';
import { Visitor } from '../support/visitor';

const server = useServer();
const open = (path) => new Visitor(server).visit(path);
beforeEach(() => Object.assign(server, { today: '2027-03-09', now: undefined }));

/** The turns that win the puzzle on the page. */
function solution(player) {
  const shown = puzzle(player.$('#stage').attr('action').slice(1));
  const { board, start, goal, target } = shown;
  const { line } = board
    ? solve(board, start, finishOf(goal), byBudget('verdict'))
    : explore(start, target);
  return writeTurns(shown, line, false);
}

const win = (player) => player.type(solution(player).join(' '));

const moveTo = (player, zone) => {
  player.cookie = [
    ...player.cookie.split('; ').filter((c) => c && !c.startsWith('tz=')),
    `tz=${zone}`,
  ].join('; ');
};

describe.each(['pegs', 'tiles'])('the daily puzzle of %s', (game) => {
  const path = `/${game}/daily`;
  const streakOf = async (player) =>
    +/Streak: (\d+)/.exec((await player.visit(path)).reply.text)[1];

  test('leads to yesterday’s, builds a streak, and loses it when a day is missed', async () => {
    const player = await open(path);
    expect([player.attr('data-daily'), player.attr('data-result')]).toEqual([
      '2027-03-09',
      undefined,
    ]);
    await win(player);
    expect(await streakOf(player)).toBe(1);
    await win(await player.follow('#days a:contains(yesterday)'));
    expect([await streakOf(player), player.texts('#days a')]).toEqual([2, ['Past days']]);
    await player.act('new');
    expect((await player.visit('/puzzles')).texts(`a[href="${path}"] em`)).toEqual(['Won']);
    server.today = '2027-03-12';
    expect(await streakOf(player)).toBe(0);
  });

  test('has a result to share that gives no move away', async () => {
    const player = await win(await (await open(path)).act('hint'));
    expect(player.$('[data-result]').text().split('\n')).toEqual([
      `Daily ${game} · 9 Mar 2027`,
      game === 'pegs'
        ? expect.stringMatching(/^★☆☆ Won in \d+ turns? · Par: \d+$/)
        : '★☆☆ Won with help',
      '🟩 💡 📋',
      'Try 1 · Help seen on the way · Moves pasted',
      'Streak: 1 day',
      `${server.url}/${game}?daily=2027-03-09`,
    ]);
    expect(player.attr('data-result')).toBe('');
    expect(player.$('[data-copy=shared]')).toHaveLength(1);
    expect(player.texts('#offers .main')).toEqual(['Share your result']);
  });

  test('that was won ahead of its day can be won for the streak on the day', async () => {
    server.today = '2027-03-08';
    const player = await win(await open(`/${game}?daily=2027-03-09`));
    expect(await streakOf(player)).toBe(0);
    server.today = '2027-03-09';
    expect([await streakOf(player), player.outcome]).toEqual([0, 'playing']);
    expect(await streakOf(await win(player))).toBe(1);
  });

  test('counts at an address that has no date, or a wrong one', async () => {
    const player = await open(path);
    const { key } = puzzle(player.$('#stage').attr('action').slice(1));
    await player.visit(`/${key}`);
    expect(player.attr('data-daily')).toBe('2027-03-09');
    await win(await player.visit(`/${key}&daily=2027-03-08`));
    expect([await streakOf(player), player.outcome]).toEqual([1, 'won']);
  });

  test.each([
    ['2027-03-02', /too late/],
    ['2027-03-08', /^$/],
    ['2027-03-10', /has not come/],
  ])('of %s warns only if a win would not count', async (date, warning) => {
    expect((await open(`/${game}?daily=${date}`)).$('#warning').text()).toMatch(warning);
  });

  test('has a calendar up to today, with results', async () => {
    const player = await win(await open(`/${game}?daily=2027-03-02`));
    expect(await streakOf(player)).toBe(0);
    await player.follow('#days a:contains(Past days)');
    expect([player.$('td a').length, player.$('a[rel~=next]').length]).toEqual([9, 0]);
    expect(player.$('tbody tr:first td:nth-child(2) [data-won]').attr('title')).toMatch(
      /^2 Mar 2027 · Won.* · Too late for the streak$/,
    );
    await win(await player.visit(path));
    await player.follow('#days a:contains(Past days)');
    expect([player.$('[data-won]').length, player.texts('[data-late] b')]).toEqual([2, ['2']]);
    await player.follow('a[rel~=prev]');
    expect([player.texts('h2'), player.$('td a').length]).toEqual([['February 2027'], 28]);
    expect((await player.follow('td a')).attr('data-daily')).toBe('2027-02-01');
  });
});

test('after two missed days, the old streak is not claimed, but can be saved', async () => {
  const player = new Visitor(server);
  for (const day of [4, 5, 6]) {
    server.now = Date.parse(`2027-03-0${day}T09:00Z`);
    await win(await player.visit('/tiles/daily'));
  }
  const streaksShown = () =>
    player
      .$('main')
      .text()
      .match(/Streak: [1-9]/g);
  expect(player.texts('[data-save-streak]')).toEqual([]);
  server.now = Date.parse('2027-03-09T09:00Z');
  await win(await player.visit('/tiles/daily'));
  for (const path of ['/tiles/daily', '/today']) {
    await player.visit(path);
    expect(streaksShown()).toEqual(['Streak: 1', 'Streak: 1']);
    expect(player.texts('[data-save-streak]')).toEqual([
      'You can still save your streak of 3 days. Win the puzzle of 7 Mar 2027 by 9 Mar 2027, 12:00, and then the other days that you missed.',
    ]);
  }
  server.now = Date.parse('2027-03-09T12:00Z');
  expect((await player.visit('/today')).texts('[data-save-streak]')).toEqual([]);
  server.now -= 1;
  await win(await (await player.visit('/today')).follow('[data-save-streak] a'));
  for (const path of ['/tiles/daily', '/today']) {
    expect((await player.visit(path)).$('[data-result]').text()).toContain('Streak: 1 day');
    expect(player.$('main').text()).toContain('Streak: 4 days before a missed day, 1 since');
  }
  await win(await player.follow('[data-save-streak] a'));
  await player.visit('/today');
  expect([streaksShown(), player.texts('[data-save-streak]')]).toEqual([
    ['Streak: 6', 'Streak: 6'],
    [],
  ]);
  await win(await player.visit('/tiles?daily=2027-03-01'));
  expect(player.$('#daily').text()).toContain('Streak: 6');
  expect(player.$('[data-result]').text()).not.toContain('Streak');
});

test('a flight over the date line leaves every skipped day open', async () => {
  const player = new Visitor(server);
  server.now = Date.parse('2027-03-09T10:30Z');
  moveTo(player, 'Pacific/Pago_Pago');
  await win(await player.visit('/tiles/daily'));
  expect(player.attr('data-daily')).toBe('2027-03-08');
  server.now += 86_400_000;
  moveTo(player, 'Pacific/Kiritimati');
  await win(await player.visit('/tiles/daily'));
  expect(player.attr('data-daily')).toBe('2027-03-11');
  await win(await player.follow('a:contains(Catch up on 9 Mar)'));
  await win(await player.follow('a:contains(yesterday)'));
  expect(player.texts('#daily b')).toEqual(['Streak: 4 days']);
});

test('another puzzle under today’s date is no daily one, on any page', async () => {
  const query = `?pegs=1,2&daily=${server.today}`;
  expect((await open(`/pegs/replay${query}`)).$('title').text()).not.toContain('Daily');
  const player = await (await open(`/pegs${query}`)).type('1-3');
  expect([player.outcome, player.$('#daily').length]).toEqual(['won', 0]);
  expect(player.$('title, h1').text()).not.toContain('Daily');
  expect((await player.visit('/pegs/daily')).texts('#daily b')).toEqual(['Streak: 0 days']);
});

test.each([
  ['2027-2', 200, 28],
  ['1970-01', 200, 31],
  ['2027-04', 200, 0],
  ['9999-12', 200, 0],
  ['2027-13', 400, 0],
  ['March', 400, 0],
])('the calendar of %s answers %i, with %i days to play', async (month, status, days) => {
  const player = await open(`/pegs/archive?month=${month}`);
  expect([player.reply.status, player.$('td a').length]).toEqual([status, days]);
  if (status === 400) expect(player.$('main').text()).toContain(`“${month}” is not a month`);
});

test('winning one of today’s puzzles leads to the other, and then says when the next come', async () => {
  const player = await (await open('/puzzles')).follow('h2 a');
  expect([player.path, player.$('[data-result], [data-countdown]').length]).toEqual(['/today', 0]);
  await win(await player.follow('.today a'));
  expect([player.texts('#onward'), player.attr('data-countdown')]).toEqual([
    ['Next puzzle: Daily tiles'],
    undefined,
  ]);
  await win(await player.follow('#onward'));
  const midnight = String(Date.parse('2027-03-10'));
  expect([player.texts('#onward'), player.attr('data-countdown')]).toEqual([[], midnight]);
  await player.visit('/today');
  expect([player.$('[data-result]').length, player.attr('data-new-day')]).toEqual([2, midnight]);
});

test('the first win is what is shared, counted and exported, whatever is played later', async () => {
  const player = await open('/tiles/daily');
  const turns = solution(player);
  await (await (await player.type(turns[0])).act('undo')).act('new');
  for (const turn of turns) await player.type(turn);
  await win(await player.act('new'));
  expect(player.$('[data-result]').text()).toContain('\n🟧🟩 ↩️\nTry 2 · Take-backs: 1\n');
  await player.visit('/tiles?daily=2027-03-02');
  await player.type(solution(player)[0]);

  const file = (await player.send('get', '/you/export')).text;
  const { results, dailies, games } = JSON.parse(file);
  const firstWin = {
    tries: 2,
    takeBacks: 1,
    sawHelp: false,
    pasted: false,
    time: '2027-03-09T12:00:00.000Z',
  };
  expect([results[0].firstWin, dailies[0].firstWin]).toEqual([firstWin, firstWin]);
  expect(games.map(({ effort }) => effort.tries).sort()).toEqual([1, 3]);

  const other = await (await open('/pegs')).act('coach');
  await request(server.url)
    .post('/you')
    .set('Cookie', other.cookie)
    .field('action', 'import')
    .attach('file', Buffer.from(file), 'games.json');
  expect(JSON.parse((await other.send('get', '/you/export')).text)).toMatchObject({
    results,
    dailies,
    games,
  });
  await other.visit('/you');
  expect(other.texts('[data-figures=tiles] dd')).toEqual(['1', '2']);
  expect(other.texts('[data-figures=tiles] td:last-child').join('')).toBe('010000');
});

test('a merge keeps the better score with the earlier first win', () => {
  const score = { won: true, left: 1, helped: false, tookBack: false, centred: false };
  const first = { ...score, turns: 9, firstWin: { tries: 4, time: 1 } };
  const best = { ...score, turns: 7, firstWin: { tries: 1, time: 2 } };
  const merged = RESULT_RECORDS.merge(first, best);
  expect(merged).toEqual({ ...best, firstWin: first.firstWin });
  expect(RESULT_RECORDS.merge(best, first)).toEqual(merged);
  expect(RESULT_RECORDS.merge(merged, best)).toBe(merged);
});

test('the figures leave out the days after today', () => {
  const runs = [
    [0, 3],
    [7, 20],
    [30, 31],
  ];
  expect([bestStreak(runs, '1970-01-09'), countDays(runs, '1970-01-09')]).toEqual([4, 6]);
  expect(latestDates(runs, '1970-01-09', 3)).toEqual(['1970-01-09', '1970-01-08', '1970-01-04']);
});

test.each([
  ['Asia/Kathmandu', '2027-03-09T12:00Z', '2027-03-09T18:15Z'],
  ['Europe/Berlin', '2027-10-30T22:00Z', '2027-10-31T23:00Z'],
  ['UTC', '2027-03-09T23:59:59Z', '2027-03-10T00:00Z'],
])('in %s, the day after that of %s begins at %s', (zone, now, next) => {
  expect(nextDayIn(zone, Date.parse(now))).toBe(Date.parse(next));
});
