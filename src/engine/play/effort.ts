/**
 * Counts what a player has put into a puzzle, over all of their tries.
 *
 * @module
 */
import { countTurns } from '../core/line';
import type { Effort } from '../core/score';
import type { Command } from './command';
import { movesMade, type Play } from './play';

/** The effort on a puzzle that has not been touched. */
const NO_EFFORT: Effort = { tries: 0, takeBacks: 0, sawHelp: false, pasted: false };

/** The least effort that includes both. It is `own` itself if `other` adds nothing. */
export function mergeEfforts(own: Effort, other: Effort): Effort {
  const merged: Effort = {
    tries: Math.max(own.tries, other.tries),
    takeBacks: Math.max(own.takeBacks, other.takeBacks),
    sawHelp: own.sawHelp || other.sawHelp,
    pasted: own.pasted || other.pasted,
  };
  return (Object.keys(merged) as (keyof Effort)[]).every((name) => merged[name] === own[name])
    ? own
    : merged;
}

/** The effort so far. It is at least what the kept tries show, which is all that an older game has. */
export function effortOf({ effort = NO_EFFORT, current, earlier }: Play): Effort {
  const kept = current.line.moves.length ? [current, ...earlier] : earlier;
  const played = kept.filter(({ copied }) => !copied);
  return mergeEfforts(effort, {
    tries: played.length,
    takeBacks: played.filter(({ tookBack }) => tookBack).length,
    sawHelp: current.helped || earlier.some(({ helped }) => helped),
    pasted: false,
  });
}

/**
 * Whether the moves from `first` on, which came in one text, are a pasted solution: several turns
 * that make up half of the game or more. Someone who plays by typing enters fewer at a time.
 */
function isPasted(play: Play, first: number): boolean {
  const { rules, start } = play.puzzle;
  const added = movesMade(play).slice(first);
  return countTurns(rules, added) > 1 && 2 * added.length >= rules.movesToGoal(start);
}

/** `play`, with the command that led to it from `before` counted. `moved` says that it made moves. */
export function withEffort(before: Play, play: Play, { type }: Command, moved: boolean): Play {
  const { line, cursor, copied } = before.current;
  const isFromStart = type === 'playFromStart';
  const beginsTry = moved && (isFromStart || copied || !line.moves.length);
  const takesBack = play.current.line === line && play.current.cursor < cursor;
  const known = effortOf(before);
  const effort = effortOf({
    ...play,
    effort: mergeEfforts(known, {
      tries: known.tries + +beginsTry,
      takeBacks: known.takeBacks + +takesBack,
      sawHelp: false,
      pasted: moved && isPasted(play, isFromStart ? 0 : cursor),
    }),
  });
  return effort === (play.effort ?? NO_EFFORT) ? play : { ...play, effort };
}
