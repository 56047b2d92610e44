import { describeReview, mistakeOf, review } from '../../src/engine/coach';
import { describeVerdict, giveHint, rescue } from '../../src/engine/help';
import { enter } from '../../src/engine/input';
import { begin } from '../../src/engine/play';
import { DEAD_END, puzzle } from '../support/fixtures';

const central = puzzle('pegs');
const play = enter(begin(central), DEAD_END);

/** Reviews the game with searches that give these verdicts, one letter a position. */
function reviewWith(quick, long = quick) {
  const verdicts = { w: 'winnable', l: 'lost', '?': 'unknown' };
  const asking = (letters) => async (position) => ({
    verdict: verdicts[letters[play.line.positions.indexOf(position)]],
    line: [],
  });
  return review(asking(quick), asking(long), play.line.positions);
}

test.each([
  ['wwwllll', 3, 2, 'The game was lost at jump 3, 15-17.'],
  ['??wl??l', 3, 2, 'The game was lost at jump 3, 15-17.'],
  ['ww??lll', undefined, 1, 'It could still be won after jump 1 and was lost after jump 4;'],
  ['????lll', undefined, 6, 'It was lost after jump 4; the rest could not be worked out'],
  ['lllllll', undefined, 6, 'could not be won from its start'],
])(
  'with verdicts %s, review and rescue say only what is proved',
  async (letters, mistake, back, words) => {
    const found = await reviewWith(letters);
    expect(mistakeOf(found)).toBe(mistake);
    expect(describeReview(central, play.line, found)).toContain(words);
    expect(rescue(play, found)).toMatchObject({
      cursor: back,
      message: expect.stringContaining(words),
    });
  },
);

test('the fewest pegs are a fact only where proved', () => {
  const lost = { verdict: 'lost', line: Array(29).fill({}) };
  expect(describeVerdict(central, central.start, { ...lost, settled: true })).toContain(
    'fewest you can leave is 3 pegs',
  );
  expect(describeVerdict(central, central.start, { ...lost, settled: false })).toContain(
    'best found leaves 3 pegs',
  );
});

test('a hint without a verdict is called a guess', () => {
  const hinted = giveHint(begin(central), { verdict: 'unknown', line: [{ from: 5, to: 17 }] });
  expect(hinted.message).toMatch(/not enough time.*Best guess: 5-17/);
  expect(hinted.plan).toEqual([]);
});

test('long searches close the gap that quick ones left, from both sides', async () => {
  expect(mistakeOf(await reviewWith('w?????l', 'wwwwlll'))).toBe(4);
  expect(await reviewWith('w?????l', 'ww??lll')).toMatchObject({ winnable: { step: 1 }, lost: 4 });
});
