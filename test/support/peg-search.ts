import fc from 'fast-check';
import { occupiedCells } from '../../src/engine/core/rules';
import { seeded } from '../../src/engine/core/random';
import { boardOf, LATTICES, shapeOf, withPegs } from '../../src/engine/games/pegs/board/board';
import { BOARDS } from '../../src/engine/games/pegs/board/named';

export const boardNamed = (name) => BOARDS.find((named) => named.name === name).board;

/** A budget by count, which is the same on every machine. */
export const upTo = (positions) => (visited) => visited > positions;

export const isLegal = (position, { from, over, to }) =>
  position[from - 1] && position[over - 1] && !position[to - 1];

const flipped = (position, { from, over, to }) =>
  position.map((peg, at) => (at === from - 1 || at === over - 1 || at === to - 1 ? 1 - peg : peg));

/** The position after a line, every jump of which must be legal. */
export const after = (board, start, line) =>
  line.reduce((position, move) => {
    const jump = board.jumps.find(({ from, to }) => from === move.from && to === move.to);
    if (!isLegal(position, jump)) throw new Error(`${move.from}-${move.to} is not legal`);
    return flipped(position, jump);
  }, start);

export const meets = (position, finish) =>
  finish ? occupiedCells(position).join() === finish.join() : occupiedCells(position).length === 1;

export const turnsOf = (line, landed) =>
  line.filter(({ from }, at) => from !== (at ? line[at - 1].to : landed)).length;

/** Plain search of everything: the fewest pegs, the last holes, and the fewest turns of a win. */
export function exhaust({ board, position, finish }, landed = 0) {
  const found = { fewest: Infinity, lastHoles: new Set(), turns: Infinity };
  const known = new Map();
  /** For each hole that a win can go on from, the fewest turns of such a win. */
  function search(now) {
    const pegs = occupiedCells(now);
    const key = pegs.join();
    if (known.has(key)) return known.get(key);
    found.fewest = Math.min(found.fewest, pegs.length);
    if (pegs.length === 1) found.lastHoles.add(pegs[0]);
    const ways = new Map(meets(now, finish) ? [[-1, 0]] : []);
    for (const jump of pegs.flatMap((hole) => board.jumpsFrom[hole - 1])) {
      if (!isLegal(now, jump)) continue;
      const turns = 1 + least(search(flipped(now, jump)), jump.to);
      if (turns < (ways.get(jump.from) ?? Infinity)) ways.set(jump.from, turns);
    }
    known.set(key, ways);
    return ways;
  }
  const least = (ways, free) => Math.min(...[...ways].map(([from, n]) => n - +(from === free)));
  found.turns = least(search(position), landed);
  return { ...found, isWinnable: found.turns < Infinity };
}

function randomPuzzle(seed) {
  const random = seeded(String(seed));
  const lattice = LATTICES[random(3)];
  const side = random(8) ? 7 : 11;
  const columns = 3 + random(side - 2);
  const rows = 3 + random(side - 2);
  const gaps = random(5);
  const holes = Array.from({ length: columns * rows }, (_, at) => ({
    column: at % columns,
    row: Math.floor(at / columns),
  })).filter((_, at) => at < 3 || random(10) >= gaps);
  return randomPuzzleOn(boardOf(shapeOf(holes), lattice), random);
}

/** A small position and a goal on this board. */
function randomPuzzleOn(board, random) {
  const anyHole = () => 1 + random(board.holes.length);
  const goal = [...new Set(Array.from({ length: 1 + random(2) * random(4) }, anyHole))];
  // Played backwards from the goal, then often spoilt: by a jump, which keeps its class, or a peg.
  let position = withPegs(board, goal);
  const play = (isAllowed) => {
    const jumps = board.jumps.filter(isAllowed);
    if (jumps.length) position = flipped(position, jumps[random(jumps.length)]);
  };
  for (let left = 2 + random(board.lattice === 'square' ? 11 : 7); left; left--) {
    play((jump) => isLegal(flipped(position, jump), jump));
  }
  for (let left = random(3); left; left--) play((jump) => isLegal(position, jump));
  if (!random(6)) position = position.with(anyHole() - 1, random(2));
  return { board, position, finish: random(2) ? goal.sort((a, b) => a - b) : undefined };
}

/** Small positions on random shapes of every lattice, with every kind of goal. */
export const smallPuzzles = fc.noShrink(fc.noBias(fc.nat())).map(randomPuzzle);
