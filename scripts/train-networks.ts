/**
 * Writes data/networks.json: for each large named board, the weights of an n-tuple network that
 * estimates how many pegs will be left. They are learned from greedy play by TD(λ).
 * @module
 */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pick, seeded } from '../src/engine/core/random';
import { withVacancy } from '../src/engine/games/pegs/board/board';
import { BOARDS, type NamedBoard } from '../src/engine/games/pegs/board/named';
import { bitboardOf, isLarge, listJumps, tablesOf } from '../src/engine/games/pegs/solver/bitboard';
import { searchProblemOf } from '../src/engine/games/pegs/solver/search-problem';
import { TupleNetwork } from '../src/engine/games/pegs/solver/search/tuple-network';

const GAMES = 130_000;
/** A game is played at random until the pegs fill a share of the board between these. */
const MIN_SHARE = 0.45;
const MAX_SHARE = 0.9;
/** The learning rate falls from this to zero. */
const FIRST_RATE = 0.4;
const LAMBDA = 0.5;
/** A beam plays far better than one greedy line, so bad results count for less than good ones. */
const BAD_RESULT_WEIGHT = 0.4;
/** A soft minimum at this temperature, in pegs, favours positions with several good jumps. */
const TEMPERATURE = 0.06;
/** The file holds integers, with this many to a peg. */
const SCALE = 256;

function train({ name, board }: NamedBoard): number[] {
  const tables = tablesOf(board);
  const network = new TupleNetwork(board);
  const random = seeded(name);
  const starts = board.holes
    .map((_, index) => searchProblemOf(board, withVacancy(board, index + 1)))
    .filter(({ goals }) => goals.length)
    .map(({ pegs }) => bitboardOf(pegs));
  const position = new Int32Array(4);
  const legal = new Int32Array(tables.jumps);
  const changes = new Float64Array(tables.jumps);

  /** Plays a jump, or takes it back. */
  function flip(jump: number): void {
    for (let word = 0; word < 4; word++) position[word] ^= tables.flips[4 * jump + word];
  }

  /** The best jump, and how far the soft minimum of all jumps lies below it. */
  function bestJump(): { jump: number; bonus: number } | undefined {
    const count = listJumps(tables, position, 0, legal);
    if (!count) return undefined;
    network.setParent(position, 0);
    let best = 0;
    for (let index = 0; index < count; index++) {
      changes[index] = network.change(legal[index]);
      if (changes[index] < changes[best]) best = index;
    }
    let sum = 0;
    for (let index = 0; index < count; index++)
      sum += Math.exp((changes[best] - changes[index]) / TEMPERATURE);
    return { jump: legal[best], bonus: TEMPERATURE * Math.log(sum) };
  }

  /** Moves the position's score towards `target`, and returns the score that it had. */
  function learn(target: number, rate: number): number {
    const { active, weights } = network;
    network.setParent(position, 0);
    const score = network.score();
    const step = rate * (target - score) * (target > score ? BAD_RESULT_WEIGHT : 1);
    for (let window = 0; window < active.length; window++)
      weights[active[window]] += step / active.length;
    return score;
  }

  for (let game = 0; game < GAMES; game++) {
    position.set(pick(random, starts));
    let pegs = tables.holes - 1;
    const share = MIN_SHARE + ((MAX_SHARE - MIN_SHARE) * random(1000)) / 1000;
    for (; pegs > share * tables.holes; pegs--) {
      const count = listJumps(tables, position, 0, legal);
      if (!count) break;
      flip(legal[random(count)]);
    }
    const line = [];
    for (let best = bestJump(); best; best = bestJump()) {
      line.push(best);
      flip(best.jump);
    }
    const rate = FIRST_RATE * (1 - game / GAMES);
    let target = pegs - line.length;
    for (const { jump, bonus } of line.reverse()) {
      target = LAMBDA * target + (1 - LAMBDA) * learn(target, rate) - bonus;
      flip(jump);
    }
    learn(target, rate);
  }
  return Array.from(network.weights, (weight) => Math.round(SCALE * weight));
}

const networks = BOARDS.filter(({ board }) => isLarge(tablesOf(board))).map((named) => {
  console.log(`Training on ${named.name}`);
  return [named.name, train(named)];
});
const file = join(__dirname, '../data/networks.json');
writeFileSync(file, `${JSON.stringify(Object.fromEntries(networks))}\n`);
