/**
 * A word to the player at the right moment: what par and stars are, the end of a pack, and where
 * to turn after a loss.
 *
 * @module
 */
import { truncateLine } from '../../engine/core/line';
import {
  isGuided,
  LESSON_STEPS,
  type LessonStep,
  lessonStepOf,
} from '../../engine/lessons/lessons';
import { namePack } from '../../engine/names';
import { listingOf } from '../../engine/library/packs/packs';
import { currentOutcome, type Play } from '../../engine/play/play';
import type { Progress } from '../../engine/progress';
import { packUrl } from '../library/links';
import { packProgress } from '../library/pack';
import { type Link, playUrl } from '../links';
import { starsAbout } from '../parts/stars';
import { exerciseUrl } from '../study/practice/list';
import { template, type Viewer } from '../viewer';

/** The data of `play/tip`. */
interface TipView {
  /** It becomes the `data-tip` attribute. */
  kind: 'par' | 'stars' | 'pack' | 'lessons' | 'mistake' | 'practice';
  text: string | undefined;
  link: Link | undefined;
}

/** Until their first win, a player with no more games than this is a newcomer. */
const NEWCOMER_GAMES = 3;

/** What decides a tip, besides the game. */
export interface TipContext {
  progress: Progress;
  /** The page shows a par. */
  hasPar: boolean;
  /** The puzzle could not be won from its start, so it has no mistake to practise. */
  isHopeless: boolean;
  /** How many games the player has. */
  games: number;
  /** The key of the first puzzle whose win showed stars. */
  firstWin?: string;
  /** The lesson step that teaches how to avoid this loss, if the player keeps losing so. */
  remedy?: LessonStep;
}

const render = template<TipView>('play/tip');

async function afterWin(
  viewer: Viewer,
  { puzzle }: Play,
  { progress, hasPar, firstWin }: TipContext,
): Promise<TipView | undefined> {
  const pack = listingOf(puzzle.key)?.pack;
  const standing = pack && packProgress(viewer, pack, await progress.results.of(pack.listings));
  if (pack && standing && standing.won === standing.total) {
    const text = viewer.t('tip.pack', { name: namePack(pack) });
    return { kind: 'pack', text, link: { name: standing.summary, url: packUrl(pack) } };
  }
  if (firstWin !== puzzle.key) return undefined;

  return { kind: 'stars', text: starsAbout(viewer, hasPar), link: undefined };
}

function afterLoss(
  { t }: Viewer,
  { puzzle, current, screen }: Play,
  isNewcomer: boolean,
  { isHopeless, remedy }: TipContext,
): TipView | undefined {
  if (remedy && !isHopeless) {
    const name = t('learn.nextLesson', { name: remedy.lesson.name });
    return {
      kind: 'mistake',
      text: t('tip.repeated'),
      link: { name, url: playUrl(remedy.puzzle) },
    };
  }
  const step = LESSON_STEPS.find(({ lesson }) => lesson.game === puzzle.game);
  if (isNewcomer && step)
    return {
      kind: 'lessons',
      text: t('tip.lost'),
      link: { name: t('learn.start'), url: playUrl(step.puzzle) },
    };
  if (!screen.lostAt || current.copied || isHopeless) return undefined;
  const url = exerciseUrl({ puzzle, line: truncateLine(current.line, screen.lostAt) });
  return { kind: 'practice', text: undefined, link: { name: t('practice.this'), url } };
}

/** The HTML of the tip that says what par is. */
export function playingTipHtml(viewer: Viewer): string {
  return render(viewer, { kind: 'par', text: viewer.t('tip.par'), link: undefined });
}

/** The HTML of the tip for a game that is over, if it has one. A guided step has its own words. */
export async function endingTipHtml(
  viewer: Viewer,
  play: Play,
  context: TipContext,
): Promise<string | undefined> {
  const step = lessonStepOf(play.puzzle);
  const outcome = currentOutcome(play);
  if (outcome === 'playing' || isGuided(play.puzzle)) return undefined;
  const isNewcomer = !context.firstWin && !step && context.games <= NEWCOMER_GAMES;
  const tip =
    outcome === 'lost'
      ? afterLoss(viewer, play, isNewcomer, context)
      : !play.current.copied && (await afterWin(viewer, play, context));
  return tip ? render(viewer, tip) : undefined;
}
