import { puzzleAt } from '../../src/engine/address';
import { cachedAdvice, searchAdvice } from '../../src/engine/coach/advice';
import { giveHint, rescue, verdictMessage } from '../../src/engine/coach/hints';
import { mistakeOf, review, reviewMessage } from '../../src/engine/coach/review';
import { playTyped } from '../../src/engine/play/input';
import { newPlay } from '../../src/engine/play/play';
import { reduce } from '../../src/engine/play/reduce';
import { DEAD_END } from '../support/fixtures';

const central = puzzleAt('pegs');
const play = playTyped(newPlay(central), DEAD_END);
const { line } = play.current;

const ANSWERS = {
  w: { verdict: 'winnable' },
  l: { verdict: 'lost' },
  '?': { verdict: 'unknown' },
};

/** Reviews the game with searches that give these verdicts, one letter a position. */
function reviewWith(brief, long = brief) {
  const asking = (letters) => async (position) => ({
    ...ANSWERS[letters[line.positions.indexOf(position)]],
    line: [],
  });
  return review(asking(brief), [asking(long), asking(long)], line.positions);
}

const third = { kind: 'review.mistake', lost: 3, move: { kind: 'holes', cells: [15, 17] } };

test.each([
  ['wwwllll', 3, 2, third],
  ['??wl??l', 3, 2, third],
  ['ww??lll', undefined, 1, { kind: 'review.between', game: 'pegs', won: 1, lost: 4 }],
  ['????lll', undefined, 6, { kind: 'review.lostBy', game: 'pegs', lost: 4 }],
  ['lllllll', undefined, 6, { kind: 'review.neverWinnable' }],
])(
  'with verdicts %s, review and rescue say only what is proved',
  async (letters, mistake, back, message) => {
    const found = await reviewWith(letters);
    expect(mistakeOf(found)).toBe(mistake);
    expect(reviewMessage(central, line, found)).toMatchObject(message);
    const { current, screen } = rescue(play, found);
    expect([current.cursor, screen.message.review ?? screen.message]).toMatchObject([
      back,
      message,
    ]);
  },
);

test('long searches close the gap that brief ones left, from both sides', async () => {
  expect(mistakeOf(await reviewWith('w?????l', 'wwwwlll'))).toBe(4);
  expect(await reviewWith('w?????l', 'ww??lll')).toMatchObject({
    winnable: { cursor: 1 },
    lost: 4,
  });
});

test.each([
  [true, 'verdict.fewest'],
  [false, 'verdict.bestFound'],
])('the fewest pegs are a fact only where proved: %s', (settled, kind) => {
  const lost = { verdict: 'lost', line: Array(29).fill({}), settled };
  expect(verdictMessage(central, central.start, lost)).toEqual({ kind, count: 3 });
});

test('a hint without a verdict is called a guess', () => {
  const { screen } = giveHint(newPlay(central), {
    verdict: 'unknown',
    line: [{ from: 5, to: 17 }],
  });
  expect([screen.message.kind, screen.plan]).toEqual(['hint.unknown', []]);
});

test.each([
  [{ type: 'hint', analysis: { verdict: 'unknown', line: [] } }, 'verdict.stillThinking'],
  [{ type: 'solverFailed' }, 'verdict.failed'],
])('a hint that found nothing is no help, and says why: %j', (command, kind) => {
  const { current, screen } = reduce(newPlay(central), command).play;
  expect([current.helped, screen.message]).toEqual([false, { kind }]);
});

test('the advice is pending until each move of the selected piece is judged', async () => {
  const winnable = { verdict: 'winnable', line: [], settled: true };
  const recall = (position) => (position === central.start ? winnable : undefined);
  expect(cachedAdvice(recall, central, central.start, 0).pending).toBe(false);
  expect(cachedAdvice(recall, central, central.start, 5).pending).toBe(true);
  const ask = async (position) => recall(position) ?? { verdict: 'lost' };
  expect([...(await searchAdvice(ask, central, central.start, 5)).targets]).toEqual([[17, 'lost']]);
});
