/**
 * The lesson to offer a player who has lost in the same way again.
 * @module
 */
import { formatMoves, truncateLine } from '../../engine/core/line';
import { type LessonStep, stepsDone } from '../../engine/lessons/lessons';
import { stepsForMistake } from '../../engine/next/lesson';
import { currentOutcome, movesMade, type Play } from '../../engine/play/play';
import type { Player } from '../../players/player';

/** The first step of that lesson that the player has not done. Only a dead end outside the lessons has one. */
export async function remedyFor(player: Player, play: Play): Promise<LessonStep | undefined> {
  const { puzzle, current } = play;
  if (currentOutcome(play) !== 'lost' || puzzle.lesson || current.copied) return undefined;
  const moves = formatMoves(movesMade(play));
  // The saved losses include this one.
  const earlier = (await player.losses.all()).filter(
    (loss) => loss.puzzle.key !== puzzle.key || !moves.startsWith(formatMoves(loss.line.moves)),
  );
  const line = truncateLine(current.line, current.cursor);
  const steps = stepsForMistake({ puzzle, line }, earlier);
  if (!steps.length) return undefined;
  const done = await stepsDone(player);
  return steps.find((step) => !done.has(step));
}
