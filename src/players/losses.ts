/**
 * The games that a player last lost, which they can practise. It is one short record.
 *
 * @module
 */
import { puzzleAt } from '../engine/address';
import type { Loss, LostGame } from '../engine/study/practice';
import { formatMoves, parseLine } from '../engine/core/line';
import type { Play } from '../engine/play/play';
import { isSameLoss, LOSS_RECORDS, MAX_LOSSES } from './format/kinds/losses';
import { SavedLosses } from './format/schemas';
import { Records } from './records';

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

  /** Adds a game that the player knows to be lost. A lesson explains its own losses. */
  async note({ puzzle: { key }, current, screen }: Play): Promise<void> {
    if (!screen.lostAt || current.copied || current.guided) return;
    const moves = formatMoves(current.line.moves.slice(0, screen.lostAt));
    const loss = { key, moves, solved: false };
    const saved = await this.saved();
    if (!saved.some((each) => isSameLoss(each, loss)))
      this.records.set(LOSS_RECORDS.prefix, [loss, ...saved].slice(0, MAX_LOSSES));
  }

  /** Notes that the player has found a better move in this game, if it is one of theirs. */
  async markSolved({ puzzle, line }: LostGame): Promise<void> {
    const saved = await this.saved();
    const moves = formatMoves(line.moves);
    const loss = saved.find((each) => each.key === puzzle.key && each.moves === moves);
    if (!loss || loss.solved) return;
    const solved = saved.with(saved.indexOf(loss), { ...loss, solved: true });
    this.records.set(LOSS_RECORDS.prefix, solved);
  }
}
