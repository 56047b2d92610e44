/**
 * Turns a line of moves into the data of the replay page.
 * @module
 */
import { describeReview, mistakeOf, type Review } from '../engine/coach';
import { outcomeOf, type Puzzle } from '../engine/game';
import type { Line } from '../engine/line';
import { capitalise } from '../engine/text';
import { boardView, motionAlong, type Mark } from './board';
import { playUrl, replayUrl } from './links';
import { moveList } from './moves';
import { freshId } from './verdict';

/** What a replay's address says. */
export interface Replay {
  puzzle: Puzzle;
  line: Line;
  step: number;
  /** The step from which the line is the solver's. */
  solutionFrom?: number;
}

/** What is known beyond the address. */
export interface ReplayContext {
  /** The scheme and host of this server, as the viewer reaches it. */
  origin: string;
  /** The viewer has a game of their own on this puzzle. */
  replaces: boolean;
  review?: Review;
  /** The step that was on the page before. */
  cameFrom?: number;
}

function describeStep({ puzzle, line, step }: Replay): string {
  const { move, label, sum } = puzzle.game.words;
  if (!step) return 'The start.';
  const [position, played] = [line.positions[step - 1], line.moves[step - 1]];
  const name = [label(position, played), sum?.(position, played)].filter(Boolean).join(', ');
  return `${capitalise(move)} ${step} of ${line.moves.length}: ${name}.`;
}

/** The data of the replay page, and of its `reel` fragment. */
export function replayView(replay: Replay, context: ReplayContext): object {
  const { puzzle, line, step, solutionFrom } = replay;
  const { review, cameFrom } = context;
  const { words } = puzzle.game;
  const last = line.moves.length;
  const position = line.positions[step];
  const outcome = outcomeOf(puzzle.rules, position);
  const urlAt = (at: number): string => replayUrl(puzzle, line.moves, at, solutionFrom);

  const mistake = review && mistakeOf(review);
  const better = mistake ? review.winnable?.move : undefined;
  const marks: Mark[] = step ? [{ kind: 'played', move: line.moves[step - 1] }] : [];
  if (better && mistake === step + 1) marks.push({ kind: 'better', move: better });
  const motion = cameFrom === undefined ? undefined : motionAlong(puzzle, line, cameFrom, step);

  return {
    title: words.title,
    section: puzzle.game.name,
    outcome,
    status: words.status(position, outcome),
    caption: `${solutionFrom === undefined ? 'Replay' : 'Solution'} · ${puzzle.name}`,
    message: { text: describeStep(replay), refused: mistake === step, id: freshId() },
    board: boardView(puzzle, position, { marks, motion, still: true }),
    steps: [
      { id: 'first', name: 'First', url: step > 0 && urlAt(0) },
      { id: 'prev', name: 'Back', url: step > 0 && urlAt(step - 1) },
      { id: 'next', name: 'Next', url: step < last && urlAt(step + 1) },
      { id: 'last', name: 'Last', url: step < last && urlAt(last) },
    ],
    moves: { ...moveList(puzzle, line, step), urlAt, mistake },
    review: review && {
      mistake,
      text: describeReview(puzzle, line, review),
      better: mistake && better && words.label(line.positions[mistake - 1], better),
      url: review.winnable && urlAt(review.winnable.step),
    },
    url: urlAt(step),
    shareUrl: context.origin + urlAt(step),
    gameUrl: playUrl(puzzle),
    replaces: context.replaces,
  };
}
