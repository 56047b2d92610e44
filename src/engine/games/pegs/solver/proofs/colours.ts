/**
 * Proofs by position class, shown as diagonal stripes in three colours where those are enough.
 * @module
 */
import { classesOf, classOf } from '../pruning/position-class';
import type { SearchProblem } from '../search-problem';
import type { ByColour, Colouring, ColoursProof, Marking, MarksProof } from './types';

/** The diagonal colourings in which every jump of the board touches all three colours. */
function colouringsOf({ board, pegs, finish, length }: SearchProblem): Colouring[] {
  return [1, 2]
    .map((slope) => board.holes.map(({ column, row }) => ((column + slope * row) % 3) as 0 | 1 | 2))
    .filter((colours) => board.jumps.every((j) => colours[j.from - 1] !== colours[j.over - 1]))
    .map((colours) => {
      const count = (holes: readonly number[]): ByColour =>
        [0, 1, 2].map((colour) => holes.filter((h) => colours[h] === colour).length) as ByColour;
      const counts = count(pegs);
      const ends = counts.map((now) => (now + length) % 2) as ByColour;
      return { colours, counts, ends, ...(finish && { goal: count(finish) }) };
    });
}

function showsLoss({ ends, goal }: Colouring): boolean {
  return goal ? goal.some((count, colour) => count % 2 !== ends[colour]) : ends.every(Boolean);
}

/** Greedy set cover: a few markings that together rule out every goal of another class. */
function markingsOf({ board, pegs, finish }: SearchProblem): Marking[] {
  const classes = classesOf(board);
  const all = [...board.holes.keys()];
  const bits = all.map((hole) => 1n << BigInt(hole));
  const goals = finish ? [finish] : all.map((hole) => [hole]);
  let differences = goals
    .map((goal) => classOf(classes, goal) ^ classOf(classes, pegs))
    .filter(Boolean);
  const markings: Marking[] = [];
  while (differences.length) {
    const [{ bit, holes }] = bits
      .map((bit) => ({
        bit,
        holes: all.filter((hole) => classes[hole] & bit),
        left: differences.filter((difference) => !(difference & bit)).length,
      }))
      .sort((a, b) => a.left - b.left || a.holes.length - b.holes.length);
    const count = (of: readonly number[]): number => of.filter((h) => holes.includes(h)).length;
    markings.push({
      holes: holes.map((hole) => hole + 1),
      count: count(pegs),
      ...(finish && { goal: count(finish) }),
    });
    differences = differences.filter((difference) => !(difference & bit));
  }
  return markings;
}

/** The proof that rules out every goal outside the start's position class. */
export function classProof(problem: SearchProblem): ColoursProof | MarksProof {
  const { board, finish, goals, length: jumps } = problem;
  const colourings = colouringsOf(problem);
  const enough = colourings.find(showsLoss);
  if (enough) return { kind: 'class', form: 'colours', jumps, colourings: [enough] };
  const fitsAll = (hole: number): boolean => colourings.every((c) => c.ends[c.colours[hole]]);
  const fitting = board.holes.filter((_, hole) => fitsAll(hole));
  if (!finish && colourings.length && fitting.length === goals.length) {
    return { kind: 'class', form: 'colours', jumps, colourings };
  }
  return { kind: 'class', form: 'marks', markings: markingsOf(problem) };
}
