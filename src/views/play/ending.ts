/**
 * What a finished game shows: its stars, its result, and where to go on.
 * @module
 */
import type { Par, Score } from '../../engine/core/score';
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
  /** `best` is present if an earlier win of this puzzle had more stars. */
  grade: { stars: StarsView; result: string; best: StarsView | undefined } | undefined;
  /** The main way on, after a win. */
  onward: Link | undefined;
  /** Sharing the result is the main button, ahead of the way on. */
  canShare: boolean;
  anotherUrl: string | undefined;
  replayUrl: string;
}

function gradeOf(viewer: Viewer, play: Play, par?: Par, best?: Score): EndingView['grade'] {
  const score = scoreOf(play);
  const [stars, bestStars] = [score, best].map((each) => starsOf(play.puzzle.game, each, par));
  return {
    stars: starsView(viewer, stars),
    best: bestStars > stars ? starsView(viewer, bestStars) : undefined,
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
    grade: isGraded ? gradeOf(viewer, play, facts.par, notes.best) : undefined,
    onward: outcome === 'won' ? onward : undefined,
    canShare: outcome === 'won' && !!daily?.result,
    anotherUrl: puzzle.level && generatedUrl(puzzle, puzzle.level),
    replayUrl: replayUrl(puzzle, movesMade(play), 0),
  };
}
