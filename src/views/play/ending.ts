/**
 * What a finished game shows: its stars, its result, and where to go on.
 * @module
 */
import type { Par } from '../../engine/core/score';
import { currentOutcome, movesMade, type Play } from '../../engine/play/play';
import { scoreOf, starsOf } from '../../engine/play/score';
import { liveViewOf } from '../games/live';
import { generatedUrl, type Link, replayUrl } from '../links';
import { starsView, type StarsView } from '../parts/stars';
import type { Viewer } from '../viewer';
import type { DailyView } from './daily';
import type { PlayPageData } from './page-data';

/** The data of `play/ending`. */
export interface EndingView {
  grade: { stars: StarsView; result: string } | undefined;
  /** The main way on, after a win. */
  onward: Link | undefined;
  /** Sharing the result is the main button, ahead of the way on. */
  canShare: boolean;
  anotherUrl: string | undefined;
  replayUrl: string;
}

function gradeOf(viewer: Viewer, play: Play, par?: Par): EndingView['grade'] {
  const score = scoreOf(play);
  return {
    stars: starsView(viewer, starsOf(play.puzzle.game, score, par)),
    result: liveViewOf(play.puzzle).describeWin(viewer, score, par),
  };
}

/** The ending of a game, once it has one. */
export function endingView(
  viewer: Viewer,
  { play, facts, notes }: PlayPageData,
  daily?: DailyView,
): EndingView | undefined {
  const { puzzle, current } = play;
  const outcome = currentOutcome(play);
  if (outcome === 'playing') return undefined;
  // A replay that was only taken over has earned nothing.
  const isGraded = outcome === 'won' && current.cursor > 0 && !current.copied;
  const [onward = daily?.onward] = notes.onward ?? facts.onward;
  return {
    grade: isGraded ? gradeOf(viewer, play, facts.par) : undefined,
    onward: outcome === 'won' ? onward : undefined,
    canShare: outcome === 'won' && !!daily?.result,
    anotherUrl: puzzle.level && generatedUrl(puzzle, puzzle.level),
    replayUrl: replayUrl(puzzle, movesMade(play), 0),
  };
}
