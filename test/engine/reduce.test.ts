import { dayOf } from '../../src/engine/core/dates';
import { reopenDaily } from '../../src/engine/library/daily/play';
import { parseCommand } from '../../src/engine/play/command';
import { newPlay } from '../../src/engine/play/play';
import { reduce } from '../../src/engine/play/reduce';
import { DEAD_END, puzzle } from '../support/fixtures';

const CROSS = '10-12 24-10 9-11 12-10 5-17';
const typed = (text) => ({ type: 'type', text, english: text });
const PAGE = { sawCoach: false, isCoachOn: false, knownVerdict: () => undefined };
const cross = newPlay(puzzle('pegs?figure=cross'));

/** The result of the last of the commands. */
const after = (play, commands, page = {}) =>
  commands.reduce((result, command) => reduce(result.play, command, { ...PAGE, ...page }), {
    play,
  });

test.each([
  ['pegs', { name: 'cell', value: ' １７ ' }, { type: 'click', cell: 17 }],
  ['pegs', { name: 'cell', value: '17', from: '5' }, { type: 'drag', from: 5, to: 17 }],
  ['pegs', { name: 'cell', value: '34' }, { type: 'refuse', reason: { kind: 'pegs.noSuchHole' } }],
  ['tiles', { name: 'direction', value: 'up', from: '0x' }, { type: 'refuse' }],
  ['tiles', { name: 'direction', value: 'up', from: '4' }, { type: 'direction', from: 4 }],
  ['tiles', { name: 'move', value: 'links' }, { type: 'type', text: 'links', english: 'left' }],
  ['pegs', { name: 'action', value: 'Undo' }, { type: 'undo' }],
  ['pegs', { name: 'action', value: 'think' }, { type: 'help', help: 'think' }],
  ['pegs', { name: 'goto', value: '3' }, { type: 'goTo', cursor: 3 }],
])('at %s, the field %j is the command %j', (game, field, command) => {
  expect(parseCommand(puzzle(game), field, () => 'left').value).toMatchObject(command);
});

test('a step leaves the game that it was given as it was', () => {
  const before = JSON.stringify(cross);
  after(cross, [typed(CROSS), { type: 'undo' }, { type: 'new' }], { sawCoach: true });
  expect(JSON.stringify(cross)).toBe(before);
});

test('only a move that ends the game has a score to record', () => {
  expect(after(cross, [typed('10-12')]).score).toBeUndefined();
  expect(after(cross, [typed(CROSS)]).score).toMatchObject({ won: true, turns: 5, centred: true });
  expect(after(newPlay(puzzle('pegs')), [typed(DEAD_END)]).score).toMatchObject({ left: 26 });
  for (const again of [[{ type: 'undo' }, { type: 'redo' }], [{ type: 'click', cell: 17 }]]) {
    expect(after(cross, [typed(CROSS), ...again]).score).toBeUndefined();
  }
});

test.each([
  ['no coach', {}, false],
  ['a coach that the page showed', { sawCoach: true, isCoachOn: true }, true],
  ['a coach that another tab turned on', { isCoachOn: true }, false],
])('a whole game at once with %s is helped: %j, %s', (_, page, helped) => {
  expect(after(cross, [typed(CROSS)], page).score.helped).toBe(helped);
});

test('the coach button sets the opposite of what the page showed', () => {
  const toggled = (page) => after(cross, [{ type: 'coach' }], page).coach;
  expect([toggled({ isCoachOn: true }), toggled({ sawCoach: true })]).toEqual([true, false]);
  expect(after(cross, [{ type: 'undo' }]).coach).toBeUndefined();
});

test('a solution seen in the editor helps both the old try and the new', () => {
  const { play } = reduce(after(cross, [typed('10-12')]).play, { type: 'solveInEditor' });
  expect([play.current, ...play.earlier]).toMatchObject([{ helped: true }, { helped: true }]);
});

describe('a daily puzzle', () => {
  const now = Date.parse('2027-03-10T12:00Z');
  const dateAt = (time) => new Date(time).toISOString().slice(0, 10);
  const daily = (date, runs = []) => ({ date, now, dateAt, runs });

  test.each([
    ['2027-03-11', undefined],
    ['2027-03-10', { date: '2027-03-10', isInTime: true }],
    ['2027-03-09', { date: '2027-03-09', isInTime: true }],
    ['2027-03-01', { date: '2027-03-01', isInTime: false }],
  ])('of %s, won on 10 March, records %j', (date, win) => {
    expect(after(cross, [typed(CROSS)], { daily: daily(date) }).dailyWin).toEqual(win);
  });

  test('that is won but not counted begins anew, unless it was brought back', () => {
    const won = after(cross, [typed(CROSS)]).play;
    const today = (play) => ({ ...play, current: { ...play.current, time: now } });
    const day = dayOf('2027-03-10');
    const reopened = reopenDaily(today(won), daily('2027-03-10'));
    expect(reopened.current.cursor).toBe(0);
    expect(reopenDaily(won, daily('2027-03-10', [[day, day]]))).toBe(won);
    const resumed = today(after(reopened, [{ type: 'resume' }]).play);
    expect(reopenDaily(resumed, daily('2027-03-10'))).toBe(resumed);
  });
});

describe('the effort', () => {
  const undo = { type: 'undo' };
  const reset = { type: 'new' };
  const byHand = CROSS.split(' ').map(typed);
  const clean = { tries: 1, takeBacks: 0, sawHelp: false, pasted: false };
  const { line } = after(cross, byHand).play.current;
  const solution = { type: 'solution', analysis: { verdict: 'winnable', line: line.moves } };

  test.each([
    ['moves typed one at a time', byHand, {}],
    ['two moves in one text', [typed('10-12 24-10')], {}],
    ['a pasted game', [typed(CROSS)], { pasted: true }],
    [
      'a pasted game that is played again',
      [typed(CROSS), reset, ...byHand],
      { pasted: true, tries: 2 },
    ],
    ['restarts without a move', [reset, reset, ...byHand], {}],
    [
      'the same moves in three tries',
      [byHand[0], reset, byHand[0], reset, ...byHand],
      { tries: 3 },
    ],
    ['a try that is brought back', [byHand[0], reset, { type: 'resume' }, byHand[1]], {}],
    ['take-backs, one of them refused', [byHand[0], undo, undo, byHand[0], undo], { takeBacks: 2 }],
    [
      'a solution before a restart',
      [byHand[0], solution, reset, ...byHand],
      { tries: 2, sawHelp: true },
    ],
    [
      'another player’s replay',
      [{ type: 'takeOver', line, helped: false }, reset, ...byHand],
      { sawHelp: true },
    ],
  ])('counts %s', (_, commands, expected) => {
    expect(after(cross, commands).play.effort).toEqual({ ...clean, ...expected });
  });
});
