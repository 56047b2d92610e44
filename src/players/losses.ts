/**
 * The games that a player last lost, which they can practise. It is one short record.
 *
 * @module
 */
import { puzzleAt } from '../engine/address';
import type { CachedAnalysis } from '../engine/coach/advice';
import { cachedReview } from '../engine/coach/review';
import {
  distinctLosses,
  type Loss,
  type LostGame,
  repeatsLastMove,
  upToMistake,
} from '../engine/study/practice';
import { formatMoves, parseLine, truncateLine } from '../engine/core/line';
import type { Play } from '../engine/play/play';
import { isSameLoss, LOSS_RECORDS, MAX_LOSSES } from './format/kinds/losses';
import { SavedLosses } from './format/schemas';
import { Records } from './records';

function savedLoss({ puzzle, line, solved }: Loss): SavedLosses[number] {
  return { key: puzzle.key, moves: formatMoves(line.moves), solved };
}

/** Reads and saves lost games. */
export class Losses {
  constructor(private readonly records: Records) {}

  private async saved(): Promise<SavedLosses> {
    return (await this.records.get(LOSS_RECORDS)) ?? [];
  }

  /** The lost games, the latest first. */
  async all(): Promise<Loss[]> {
    return (await this.saved()).flatMap(({ key, moves, solved }) => {
      const puzzle = puzzleAt(key);
      const line = puzzle && parseLine(puzzle.rules, puzzle.start, moves);
      return puzzle && line?.ok ? [{ puzzle, line: line.value, solved }] : [];
    });
  }

  /**
   * Adds a game that the player knows to be lost. A lesson explains its own losses. If the game's
   * mistake is known, it is kept only that far, so that its other endings take no room.
   */
  async note({ puzzle, current, screen }: Play, cached?: CachedAnalysis): Promise<void> {
    if (!screen.lostAt || current.copied || current.guided) return;
    const line = truncateLine(current.line, Math.min(screen.lostAt, current.line.moves.length));
    const loss = { puzzle, line, solved: false };
    const saved = await this.saved();
    if (saved.some((each) => isSameLoss(each, savedLoss(loss)))) return;
    const mistake = upToMistake(loss, cached && cachedReview(cached, line.positions));
    if (!mistake) return;
    const added = savedLoss(mistake);
    const same = saved.filter((each) => isSameLoss(each, added));
    const others = saved.filter((each) => !same.includes(each));
    const solved = same.some((each) => each.solved);
    this.records.set(LOSS_RECORDS.prefix, [{ ...added, solved }, ...others].slice(0, MAX_LOSSES));
  }

  /**
   * Notes that the player has found a better move than the last one of `mistake`. All of their
   * games with that mistake become one solved loss.
   */
  async markSolved(mistake: LostGame): Promise<void> {
    const losses = await this.all();
    if (!losses.some((loss) => repeatsLastMove(loss, mistake))) return;
    const marked = losses.map((loss) =>
      repeatsLastMove(loss, mistake) ? { ...mistake, solved: true } : loss,
    );
    this.records.set(LOSS_RECORDS.prefix, distinctLosses(marked).map(savedLoss));
  }
}
