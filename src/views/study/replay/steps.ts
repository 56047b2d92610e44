/**
 * Stepping through a line of moves: what a replay's own page and an embedded replay share.
 *
 * @module
 */
import type { Line } from '../../../engine/core/line';
import { joinQuery, type Puzzle } from '../../../engine/core/puzzle';
import { gameOf } from '../../../engine/games';
import { motionAlong } from '../../board/motion';
import type { Arrow, Scene } from '../../board/scene';
import { viewOf } from '../../games';
import type { Page, Viewer } from '../../viewer';

/** The seconds that a replay which plays by itself waits between moves. */
export const PACE = { min: 1, max: 60, default: 4 };
/** The paces that the page offers. The default leaves time to copy a move on a wooden board. */
const PACES = [2, PACE.default, 8];

/** What a replay's address says. */
export interface Replay {
  puzzle: Puzzle;
  line: Line;
  step: number;
  /** The step from which the line is the solver's. */
  solutionFrom?: number;
  /** It goes on to the next step by itself, after `pace` seconds. */
  isPlaying: boolean;
  pace: number;
}

/** The path of the page that shows a replay in another state. */
export type ReplayPath = (replay: Replay) => string;

/** First, Back, Next or Last. It has no address if it would lead nowhere. */
export interface StepButton {
  id: string;
  url?: string;
}

/** The data of `study/replay/steps`. */
export interface StepsView {
  steps: StepButton[];
  /** Where Play or Pause leads. A replay without moves has neither. */
  toggleUrl: string | undefined;
  isPlaying: boolean;
  pace: number;
  paces: { seconds: number; url: string }[];
  isEmbedded: boolean;
}

/** The part of a replay's query that says how it plays by itself. */
export function autoplayQuery({ pace, isPlaying }: Replay): string {
  return joinQuery(pace !== PACE.default && `pace=${pace}`, isPlaying && 'auto=1');
}

/** The move that led to a step, in words. */
export function describeStep({ say, t }: Viewer, { puzzle, line, step }: Replay): string {
  if (!step) return t('replay.start');
  const position = line.positions[step - 1];
  const played = line.moves[step - 1];
  const game = gameOf(puzzle);
  const move = game.nameTurn(position, [played]);
  const sum = game.calculation?.(position, played);
  return say({ kind: viewOf(puzzle).replayStep, step, last: line.moves.length, move, sum }, puzzle);
}

/** The arrow of the move that led to the step, and the motion from the step that was shown before. */
export function sceneOfStep(
  { puzzle, line, step }: Replay,
  cameFrom?: number,
): Scene & { arrows: Arrow[] } {
  return {
    arrows: step ? [{ kind: 'played', move: line.moves[step - 1] }] : [],
    motion: cameFrom === undefined ? undefined : motionAlong(puzzle.rules, line, cameFrom, step),
    still: true,
  };
}

/** The four buttons that step through a line of `last` moves. */
export function stepButtons(
  step: number,
  last: number,
  urlAt: (to: number, id: string) => string,
): StepButton[] {
  const targets = { first: 0, prev: Math.max(step - 1, 0), next: Math.min(step + 1, last), last };
  return Object.entries(targets).map(([id, to]) => ({
    id,
    url: to === step ? undefined : urlAt(to, id),
  }));
}

/** The buttons of a replay. Next keeps it playing, and the other steps pause it. */
export function stepsView(replay: Replay, pathOf: ReplayPath, isEmbedded: boolean): StepsView {
  const { line, step, isPlaying, pace } = replay;
  const last = line.moves.length;
  // Play moves at once, so that the press is seen to work. At the end it starts again.
  const toggled = {
    ...replay,
    step: isPlaying ? step : (step + 1) % (last + 1),
    isPlaying: !isPlaying,
  };
  return {
    steps: stepButtons(step, last, (to, id) =>
      pathOf({ ...replay, step: to, isPlaying: isPlaying && id === 'next' }),
    ),
    toggleUrl: last ? pathOf(toggled) : undefined,
    isPlaying,
    pace,
    paces: PACES.map((seconds) => ({ seconds, url: pathOf({ ...replay, pace: seconds }) })),
    isEmbedded,
  };
}

/** Where a replay that is playing goes next without JavaScript. */
export function refreshOf(replay: Replay, pathOf: ReplayPath): Page['refresh'] {
  if (!replay.isPlaying) return undefined;
  return { seconds: replay.pace, path: pathOf({ ...replay, step: replay.step + 1 }) };
}
