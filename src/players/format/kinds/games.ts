/**
 * The kind of record that holds a game.
 * @module
 */
import * as v from 'valibot';
import { puzzleAt } from '../../../engine/address';
import { formatNumbered, parseLine, parseNumbered, playMoves } from '../../../engine/core/line';
import { quote } from '../../../engine/core/message';
import { addressOf, type Puzzle } from '../../../engine/core/puzzle';
import { mergeEfforts } from '../../../engine/play/effort';
import { MAX_PAGES } from '../../../engine/play/queued';
import { MAX_TRIES } from '../../../engine/play/tries';
import { saveTry, triesOf } from '../games';
import { SavedEffort, SavedGame, SavedTry } from '../schemas';
import {
  Address,
  type ImportContext,
  importedPuzzle,
  ImportError,
  IsoTime,
  parsePart,
  type RecordKind,
  withIsoTime,
  withPlausibleTime,
} from './kind';

/** A merge keeps more tries than play does, so that it need not drop any. */
const MAX_MERGED_TRIES = 5 * MAX_TRIES;

const ExportedTry = v.object({
  ...SavedTry.entries,
  moves: v.pipe(v.string(), v.maxLength(2000), v.regex(/^(\d+-\d+( \d+-\d+)*)?$/)),
  time: IsoTime,
});

const ExportedGame = v.object({
  effort: v.optional(SavedEffort),
  puzzle: Address,
  current: ExportedTry,
  earlier: v.pipe(v.array(ExportedTry), v.maxLength(MAX_MERGED_TRIES)),
});

function exportTry({ rules, start }: Puzzle, each: SavedTry): object | undefined {
  const line = parseLine(rules, start, each.moves);
  if (!line.ok || each.cursor > line.value.moves.length) return undefined;
  return withIsoTime({ ...each, imported: undefined, moves: formatNumbered(line.value.moves) });
}

/** Nothing in a file is trusted, so every move is played through the rules. */
function importTry(puzzle: Puzzle, each: SavedTry, { place, now }: ImportContext): SavedTry {
  const moves = parseNumbered(each.moves);
  const line = playMoves(puzzle.rules, puzzle.start, moves);
  if (!line.ok) {
    const move = quote(formatNumbered([moves[line.index]]));
    throw new ImportError({ kind: 'import.illegalMove', place, move });
  }
  if (each.cursor > moves.length) throw new ImportError({ kind: 'import.badPart', place });
  const imported = moves.length > 0 || undefined;
  return withPlausibleTime(saveTry(puzzle, { ...each, imported, line: line.value }), now);
}

/** `game:KEY`. */
export const GAME_RECORDS: RecordKind<SavedGame> = {
  prefix: 'game:',
  schema: SavedGame,

  /** Keeps the tries of both, with the one last played on the board. */
  merge(own, other) {
    const known = new Set(triesOf(own).map(({ moves }) => moves));
    const added = triesOf(other).filter(({ moves }) => !known.has(moves) && known.add(moves));
    const isNewer =
      other.current.time > own.current.time || (!own.current.moves && added[0] === other.current);
    const takesOther = isNewer && other.current.moves !== '';
    const effort =
      own.effort && other.effort
        ? mergeEfforts(own.effort, other.effort)
        : (own.effort ?? other.effort);
    if (!added.length && !takesOther) return effort === own.effort ? own : { ...own, effort };
    const { puzzle, current: shown, screen } = takesOther ? other : own;
    // Help that either side had with these moves still counts.
    const twin = takesOther && triesOf(own).find(({ moves }) => moves === shown.moves);
    const current = twin
      ? { ...shown, helped: shown.helped || twin.helped, tookBack: shown.tookBack || twin.tookBack }
      : shown;
    const earlier = [...triesOf(own), ...added]
      .filter((each) => each !== shown && each !== twin)
      .sort((a, b) => +a.copied - +b.copied || b.time - a.time)
      .slice(0, MAX_MERGED_TRIES);
    const applied = [...(own.applied ?? []), ...(other.applied ?? [])].slice(0, MAX_PAGES);
    return { puzzle, current, earlier, effort, screen, applied };
  },

  /** A damaged game is left out, since it would make the whole file fail to import. */
  toExport(_key, game) {
    const puzzle = puzzleAt(game.puzzle);
    if (!puzzle || !triesOf(game).length) return undefined;
    const tries = [game.current, ...game.earlier].map((each) => exportTry(puzzle, each));
    if (tries.includes(undefined)) return undefined;
    return { puzzle: game.puzzle, current: tries[0], earlier: tries.slice(1), effort: game.effort };
  },

  fromExport(item, context) {
    const game = parsePart(ExportedGame, item, context.place);
    const puzzle = importedPuzzle(game.puzzle, context.place);
    const current = importTry(puzzle, game.current, context);
    const earlier = game.earlier
      .map((each) => importTry(puzzle, each, context))
      .filter(({ moves }) => moves);
    return [
      puzzle.key,
      { puzzle: addressOf(puzzle), current, earlier, effort: game.effort, screen: {} },
    ];
  },
};
