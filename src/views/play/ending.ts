/**
 * What a finished game is shown: its stars, how it measures up, and where to go on.
 * @module
 */
import type { Par } from '../../engine/packs/packs';
import { starsOf } from '../../engine/packs/stars';
import { currentOutcome, movesMade, type Play } from '../../engine/play/play';
import { scoreOf, type Score } from '../../engine/play/score';
import { generatedUrl, playUrl, replayUrl } from '../links';
import { puzzleName } from '../parts/heading';
import { starsView, type StarsView } from '../parts/stars';
import type { Viewer } from '../viewer';
import type { Link, Surroundings } from './live';

/** The data of `play/ending`. */
export interface EndingView {
  stars?: StarsView;
  result?: string;
  /** The main way on, after a win. */
  onward?: Link;
  anotherUrl?: string;
  replayUrl: string;
}

function describeWin({ t }: Viewer, { turns, centred, helped }: Score, par?: Par): string {
  if (par && turns < par.turns) return t('ending.beatPar', { turns, par: par.turns });
  const result = t(centred ? 'ending.centred' : 'ending.won', { turns });
  const measure = par ? [t('ending.par', { par: par.turns })] : [];
  return [result, ...measure, ...(helped ? [t('ending.helped')] : [])].join(' · ');
}

function onwardLink(viewer: Viewer, { lesson, next }: Surroundings): Link | undefined {
  if (lesson || !next) return lesson?.onward;
  const name = viewer.t('ending.next', { name: puzzleName(viewer, next.puzzle) });
  return { name, url: playUrl(next.puzzle) };
}

/** The ending of a game, once it has one. */
export function endingView(
  viewer: Viewer,
  play: Play,
  around: Surroundings,
): EndingView | undefined {
  const { puzzle } = play;
  const outcome = currentOutcome(play);
  if (outcome === 'playing') return undefined;
  const links = {
    replayUrl: replayUrl(puzzle, movesMade(play), 0),
    anotherUrl: puzzle.level && generatedUrl(puzzle, puzzle.level),
  };
  if (outcome === 'lost') return links;
  const onward = onwardLink(viewer, around);
  // A replay that was only taken over has earned nothing, and a lesson is not graded.
  if (play.current.copied || !play.current.cursor || around.lesson) return { ...links, onward };
  const score = scoreOf(play);
  return {
    ...links,
    onward,
    stars: starsView(viewer, starsOf(puzzle.game, score, around.par)),
    result:
      puzzle.game === 'pegs'
        ? describeWin(viewer, score, around.par)
        : viewer.t(
            score.helped ? 'ending.helped' : score.tookBack ? 'ending.tookBack' : 'ending.clean',
          ),
  };
}
