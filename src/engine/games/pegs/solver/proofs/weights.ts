/**
 * Finds a pagoda function that a person can check: it holds for every jump, rules out every goal or
 * every ending, and has few and small weights. Weights are greedily forced to zero, one hole at a
 * time, in several random orders, and the simplest result is kept.
 * @module
 */
import { seeded } from '../../../../core/random';
import { weigh } from '../../weights';
import { columnOf, integerWeights, weightLoss } from '../pruning/pagoda';
import { Simplex } from '../pruning/simplex';
import type { SearchProblem } from '../search-problem';
import { afterFirstJump, backwardSpace, complement } from '../search-space';
import type { WorkCounter } from '../work';
import { classProof } from './colours';
import type { WeightsProof } from './types';

/** How many orders of the holes are tried, unless `MAX_WORK` is reached first. */
const MAX_ORDERS = 6;
const MAX_WORK = 400_000;

/** How hard the weights are to add up by hand. Negative weights count for more. */
function complexityOf(weights: Int32Array): number {
  return weights.reduce(
    (sum, weight) => sum + Math.abs(weight) * (weight < 0 ? 1.5 : 1) + +!!weight,
    0,
  );
}

/** The simplest weights found under which the pegs are lighter than each of the `ends`. */
function simplest(
  problem: SearchProblem,
  ends: number[][],
  countWork: WorkCounter,
  orders: number,
): Int32Array | undefined {
  const { tables, pegs } = problem;
  const holes = [...Array(tables.holes).keys()];
  let work = 0;
  const simplex = new Simplex(holes.length + 1, (more) => {
    work += more;
    return countWork(more);
  });
  // Two slack columns a hole: enabling the first forces its weight to be ≥ 0, and both to be 0.
  for (const hole of holes) for (const sign of [1, -1]) simplex.add([hole, sign]);
  for (const jump of tables.allJumps) simplex.add(columnOf(tables, jump));
  for (const end of ends) simplex.add([...end, holes.length].flatMap((row) => [row, 1]));
  const rhs = [...holes.map((hole) => +pegs.includes(hole)), 1];

  function find(): Int32Array | undefined {
    const certificate = simplex.findCertificate(rhs);
    if (!certificate) return undefined;
    const weights = lowestTerms(integerWeights(certificate.subarray(0, -1)));
    const total = weigh(weights, pegs);
    const holds = tables.allJumps.every((jump) => weightLoss(tables, weights, jump) >= 0);
    return holds && ends.every((end) => weigh(weights, end) > total) ? weights : undefined;
  }

  simplex.isEnabled.fill(false, 0, 2 * holes.length);
  let best = find();
  const random = seeded('weights');
  for (let tries = 0; best && tries < orders && work < MAX_WORK; tries++) {
    const order = holes.map((hole) => [random(1000), hole]).sort(([a], [b]) => a - b);
    const columns = order.flatMap(([, hole]) => [2 * hole, 2 * hole + 1]);
    // Every second order removes negative weights before it looks for zeros.
    if (tries % 2) columns.sort((a, b) => (a % 2) - (b % 2));
    simplex.isEnabled.fill(false, 0, 2 * holes.length);
    let latest: Int32Array = best;
    for (const column of columns) {
      if (countWork(0)) return best;
      simplex.isEnabled[column] = true;
      if (latest[column >> 1] * (column % 2 ? -1 : 1) >= 0) continue;
      const weights = find();
      simplex.isEnabled[column] = weights !== undefined;
      latest = weights ?? latest;
      if (complexityOf(latest) < complexityOf(best)) best = latest;
    }
  }
  return best;
}

function lowestTerms(weights: Int32Array): Int32Array {
  const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : Math.abs(a));
  const common = weights.reduce(gcd, 0) || 1;
  return weights.map((weight) => weight / common);
}

/**
 * The proof by weights, if there is one. The position must have the class of a goal. Without
 * `simplify`, the first weights found are kept, which is much faster.
 */
export function weightsProof(
  problem: SearchProblem,
  countWork: WorkCounter,
  simplify: boolean,
): WeightsProof | undefined {
  const { tables, pegs, finish, goals } = problem;
  const targets = {
    goal: finish ? [finish] : complement(tables, []).map((hole) => [hole]),
    lastJump: afterFirstJump(backwardSpace(problem)).starts.map((start) =>
      complement(tables, start.pegs),
    ),
  };
  const found = (['goal', 'lastJump'] as const).flatMap((against) => {
    const weights = simplest(problem, targets[against], countWork, simplify ? MAX_ORDERS : 0);
    return weights ? { against, weights, complexity: complexityOf(weights) } : [];
  });
  if (!found.length) return undefined;
  // A proof against the goal is easier to explain, so it is used unless it is much more complex.
  const prefersLastJump =
    found.length > 1 && found[1].complexity > 0 && found[0].complexity > 1.5 * found[1].complexity;
  const { against, weights } = found[+prefersLastJump];
  const total = weigh(weights, pegs);
  const [ending] = targets[against].toSorted((a, b) => weigh(weights, a) - weigh(weights, b));
  const below = pegs.filter((hole) => weights[hole] < 0);
  const numbered = (holes: readonly number[]): number[] => holes.map((hole) => hole + 1);
  const isNarrowed = against === 'lastJump' && !finish && goals.length < tables.holes;
  return {
    kind: 'weights',
    weights: [...weights],
    total,
    needed: ending ? weigh(weights, ending) : total + 1,
    against,
    ending: numbered(ending ?? []),
    finishes: numbered(goals.flat()),
    classStep: isNarrowed ? classProof(problem) : undefined,
    trouble: numbered(below.length ? below : pegs.filter((hole) => !weights[hole])),
  };
}
