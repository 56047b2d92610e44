/**
 * What a hint, a rescue or a solution does to a game, once the coach has answered.
 * @module
 */
import type { Analysis, Verdict } from '../core/analysis';
import type { Move, Position } from '../core/rules';
import type { Message } from '../core/message';
import type { Puzzle } from '../core/puzzle';
import { backendOf } from '../games';
import { seek } from '../play/history';
import {
  currentOutcome,
  positionOf,
  withHelp,
  withMessage,
  withRefusal,
  withScreen,
  type Play,
} from '../play/play';
import { reviewMessage, type Review } from './review';

/** The verdict in words. For a lost position, it gives the fewest pieces that can be left, if known. */
export function verdictMessage(puzzle: Puzzle, position: Position, analysis: Analysis): Message {
  if (puzzle.rules.isWon(position)) return { kind: 'verdict.won' };
  if (analysis.verdict === 'winnable') return { kind: 'verdict.winnable' };
  if (analysis.verdict === 'unknown') return { kind: 'verdict.unknown' };
  const fewest = backendOf(puzzle).fewestLeft?.(puzzle, position, analysis);
  if (!fewest) return { kind: 'verdict.lost' };
  const count = fewest.left;
  if (puzzle.rules.fills) {
    return { kind: fewest.proved ? 'verdict.fewestEmpty' : 'verdict.bestFoundEmpty', count };
  }
  return { kind: fewest.proved ? 'verdict.fewest' : 'verdict.bestFound', count };
}

/** A known winning line as an analysis, unless the line is empty. */
export function analysisOfPlan(plan: readonly Move[]): Analysis | undefined {
  return plan.length ? { verdict: 'winnable', line: plan, settled: true } : undefined;
}

/** Notes that the player was told that the game is lost, so that a rescue is offered. */
export function noteLoss(play: Play, verdict?: Verdict): Play {
  if (verdict !== 'lost') return play;
  const lostAt = Math.min(play.current.cursor, play.screen.lostAt ?? Infinity);
  return withScreen(play, { lostAt });
}

/**
 * Records that the player saw the coach's answer. It counts as help only if it told them something
 * new.
 */
function noteAnswer(play: Play, { verdict, line }: Analysis): Play {
  const noted = withScreen(noteLoss(play, verdict), { plan: verdict === 'winnable' ? line : [] });
  return verdict !== 'unknown' && currentOutcome(play) === 'playing' ? withHelp(noted) : noted;
}

/** The verdict after a first search. If that timed out, it says that a longer one will follow. */
function firstVerdictMessage(play: Play, analysis: Analysis): Message {
  const verdict = verdictMessage(play.puzzle, positionOf(play), analysis);
  return verdict.kind === 'verdict.unknown' ? { kind: 'verdict.stillThinking' } : verdict;
}

/** Whether the last hint or solution timed out, and the longer search is still to come. */
export function isThinking({ screen: { message } }: Play): boolean {
  return ((message?.verdict as Message | undefined) ?? message)?.kind === 'verdict.stillThinking';
}

/** Marks and names the first move of the analysis's line. */
export function giveHint(play: Play, analysis: Analysis, afterLongSearch: boolean = false): Play {
  if (currentOutcome(play) !== 'playing') return withRefusal(play, { kind: 'play.over' });
  const position = positionOf(play);
  const verdict = afterLongSearch
    ? verdictMessage(play.puzzle, position, analysis)
    : firstVerdictMessage(play, analysis);
  const [hint] = analysis.line;
  if (!hint) return withMessage(noteAnswer(play, analysis), verdict);
  const move = backendOf(play.puzzle).nameTurn(position, [hint]);
  // Any other piece is deselected, or the player's next click or direction would move that one.
  const selection = play.screen.selected === hint.from ? {} : { selected: 0, autoSelected: false };
  const shown = withScreen(withHelp(noteAnswer(play, analysis)), { hint, ...selection });
  return withMessage(shown, { kind: `hint.${analysis.verdict}`, verdict, move });
}

/** Notes that a solution was shown, or says why there is none. */
export function giveSolution(play: Play, analysis: Analysis): Play {
  if (currentOutcome(play) === 'won') return withRefusal(play, { kind: 'play.alreadyWon' });
  const next = noteAnswer(play, analysis);
  if (analysis.verdict === 'winnable') return next;
  if (analysis.verdict === 'lost') return withMessage(next, { kind: 'verdict.noSolution' });
  return withMessage(next, firstVerdictMessage(play, analysis));
}

/** Goes back to the last position that is proved winnable. */
export function rescue(play: Play, found: Review): Play {
  const { winnable } = found;
  const review = reviewMessage(play.puzzle, play.current.line, found);
  if (!winnable) return withRefusal(play, review);
  if (currentOutcome(play) === 'won') return withRefusal(play, { kind: 'play.alreadyWon' });
  if (winnable.cursor === play.current.cursor) {
    const isRepeat = play.screen.message?.kind === 'rescue.done';
    return isRepeat ? play : withMessage(withHelp(play), { kind: 'rescue.notNeeded' });
  }
  const back = withScreen(withHelp(seek(play, winnable.cursor)), { lostAt: found.lost });
  return withMessage(back, { kind: 'rescue.done', review });
}

/** Whether the player knows, without the coach, that the game is lost. */
export function isKnownLost(play: Play): boolean {
  return play.current.cursor >= (play.screen.lostAt ?? Infinity) || currentOutcome(play) === 'lost';
}
