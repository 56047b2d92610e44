/**
 * The kind of record that holds the games that a player last lost.
 * @module
 */
import * as v from 'valibot';
import { formatMoves, formatNumbered, parseLine } from '../../../engine/core/line';
import { puzzleAt } from '../../../engine/address';
import { SavedLosses } from '../schemas';
import { ExportedMoves, importLine } from './games';
import { Address, importedPuzzle, parsePart, type RecordKind } from './kind';

/** How many lost games are kept. */
export const MAX_LOSSES = 24;

const ExportedLoss = v.object({ puzzle: Address, moves: ExportedMoves, solved: v.boolean() });
const Exported = v.object({ games: v.pipe(v.array(ExportedLoss), v.maxLength(MAX_LOSSES)) });

/** If one lost line continues another, both were lost by the same move. */
export function isSameLoss(a: SavedLosses[number], b: SavedLosses[number]): boolean {
  return a.key === b.key && (a.moves.startsWith(b.moves) || b.moves.startsWith(a.moves));
}

/** `losses`. A player has one such record, so its key is empty. */
export const LOSS_RECORDS: RecordKind<SavedLosses> = {
  prefix: 'losses',
  schema: SavedLosses,
  /** The player's own losses come first. One that either side has solved is solved. */
  merge(own, other) {
    const all = [...own, ...other];
    const merged = all
      .filter((loss, at) => all.findIndex((each) => isSameLoss(each, loss)) === at)
      .map((loss) => ({ ...loss, solved: all.some((it) => it.solved && isSameLoss(it, loss)) }))
      .slice(0, MAX_LOSSES);
    return JSON.stringify(merged) === JSON.stringify(own) ? own : merged;
  },
  toExport: (_key, losses) => ({
    games: losses.flatMap(({ key, moves, solved }) => {
      const puzzle = puzzleAt(key);
      const line = puzzle && parseLine(puzzle.rules, puzzle.start, moves);
      return line?.ok ? { puzzle: key, moves: formatNumbered(line.value.moves), solved } : [];
    }),
  }),
  fromExport: (item, { place }) => [
    '',
    parsePart(Exported, item, place).games.map(({ puzzle: address, moves, solved }) => {
      const puzzle = importedPuzzle(address, place);
      const line = importLine(puzzle, moves, place);
      return { key: puzzle.key, moves: formatMoves(line.moves), solved };
    }),
  ],
};
