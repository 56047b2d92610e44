import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { puzzleAt } from '../src/engine/address';
import { parseNumbered, playMoves } from '../src/engine/core/line';
import { archive } from './support/server';

const begin = (...args) => spawn(process.execPath, [archive(), 'solve', ...args]);

async function solve(args, input = '') {
  const child = begin(...args);
  child.stdin.end(input);
  const ended = once(child, 'exit');
  const [out, err, [code]] = await Promise.all([text(child.stdout), text(child.stderr), ended]);
  return { out, err, code };
}

function wins(address, solution) {
  const { rules, start } = puzzleAt(address);
  return rules.isWon(
    playMoves(rules, start, parseNumbered(solution.join(' '))).value.positions.at(-1),
  );
}

test('draws the board, and prints a win', async () => {
  const { out, code } = await solve(['pegs?shape=oooo&pegs=1,2,4']);
  expect(code).toBe(0);
  expect(out).toBe(
    '● ● ○ ●\n\nThis position can be won.\nShortest win: 2 turns, proved.\n1-3 4-2\nWays to win: 1\n',
  );
  expect((await solve(['tiles?grid=123457968'])).out).toBe(
    '1 2 3\n4 5 7\n9 6 8\n\nThis position cannot be won.\n',
  );
});

test.each([
  'pegs?board=triangle&empty=1',
  ' https://games.example/tiles/PEGS/replay?board=triangle#board ',
])('gives JSON for %s', async (address) => {
  const { solution, ...rest } = JSON.parse((await solve(['--json', address])).out);
  expect(rest).toEqual({ verdict: 'winnable', turns: 10, proved: true, wins: '29760' });
  expect(wins('pegs?board=triangle&empty=1', solution)).toBe(true);
});

test('reads a drawing that Notepad saved, and says which sign was a peg', async () => {
  const { out, err } = await solve(['--json', '-'], '\ufeffX X 0 X\r\n');
  expect(err).toMatch(/^Read as a peg: \W*X\W*\. As an empty hole: \W*0\W*\.\n$/);
  expect(JSON.parse(out).solution).toEqual(['1-3', '4-2']);
});

test.each([
  [['pegs?empty=99'], '99'],
  [['chess'], 'must name a game'],
  [[], 'one address'],
  [['--seconds', 'ten', 'pegs'], '--seconds'],
  [['-'], 'drawing'],
])('%j gets one line that names the cause', async (args, cause) => {
  const { out, err, code } = await solve(['--json', ...args]);
  expect([code, err]).toEqual([1, `pegs-and-tiles: ${JSON.parse(out).error}\n`]);
  expect(err).toContain(cause);
});

test('ends by itself once the line is proved, though the wins cannot be counted', async () => {
  const began = performance.now();
  const { out, err } = await solve(['--json', '--seconds', '600', 'pegs?board=french&empty=1']);
  expect(JSON.parse(out)).toMatchObject({ turns: 20, proved: true });
  // Each round prints one line. A reminder may add one every five seconds.
  const reminders = Math.floor((performance.now() - began) / 5000);
  expect(err.split('\n').length - reminders).toBeLessThan(10);
});

test('Ctrl-C during the search for a verdict says that there is none', async () => {
  // This position is still undecided after 15 seconds.
  const pegs =
    '3,4,5,7,8,9,10,11,13,14,16,18,19,21,22,24,27,28,30,35,36,37,44,45,47,52,57,60,61,63,64,67,70,73,74,75,76,77,80';
  const child = begin('--json', `pegs?board=square9&pegs=${pegs}`);
  const ended = Promise.all([text(child.stdout), once(child, 'exit')]);
  await once(child.stderr, 'data');
  child.kill('SIGINT');
  const [out, [code]] = await ended;
  expect([JSON.parse(out), code]).toEqual([{ verdict: 'unknown' }, 130]);
});

test.each([
  'pegs?board=french&empty=12',
  // The first study finds no verdict here.
  'pegs?board=square9&pegs=1,2,4,7,8,9,10,12,13,16,19,20,22,26,27,28,29,30,31,32,37,38,43,46,47,48,50,53,55,56,58,60,61,62,64,67,71,72,73,74,75,76,77,78,79,80,81',
])('shows progress, and Ctrl-C prints the best line so far: %s', async (address) => {
  const child = begin('--json', '--seconds', '600', address);
  const out = text(child.stdout);
  const ended = once(child, 'exit');
  for await (const progress of child.stderr) {
    expect(String(progress)).toContain('Still searching');
    if (String(progress).includes('Shortest win')) child.kill('SIGINT');
  }
  expect((await ended)[0]).toBe(130);
  expect(wins(address, JSON.parse(await out).solution)).toBe(true);
});
