/**
 * Gathers all that the play page shows besides the game itself.
 * @module
 */
import { cachedAdvice, searchAdvice, type CoachAdvice } from '../../engine/coach/advice';
import { mistakeOf } from '../../engine/coach/review';
import { truncateLine } from '../../engine/core/line';
import { lessonStepOf, type LessonStep } from '../../engine/lessons/lessons';
import { listingOf, nextListing } from '../../engine/packs/packs';
import { currentOutcome, positionOf, type Play } from '../../engine/play/play';
import type { Player } from '../../players/player';
import { VERDICT_MS, type Solver } from '../../solving/solver';
import { lessonView } from '../../views/learn/step';
import { dailyPanel } from '../../views/library/daily';
import type { Surroundings } from '../../views/play/live';
import type { Viewer } from '../../views/viewer';
import { stampFor } from './stamp';

/** Who is looking at a game, and how. */
export interface Look {
  player: Player;
  viewer: Viewer;
  solver: Solver;
  now: number;
  /** Made only when there is a search to call off. */
  signal(): AbortSignal;
  /** A whole page waits for the coach. A fragment leaves what is not known to a later request. */
  isPage: boolean;
}

function coachOn(look: Look, play: Play): CoachAdvice | Promise<CoachAdvice> {
  const { solver, signal, isPage } = look;
  const { puzzle, screen } = play;
  return isPage || puzzle.lesson
    ? searchAdvice(
        solver.ask(puzzle, VERDICT_MS, signal()),
        puzzle,
        positionOf(play),
        screen.selected,
      )
    : cachedAdvice(solver.recall(puzzle), puzzle, positionOf(play), screen.selected);
}

/** The move that lost the game, once the player has been told of a loss. */
async function findMistake(
  { solver, signal, isPage }: Look,
  play: Play,
  known?: CoachAdvice,
): Promise<Pick<Surroundings, 'mistake' | 'lostBy'>> {
  const { puzzle, current, screen } = play;
  const isLostNow = known?.analysis?.verdict === 'lost' || currentOutcome(play) === 'lost';
  const lostBy = Math.min(screen.lostAt ?? Infinity, isLostNow ? current.cursor : Infinity);
  if (!lostBy || lostBy > current.line.moves.length) return {};
  const line = truncateLine(current.line, lostBy);
  const review =
    solver.recallReview(puzzle, line) ??
    (isPage ? await solver.review(puzzle, line, signal(), VERDICT_MS) : undefined);
  const mistake = review && mistakeOf(review);
  return mistake || review?.lost === 0 ? { mistake } : { lostBy };
}

async function lessonOn(
  { solver, signal, viewer }: Look,
  step: LessonStep,
  play: Play,
): Promise<Surroundings['lesson']> {
  const { line, cursor } = play.current;
  const analysis = await solver.ask(play.puzzle, VERDICT_MS, signal())(positionOf(play), 'verdict');
  const before = analysis.verdict === 'lost' ? line.positions[cursor - 1] : undefined;
  const assessment = await solver.assess(step, positionOf(play), before, signal());
  return lessonView(viewer, step, play, analysis, assessment);
}

/** The surroundings of a game. */
export async function surroundingsOf(look: Look, play: Play): Promise<Surroundings> {
  const { player, viewer, solver, signal, isPage } = look;
  const { puzzle, current } = play;
  const { coach } = player.preferences.get();
  const around: Surroundings = { stamp: stampFor(play, coach), par: listingOf(puzzle.key)?.par };
  if (coach) around.outlook = await coachOn(look, play);
  Object.assign(around, await findMistake(look, play, around.outlook));
  if (!current.line.moves.length && !play.earlier.length)
    around.atRisk = await player.games.nextToEvict();

  if (puzzle.game === 'tiles' && (isPage || !current.cursor)) {
    const { finals } = await solver.ask(puzzle, VERDICT_MS, signal())(puzzle.start, 'full');
    around.finals = finals;
  }
  const step = lessonStepOf(puzzle);
  if (step) around.lesson = await lessonOn(look, step, play);
  if (puzzle.daily) {
    const daily = await solver.daily(puzzle.game, puzzle.daily, signal());
    around.dailyPanel = await dailyPanel(viewer, play, daily, player, look.now);
    if (daily.puzzle.key === puzzle.key) around.par ??= daily.par;
  }
  if (!step && currentOutcome(play) === 'won') around.next = await nextListing(puzzle, player);
  return around;
}
