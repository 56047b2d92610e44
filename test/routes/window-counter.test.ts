import { WindowCounter } from '../../src/routes/http/window-counter';

test('a key’s window begins at its first addition, and is its own', () => {
  let now = 0;
  const counter = new WindowCounter(100, () => now);
  expect(counter.get('a').count).toBe(0);
  now = 50;
  counter.add('a', 5);
  now = 149;
  expect(counter.add('a')).toEqual({ count: 6, ends: 150 });
  expect(counter.add('b')).toEqual({ count: 1, ends: 249 });
  now = 150;
  expect([counter.get('a').count, counter.get('b').count]).toEqual([0, 1]);
});
