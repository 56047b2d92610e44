import { normalise, toNormalForm } from '../../src/engine/core/text';
import { isName, tidyName } from '../../src/players/names';
import { yielding } from '../../src/players/yielding';

afterEach(() => jest.restoreAllMocks());

test.each([
  ['combining marks', '\u0301\u0316'],
  ['half-width voicing signs', '\uff9e\u0316'],
])('a run of 10,000 %s is cut before it is normalised, and is no name', (_, pair) => {
  const text = `a${pair.repeat(5000)}`;
  const normalize = jest.spyOn(String.prototype, 'normalize');
  const name = tidyName(text);
  normalise(text);
  expect(normalize.mock.contexts.map(({ length }) => length)).toEqual([65, 65]);
  expect(isName(name)).toBe(false);
});

test.each(['Nguye\u0302\u0303n', 'ｶﾞｸ', 'مُحَمَّد', 'སྒྲུབ'])('%s is normalised as ever', (text) => {
  for (const form of ['NFC', 'NFKC']) expect(toNormalForm(text, form)).toBe(text.normalize(form));
});

test('many short loops let other requests run, as one long loop does', async () => {
  let clock = performance.now();
  let lastTurn = clock;
  let longest = 0;
  let isDone = false;
  jest.spyOn(performance, 'now').mockImplementation(() => clock);
  (function turn() {
    longest = Math.max(longest, clock - lastTurn);
    lastTurn = clock;
    if (!isDone) setImmediate(turn);
  })();
  for (let loop = 0; loop < 100; loop++) for await (const cost of yielding([1])) clock += cost;
  isDone = true;
  await new Promise(setImmediate);
  expect(Math.round(longest)).toBeLessThanOrEqual(8);
});

test('short work does not wait for long work to end', async () => {
  let clock = performance.now();
  jest.spyOn(performance, 'now').mockImplementation(() => clock);
  const ended = [];
  async function work(items) {
    for await (const cost of yielding(Array(items).fill(1))) clock += cost;
    ended.push(items);
  }
  await Promise.all([work(200), new Promise(setImmediate).then(() => work(10))]);
  expect(ended).toEqual([10, 200]);
});
