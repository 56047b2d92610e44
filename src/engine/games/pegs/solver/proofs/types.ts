/**
 * The kinds of proof that a position is lost.
 * @module
 */

/** No jump can be played, or none could help. */
export interface StuckProof {
  kind: 'stuck';
  /** No more pegs are left than the goal needs, so it does not matter whether a jump is left. */
  tooFew: boolean;
}

/** A number for each of the three colours. */
export type ByColour = [number, number, number];

/** Diagonal stripes. Every jump touches each colour once, so it flips the parity of each count. */
export interface Colouring {
  /** The colour of each hole. */
  colours: (0 | 1 | 2)[];
  /** The pegs on each colour now. */
  counts: ByColour;
  /** What each count must be once the jumps of a win are played: 1 for odd, 0 for even. */
  ends: ByColour;
  /** With a finish: its pegs on each colour. At least one parity differs from `ends`. */
  goal?: ByColour;
}

/**
 * The counts on three colours cannot come out as the goal needs.
 *
 * One colouring: `ends` does not fit `goal`, or, for one peg anywhere, all three end odd, which
 * takes three pegs. Two colourings, only for one peg anywhere: each has one colour that ends odd,
 * so the last peg stands on both of those, and no hole has both.
 */
export interface ColoursProof {
  kind: 'class';
  form: 'colours';
  /** How many jumps a win would take. */
  jumps: number;
  colourings: Colouring[];
}

/** A set of holes of which every jump touches two or none, so its peg count keeps its parity. */
export interface Marking {
  holes: number[];
  /** The pegs on them now. */
  count: number;
  /** With a finish: its pegs on these holes. The parity differs from that of `count`. */
  goal?: number;
}

/**
 * A proof by position class for boards on which stripes do not show it. With a finish there is one
 * marking. For one peg anywhere, the last peg must be inside every marking with an odd count and
 * outside every marking with an even count, and no hole is.
 */
export interface MarksProof {
  kind: 'class';
  form: 'marks';
  markings: Marking[];
}

/** A pagoda function: no jump raises the pegs' total weight, and it is already too low. */
export interface WeightsProof {
  kind: 'weights';
  /** A whole number on each hole, perhaps below zero. For every jump, start + middle ≥ end. */
  weights: number[];
  /** What the pegs add up to. */
  total: number;
  /** The least that a win needs, which is more than `total`. */
  needed: number;
  /**
   * `goal`: `needed` is the weight of the finish, or of the lightest hole of the board.
   * `lastJump`: it is that of the lightest position one jump before the goal that the class allows.
   * If there is no such position at all, `needed` is 1 more than `total`, and `ending` is empty.
   */
  against: 'goal' | 'lastJump';
  /** The pegs of one position that weighs `needed`. */
  ending: number[];
  /** The holes that the pegs can end on: the finish, or those that the class leaves the last peg. */
  finishes: number[];
  /** Why the last peg can end only on `finishes`, if the proof rests on that. */
  classStep?: ColoursProof | MarksProof;
  /** The pegs to highlight, if any: those of negative weight or, failing that, of zero. */
  trouble: number[];
}

/** There is no short proof, but a search tried every line that could have won. */
export interface SearchProof {
  kind: 'search';
  /** How many positions it looked at, unless branch and cut, an earlier search or a table gave the verdict. */
  positions?: number;
}

/** A proof that can be checked by hand. */
export type ShortProof = StuckProof | ColoursProof | MarksProof | WeightsProof;

/** A proof that a position is lost. The kinds are in order, simplest first. */
export type Proof = ShortProof | SearchProof;
