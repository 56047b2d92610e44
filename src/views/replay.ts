/**
 * Turns a line of moves into the replay page.
 * @module
 */
import { mistakeOf, reviewMessage, type Review } from '../engine/coach/review';
import type { Line } from '../engine/core/line';
import type { Puzzle } from '../engine/core/puzzle';
import { gameOf } from '../engine/games';
import { sumOf } from '../engine/games/tiles/grid';
import { boardView, type BoardView, type Mark } from './board/board';
import { motionAlong } from './board/motion';
import { playUrl, positionUrl, replayUrl } from './links';
import {
  headingView,
  puzzleName,
  shortPuzzleName,
  titleOf,
  type HeadingView,
} from './parts/heading';
import { messageView, type MessageView } from './parts/message';
import { moveList, type MoveList } from './parts/moves';
import { template, type Page, type Viewer } from './viewer';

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
  /** The viewer has a game of their own on this puzzle. */
  replaces: boolean;
  /** The unfinished game that taking over would push out. */
  atRisk?: Puzzle;
  review?: Review;
  /** The step that was on the page before. */
  cameFrom?: number;
}

interface ReviewView {
  mistake?: number;
  text: string;
  better?: string;
  url?: string;
  whyUrl?: string;
}

interface ReplayView {
  heading: HeadingView;
  board: BoardView;
  message: MessageView;
  steps: { id: string; url?: string }[];
  moves: MoveList;
  review?: ReviewView;
  url: string;
  shareUrl: string;
  gameUrl: string;
  replaces: boolean;
  warning?: string;
}

const render = template<ReplayView>('replay/live');
const frame = template<{ title: string; live: string }>('parts/frame');

/** The address of a replay at a step. */
export function stepUrl({ puzzle, line, solutionFrom }: Replay, step: number): string {
  return replayUrl(puzzle, line.moves, step, solutionFrom);
}

function describeStep({ say, t }: Viewer, { puzzle, line, step }: Replay): string {
  if (!step) return t('replay.start');
  const position = line.positions[step - 1];
  const played = line.moves[step - 1];
  const details = {
    step,
    last: line.moves.length,
    move: gameOf(puzzle).nameTurn(position, [played]),
  };
  if (puzzle.game === 'pegs') return say({ kind: 'replay.jump', ...details }, puzzle);
  return t('replay.slide', { ...details, sum: sumOf(position, played) });
}

function reviewView({ say }: Viewer, replay: Replay, review: Review): ReviewView {
  const { puzzle, line } = replay;
  const { winnable, lost } = review;
  const mistake = mistakeOf(review);
  const better = mistake && winnable?.move;
  const move = better && gameOf(puzzle).nameTurn(line.positions[mistake - 1], [better]);
  const hasProof = lost !== undefined && puzzle.game === 'pegs';
  return {
    mistake,
    text: say(reviewMessage(puzzle, line, review), puzzle),
    better: move ? say({ kind: 'review.better', move }, puzzle) : undefined,
    url: winnable && stepUrl(replay, winnable.step),
    whyUrl: hasProof ? positionUrl(puzzle, 'why', line.moves.slice(0, lost)) : undefined,
  };
}

/** The part of the replay page that a step changes. */
export function replayHtml(viewer: Viewer, replay: Replay, context: ReplayContext): string {
  const { puzzle, line, step, solutionFrom } = replay;
  const { review, cameFrom } = context;
  const position = line.positions[step];
  const last = line.moves.length;
  const mistake = review && mistakeOf(review);
  const better = mistake === step + 1 && review?.winnable?.move;
  const marks: Mark[] = step ? [{ kind: 'played', move: line.moves[step - 1] }] : [];
  if (better) marks.push({ kind: 'better', move: better });
  const motion =
    cameFrom === undefined ? undefined : motionAlong(puzzle.rules, line, cameFrom, step);
  const kind = viewer.t(solutionFrom === undefined ? 'play.replay' : 'replay.solution');
  const moves = moveList(viewer, puzzle, line, step, mistake);
  for (const each of moves.turns.flat()) each.url = stepUrl(replay, each.number);
  const targets = { first: 0, prev: Math.max(step - 1, 0), next: Math.min(step + 1, last), last };

  return render(viewer, {
    heading: headingView(viewer, puzzle, position, `${kind} · ${shortPuzzleName(viewer, puzzle)}`),
    message: messageView(describeStep(viewer, replay), mistake === step),
    board: boardView(viewer, puzzle, position, { marks, motion, still: true }),
    steps: Object.entries(targets).map(([id, to]) => ({
      id,
      url: to === step ? undefined : stepUrl(replay, to),
    })),
    moves,
    review: review && reviewView(viewer, replay, review),
    url: stepUrl(replay, step),
    shareUrl: viewer.origin + viewer.url(stepUrl(replay, step)),
    gameUrl: playUrl(puzzle),
    replaces: context.replaces,
    warning:
      context.atRisk && viewer.t('play.atRisk', { name: puzzleName(viewer, context.atRisk) }),
  });
}

/** The whole replay page. */
export function replayPage(viewer: Viewer, replay: Replay, context: ReplayContext): Page {
  const { puzzle } = replay;
  const title = titleOf(viewer, puzzle);
  const body = frame(viewer, { title, live: replayHtml(viewer, replay, context) });
  return { title, body, puzzle, section: puzzle.game };
}
