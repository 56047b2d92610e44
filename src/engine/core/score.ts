/**
 * How a finished game ended, and which of two endings is the better.
 * @module
 */

/** What a player has put into a puzzle, over all of their tries. */
export interface Effort {
  /** A try counts from its first move. */
  tries: number;
  /** How often they went back, by one move or by several. */
  takeBacks: number;
  /** Some try had help, even one that was given up. */
  sawHelp: boolean;
  /** Half of a game or more was entered as one text. */
  pasted: boolean;
  /** How often they gave a wrong answer in the game's quiz. */
  wrongAnswers?: number;
}

/**
 * The edition of the pars. A win is judged by the par of the edition that it was played in, so that
 * it keeps its stars. Raise this once in each release that lowers a par.
 */
export const PAR_EDITION = 2;

/** A number of turns for each of some editions, as in `{ 1: 18 }`. */
export type TurnsByEdition = Readonly<Record<string, number>>;

/** How a finished game ended. */
export interface Score {
  won: boolean;
  /** How many pieces are left, or how many empty cells if the board fills. */
  left: number;
  turns: number;
  /** The player asked for help. A lesson's own guidance is not help. */
  helped: boolean;
  /** The puzzle is set work with a quiz, and some move was made without its answer. */
  unanswered?: true;
  /** It came from an imported file, or finished a try that did. It does not count in a group. */
  imported?: true;
  tookBack: boolean;
  /** It is a win with the game's classic finish. */
  centred: boolean;
  /** The ids of the lesson steps in which the puzzle was won. */
  lessons?: string[];
  /** The {@link PAR_EDITION} that it was played in. Without it, that is edition 1. */
  edition?: number;
  /** For each other edition, the player's fewest turns without help. This keeps their old stars. */
  replaced?: TurnsByEdition;
}

/** What is kept of a puzzle: the best score, and the effort up to the first win, if that is known. */
export interface BestScore extends Score {
  firstWin?: Effort & { time: number };
}

/** How many lesson steps one result can name. */
export const MAX_STEPS_WON = 8;

/** The fewest turns found for a win. */
export interface Par {
  turns: number;
  /** No win takes fewer. */
  proved: boolean;
  /** If the par has fallen, its value in each earlier edition. */
  earlier?: TurnsByEdition;
}

/** Whether a win earns only one star, for help or for answers that were left out. */
export function isAided({ helped, unanswered }: Score): boolean {
  return helped || !!unanswered;
}

/** The fewest turns of a win without help, in each edition in which these scores know of one. */
function fewestTurnsOf(...scores: Score[]): Record<string, number> {
  const fewest: Record<string, number> = {};
  for (const score of scores) {
    const own: TurnsByEdition =
      score.won && !isAided(score) ? { [score.edition ?? 1]: score.turns } : {};
    for (const [edition, turns] of Object.entries({ ...score.replaced, ...own }))
      fewest[edition] = Math.min(fewest[edition] ?? turns, turns);
  }
  return fewest;
}

/** Whether a win without help, or one that it replaced, made the par of its time. */
export function madePar(score: Score, par: Par): boolean {
  return Object.entries(fewestTurnsOf(score)).some(
    ([edition, turns]) => turns <= (par.earlier?.[edition] ?? par.turns),
  );
}

/** The best score, which also remembers the wins of other editions that `other` knows of. */
function withReplaced<T extends Score>(best: T, other: Score): T {
  if (best.edition === other.edition && !other.replaced) return best;
  const replaced = fewestTurnsOf(best, other);
  delete replaced[best.edition ?? 1];
  const isNews = Object.entries(replaced).some(([key, turns]) => turns !== best.replaced?.[key]);
  return isNews ? { ...best, replaced } : best;
}

/**
 * A win counts first, then fewer pieces, no help, no skipped answers, fewer turns, the centre, no
 * taking back, and not being imported.
 */
export function isBetter(score: Score, than: Score): boolean {
  const lead =
    +score.won - +than.won ||
    than.left - score.left ||
    +isAided(than) - +isAided(score) ||
    +!!than.unanswered - +!!score.unanswered ||
    than.turns - score.turns ||
    +score.centred - +than.centred ||
    +than.tookBack - +score.tookBack ||
    +!!than.imported - +!!score.imported;
  return lead > 0;
}

/** The better result, with the lesson steps of both and the earlier first win. It is `own` if `other` adds nothing. */
export function mergeResults<T extends BestScore>(own: T, other: T): T {
  const best = isBetter(other, own) ? withReplaced(other, own) : withReplaced(own, other);
  const steps = new Set([own, other].flatMap((each) => each.lessons ?? []));
  const lessons = [...steps].slice(0, MAX_STEPS_WON);
  const isEarlier = (other.firstWin?.time ?? Infinity) < (own.firstWin?.time ?? Infinity);
  const { firstWin } = isEarlier ? other : own;
  const merged = firstWin === best.firstWin ? best : { ...best, firstWin };
  return lessons.length > (best.lessons?.length ?? 0) ? { ...merged, lessons } : merged;
}

/** The result after one more game, which ended at `time` and took `effort` over all tries. */
export function withScore<T extends Score>(
  best: (T & BestScore) | undefined,
  score: T,
  effort: Effort,
  time: number = 0,
): T & BestScore {
  const result = score.won && !best?.won ? { ...score, firstWin: { ...effort, time } } : score;
  return best ? mergeResults(best, result) : result;
}
