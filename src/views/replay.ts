/**
 * Turns a line of moves into the replay page.
 * @module
 */
import { mistakeOf, type Review, reviewMessage } from '../engine/coach/review';
import type { Line } from '../engine/core/line';
import type { Puzzle } from '../engine/core/puzzle';
import { outcomeOf } from '../engine/core/rules';
import { gameOf } from '../engine/games';
import { boardView, type BoardView } from './board/board';
import { motionAlong } from './board/motion';
import type { Arrow } from './board/scene';
import { viewOf } from './games';
import { analysisUrl, playUrl, replayUrl, whyUrl } from './links';
import { evictionWarning, shortPuzzleName, titleOf } from './names';
import { headingView, type HeadingView } from './parts/heading';
import { messageView, type MessageView } from './parts/message';
import { moveList, type MoveList } from './parts/moves';
import { type Page, template, type Viewer } from './viewer';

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
  /** The unfinished game that taking over would evict. */
  atRisk?: Puzzle;
  /** Where a lost game was lost. It is missing for such a game only if the solver failed. */
  review?: Review;
  /** The step that was on the page before. */
  cameFrom?: number;
}

interface ReviewView {
  mistake: number | undefined;
  text: string;
  better: string | undefined;
  url: string | undefined;
  whyUrl: string | undefined;
}

interface ReplayView {
  heading: HeadingView;
  board: BoardView;
  message: MessageView;
  steps: { id: string; url?: string }[];
  moves: MoveList;
  review: ReviewView | undefined;
  url: string;
  shareUrl: string;
  gameUrl: string;
  analysisUrl: string;
  replaces: boolean;
  warning: string | undefined;
}

const render = template<ReplayView>('replay/live');
const frame = template<{ title: string; above: string; live: string; body: string }>('parts/frame');

/** Whether the replay's moves end in a lost game. */
export function endsLost({ puzzle, line }: Replay): boolean {
  return outcomeOf(puzzle.rules, line.positions[line.moves.length]) === 'lost';
}

/** The address of a replay at a step. */
export function stepUrl({ puzzle, line, solutionFrom }: Replay, step: number): string {
  return replayUrl(puzzle, line.moves, step, solutionFrom);
}

function describeStep({ say, t }: Viewer, { puzzle, line, step }: Replay): string {
  if (!step) return t('replay.start');
  const position = line.positions[step - 1];
  const played = line.moves[step - 1];
  const game = gameOf(puzzle);
  const move = game.nameTurn(position, [played]);
  const sum = game.calculation?.(position, played);
  return say({ kind: viewOf(puzzle).replayStep, step, last: line.moves.length, move, sum }, puzzle);
}

function reviewView({ say, t }: Viewer, replay: Replay, review?: Review): ReviewView {
  const { puzzle, line } = replay;
  const { winnable, lost } = review ?? {};
  const mistake = review && mistakeOf(review);
  const better = mistake && winnable?.move;
  const move = better && gameOf(puzzle).nameTurn(line.positions[mistake - 1], [better]);

  return {
    mistake,
    text: review ? say(reviewMessage(puzzle, line, review), puzzle) : t('verdict.failed'),
    better: move ? say({ kind: 'review.better', move }, puzzle) : undefined,
    url: winnable && stepUrl(replay, winnable.step),
    whyUrl:
      lost === undefined
        ? undefined
        : whyUrl(puzzle, line.moves.slice(0, lost), line.moves.slice(lost)),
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
  const arrows: Arrow[] = step ? [{ kind: 'played', move: line.moves[step - 1] }] : [];
  if (better) arrows.push({ kind: 'better', move: better });
  const motion =
    cameFrom === undefined ? undefined : motionAlong(puzzle.rules, line, cameFrom, step);
  const kind = viewer.t(solutionFrom === undefined ? 'play.replay' : 'replay.solution');
  const moves = moveList(viewer, puzzle, line, step, mistake);
  for (const each of moves.turns.flat()) each.url = stepUrl(replay, each.number);
  const targets = { first: 0, prev: Math.max(step - 1, 0), next: Math.min(step + 1, last), last };

  return render(viewer, {
    heading: headingView(viewer, puzzle, position, `${kind} · ${shortPuzzleName(viewer, puzzle)}`),
    message: messageView(describeStep(viewer, replay), mistake === step),
    board: boardView(viewer, puzzle, position, { arrows, motion, still: true }),
    steps: Object.entries(targets).map(([id, to]) => ({
      id,
      url: to === step ? undefined : stepUrl(replay, to),
    })),
    moves,
    review: endsLost(replay) ? reviewView(viewer, replay, review) : undefined,
    url: stepUrl(replay, step),
    shareUrl: viewer.origin + viewer.url(stepUrl(replay, step)),
    gameUrl: playUrl(puzzle),
    analysisUrl: analysisUrl(puzzle, line.moves.slice(0, step), [line.moves]),
    replaces: context.replaces,
    warning: evictionWarning(viewer, context.atRisk),
  });
}

/** The whole replay page. */
export function replayPage(viewer: Viewer, replay: Replay, context: ReplayContext): Page {
  const { puzzle } = replay;
  const title = titleOf(viewer, puzzle);
  const body = frame(viewer, {
    title,
    above: '',
    live: replayHtml(viewer, replay, context),
    body: '',
  });
  return { title, body, puzzle, section: puzzle.game };
}
