/**
 * What a hint, a rescue or a solution does to a game, once the coach has answered.
 * @module
 */
import { describeReview, type Review } from './coach';
import { countPieces } from './game';
import type { Analysis, Move, Position, Puzzle, Verdict } from './game';
import { decline, positionOf, say, seek, standing, type Play } from './play';
import { plural } from './text';

const LOST = 'This position cannot be won.';
const UNKNOWN = 'There was not enough time to tell whether this position can be won.';

/** How few pieces can be left, in a game that counts them, and whether that is proved. */
export function fewestLeft(
  { game }: Puzzle,
  position: Position,
  analysis: Analysis,
): { left: number; proved: boolean } | undefined {
  if (!game.graded) return undefined;
  if (analysis.verdict === 'winnable') return { left: 1, proved: true };
  if (!analysis.settled && !analysis.line.length) return undefined;
  return { left: countPieces(position) - analysis.line.length, proved: analysis.settled };
}

/** The verdict in plain words. */
export function describeVerdict(puzzle: Puzzle, position: Position, analysis: Analysis): string {
  if (puzzle.rules.isWon(position)) return 'This position is won.';
  if (analysis.verdict === 'winnable') return 'This position can be won.';
  if (analysis.verdict === 'unknown') return UNKNOWN;
  const fewest = fewestLeft(puzzle, position, analysis);
  if (!fewest) return LOST;
  const left = plural(fewest.left, puzzle.game.words.piece);
  return `${LOST} ${fewest.proved ? 'The fewest you can leave is' : 'The best found leaves'} ${left}.`;
}

/** The analysis that the game carries itself, while the player follows its hints. */
export function planned({ plan }: Play): Analysis | undefined {
  return plan.length ? { verdict: 'winnable', line: plan, settled: true } : undefined;
}

/** Notes that the player has been told a verdict, since a loss entitles them to a rescue. */
export function heard(play: Play, verdict?: Verdict): Play {
  if (verdict !== 'lost') return play;
  return { ...play, lostAt: Math.min(play.cursor, play.lostAt ?? Infinity) };
}

/** Notes what the player has now been told about the position. */
function told(play: Play, { verdict, line }: Analysis): Play {
  return {
    ...heard(play, verdict),
    helped: play.helped || standing(play) === 'playing',
    plan: verdict === 'winnable' ? line : [],
  };
}

/** A move's name, with its piece's place where another move has the same name. */
function nameMove({ game, rules }: Puzzle, position: Position, move: Move): string {
  const { label, cell } = game.words;
  const name = label(position, move);
  const namesakes = rules.moves(position).filter((other) => label(position, other) === name);
  return namesakes.length > 1 ? `${name} (${cell(position, move.from).toLowerCase()})` : name;
}

/** Marks and names the first move of the analysis's line. */
export function giveHint(play: Play, analysis: Analysis): Play {
  if (standing(play) !== 'playing') return decline(play, 'The game is over: no move is left.');
  const position = positionOf(play);
  const verdict = describeVerdict(play.puzzle, position, analysis);
  const [hint] = analysis.line;
  if (!hint) return say(told(play, analysis), verdict);
  const name = nameMove(play.puzzle, position, hint);
  const message = {
    winnable: `Hint: ${name} keeps the win.`,
    lost: `${verdict} Hint: ${name}.`,
    unknown: `${verdict} Best guess: ${name}.`,
  }[analysis.verdict];
  return say({ ...told(play, analysis), hint }, message);
}

/** Notes that a solution was shown, or says why there is none. */
export function giveSolution(play: Play, analysis: Analysis): Play {
  if (standing(play) === 'won') return decline(play, 'This game is already won.');
  const next = told(play, analysis);
  if (analysis.verdict === 'winnable') return next;
  return say(next, analysis.verdict === 'lost' ? `${LOST} It has no solution.` : UNKNOWN);
}

/** Goes back to the last position that is proved winnable. */
export function rescue(play: Play, found: Review): Play {
  const { winnable } = found;
  const known = describeReview(play.puzzle, play.line, found);
  if (!winnable) return decline(play, known);
  if (standing(play) === 'won') return decline(play, 'This game is already won.');
  if (winnable.step === play.cursor) {
    return say({ ...play, helped: true }, 'No rescue is needed: this position can be won.');
  }
  const back = { ...seek(play, winnable.step), helped: true, lostAt: found.lost };
  return say(back, `${known} You are back where it can be won.`);
}

/** Whether the player knows, without the coach, that the game is lost. */
export function isKnownLost(play: Play): boolean {
  return play.cursor >= (play.lostAt ?? Infinity) || standing(play) === 'lost';
}

/** Notes that the coach is on, which is help once it has a move or a selection to speak of. */
export function underCoach(play: Play): Play {
  return !play.helped && (play.cursor || play.selected) ? { ...play, helped: true } : play;
}
