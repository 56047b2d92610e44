/**
 * What a finished game shows: its stars, its feats, and where to go on.
 * @module
 */
import { isBetter, type Par, type Score } from '../../engine/core/score';
import { streakOn } from '../../engine/library/daily/streak';
import {
  type Feat,
  featsOf,
  type Moment,
  momentOf,
  type FeatContext,
} from '../../engine/play/feats';
import { currentOutcome, movesMade, type Play } from '../../engine/play/play';
import { scoreOf, starsOf } from '../../engine/play/score';
import { liveViewOf } from '../games/live';
import { generatedUrl, type Link, replayUrl } from '../links';
import { nextUrl } from '../next/links';
import { starsView, type StarsView } from '../parts/stars';
import type { Viewer } from '../viewer';
import type { DailyView } from './daily';
import type { PlayPageData } from './page-data';

/** The data of `play/ending`. */
export interface EndingView {
  /** `best` is present if an earlier win of this puzzle had more stars. */
  award: { stars: StarsView; result: string; best: StarsView | undefined } | undefined;
  feats: { kind: Feat['kind']; text: string }[];
  /** Only a win has one. */
  moment: Moment | undefined;
  /** The way on. Its id is `onward` after a win, unless that win was the last of the day's puzzles. */
  onward: Link & { id: 'onward' | 'lead-on' };
  /** Which button is the main one. In a lost lesson that is the lesson's own Try again. */
  main: 'share' | 'onward' | 'restart' | 'lesson';
  canShare: boolean;
  /** Replay is beside the way on. Otherwise it is in the fold. */
  showsReplay: boolean;
  anotherUrl: string | undefined;
  replayUrl: string;
}

function awardOf(viewer: Viewer, play: Play, par?: Par, best?: Score): EndingView['award'] {
  const score = scoreOf(play);
  const [ownStars, bestStars] = [score, best].map((each) => starsOf(play.puzzle.game, each, par));
  // The game on the board may be the best win itself, from a time when the par was higher.
  const stars = best && !isBetter(best, score) ? Math.max(ownStars, bestStars) : ownStars;
  return {
    stars: starsView(viewer, stars),
    best: bestStars > stars ? starsView(viewer, bestStars) : undefined,
    result: liveViewOf(play.puzzle).describeWin(viewer, score, par),
  };
}

function streakOf({ play: { puzzle }, daily }: PlayPageData): FeatContext['streak'] {
  if (!daily || !puzzle.daily) return undefined;
  const runs = daily.runs[puzzle.game];
  const days = streakOn(runs, puzzle.daily);
  const asLong = runs.filter(([first, last]) => last - first + 1 >= days);
  return { days, isLongest: runs.length > 1 && asLong.length === 1 };
}

/** Where an ending leads. A loss stays with set work, a lesson or the dailies, but leaves a pack. */
function onwardOf(
  { t }: Viewer,
  { play, facts, notes }: PlayPageData,
  daily?: DailyView,
): EndingView['onward'] {
  const isWon = currentOutcome(play) === 'won';
  const listed = isWon || facts.task || facts.lesson ? (notes.onward ?? facts.onward) : [];
  const [next = daily?.onward] = listed;
  const forYou = { name: t('ending.forYou'), url: nextUrl(play.puzzle.game, play.puzzle) };
  // The front page's game is in a pack too, but nobody came to it for that.
  const link = facts.isHome && !facts.task ? forYou : (next ?? forYou);
  return { ...link, id: isWon && (next || !daily) ? 'onward' : 'lead-on' };
}

function mainOf({ play, facts, notes }: PlayPageData, canShare: boolean): EndingView['main'] {
  if (canShare) return 'share';
  if (currentOutcome(play) === 'won' || facts.isHome) return 'onward';
  return notes.lesson?.fault ? 'lesson' : 'restart';
}

/** The ending of a game, once it has one. */
export function endingView(
  viewer: Viewer,
  data: PlayPageData,
  daily?: DailyView,
): EndingView | undefined {
  const { play, facts, notes } = data;
  const { puzzle, current } = play;
  const outcome = currentOutcome(play);
  if (outcome === 'playing') return undefined;
  const isWon = outcome === 'won';
  // A replay that was only taken over has earned nothing.
  const isEarned = isWon && current.cursor > 0 && !current.copied;
  const best = notes.best ?? facts.best;
  const feats = featsOf(play, { best, streak: streakOf(data), newLevel: notes.newLevel });
  const canShare = isWon && !!daily?.result;
  const anotherUrl = puzzle.level && generatedUrl(puzzle, puzzle.level);
  return {
    award: isEarned ? awardOf(viewer, play, facts.par, best) : undefined,
    feats: feats.map(({ kind, ...counts }) => ({ kind, text: viewer.t(`feat.${kind}`, counts) })),
    moment: isWon ? momentOf(play, feats) : undefined,
    onward: onwardOf(viewer, data, daily),
    main: mainOf(data, canShare),
    canShare,
    showsReplay: isWon && !canShare && !anotherUrl,
    anotherUrl,
    replayUrl: replayUrl(puzzle, movesMade(play), 0),
  };
}
