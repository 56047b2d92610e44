/**
 * Turns a line of moves into the replay page.
 * @module
 */
import { mistakeOf, type Review, reviewMessage } from '../../../engine/coach/review';
import { joinQuery, type Puzzle } from '../../../engine/core/puzzle';
import { outcomeOf } from '../../../engine/core/rules';
import { gameOf } from '../../../engine/games';
import { boardView, type BoardView } from '../../board/board';
import { analysisUrl, type Link, playUrl, positionUrl, replayUrl, whyUrl } from '../../links';
import { evictionWarning, shortPuzzleName, titleOf } from '../../names';
import { gamePageBody } from '../../parts/game-page';
import { headingView, type HeadingView } from '../../parts/heading';
import { messageView, type MessageView } from '../../parts/message';
import { moveList, type MoveList } from '../../parts/moves';
import { type Page, template, type Viewer } from '../../viewer';
import { diagramsHtml } from './diagrams';
import { embedCode } from './embed';
import {
  autoplayQuery,
  describeStep,
  refreshOf,
  type Replay,
  sceneOfStep,
  type StepsView,
  stepsView,
} from './steps';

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
  steps: StepsView;
  moves: MoveList;
  review: ReviewView | undefined;
  url: string;
  shareUrl: string;
  pictures: Link[];
  embedCode: string;
  gameUrl: string;
  analysisUrl: string;
  replaces: boolean;
  warning: string | undefined;
}

const render = template<ReplayView>('study/replay/live');

/** Whether the replay's moves end in a lost game. */
export function endsLost({ puzzle, line }: Replay): boolean {
  return outcomeOf(puzzle.rules, line.positions[line.moves.length]) === 'lost';
}

function pathOf(replay: Replay): string {
  const { puzzle, line, step, solutionFrom } = replay;
  return joinQuery(replayUrl(puzzle, line.moves, step, solutionFrom), autoplayQuery(replay));
}

/** The address of a replay, paused at a step. */
export function stepUrl(replay: Replay, step: number): string {
  return pathOf({ ...replay, step, isPlaying: false });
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

  const mistake = review && mistakeOf(review);
  const better = mistake === step + 1 && review?.winnable?.move;
  const scene = sceneOfStep(replay, cameFrom);
  if (better) scene.arrows.push({ kind: 'better', move: better });
  const kind = viewer.t(solutionFrom === undefined ? 'play.replay' : 'replay.solution');
  const moves = moveList(viewer, puzzle, line, step, mistake);
  for (const each of moves.turns.flat()) each.url = stepUrl(replay, each.number);

  return render(viewer, {
    heading: headingView(viewer, puzzle, position, `${kind} · ${shortPuzzleName(viewer, puzzle)}`),
    message: messageView(describeStep(viewer, replay), mistake === step),
    board: boardView(viewer, puzzle, position, scene),
    steps: stepsView(replay, pathOf, false),
    moves,
    review: endsLost(replay) ? reviewView(viewer, replay, review) : undefined,
    url: stepUrl(replay, step),
    shareUrl: viewer.origin + viewer.url(stepUrl(replay, step)),
    pictures: ['png', 'svg'].map((format) => ({
      name: viewer.t('replay.picture', { format: format.toUpperCase() }),
      url: positionUrl(puzzle, `picture.${format}`, line.moves.slice(0, step)),
    })),
    embedCode: embedCode(viewer, replay),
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
  const live = replayHtml(viewer, replay, context);
  const body = gamePageBody(viewer, title, live, diagramsHtml(viewer, replay));
  return {
    title,
    body,
    puzzle,
    section: puzzle.game,
    refresh: refreshOf(replay, (next) => `${pathOf(next)}#board`),
    files: ['replay.css', 'replay.js'],
  };
}
