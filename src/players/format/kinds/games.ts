/**
 * The kind of record that holds a game.
 * @module
 */
import * as v from 'valibot';
import { puzzleAt } from '../../../engine/address';
import {
  formatMoves,
  formatNumbered,
  type Line,
  parseLine,
  parseNumbered,
  playMoves,
} from '../../../engine/core/line';
import { quote } from '../../../engine/core/message';
import { addressOf, type Puzzle } from '../../../engine/core/puzzle';
import { mergeEfforts } from '../../../engine/play/effort';
import { MAX_PAGES } from '../../../engine/play/ledger';
import { MAX_TRIES } from '../../../engine/play/tries';
import {
  MAX_VARIATIONS,
  variationsBeside,
  withVariationsOf,
} from '../../../engine/play/variations';
import { effortOf, saveTry, triesOf } from '../games';
import { SavedGame, SavedTry } from '../schemas';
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

/** Moves as an export has them: `19-17 30-18`. */
export const ExportedMoves = v.pipe(
  v.string(),
  v.maxLength(2000),
  v.regex(/^(\d+-\d+( \d+-\d+)*)?$/),
);

const ExportedTry = v.object({
  ...SavedTry.entries,
  moves: ExportedMoves,
  variations: v.optional(v.pipe(v.array(ExportedMoves), v.maxLength(MAX_VARIATIONS))),
  time: IsoTime,
});

const ExportedGame = v.object({
  ...v.pick(SavedGame, ['effort', 'stepEfforts', 'wrongAnswers']).entries,
  puzzle: Address,
  current: ExportedTry,
  earlier: v.pipe(v.array(ExportedTry), v.maxLength(MAX_MERGED_TRIES)),
});

function exportTry({ rules, start }: Puzzle, each: SavedTry): object | undefined {
  const line = parseLine(rules, start, each.moves);
  if (!line.ok || each.cursor > line.value.moves.length) return undefined;
  const variations = each.variations?.flatMap((encoded) => {
    const other = parseLine(rules, start, encoded);
    return other.ok ? formatNumbered(other.value.moves) : [];
  });
  return withIsoTime({
    ...v.parse(SavedTry, each),
    imported: undefined,
    helpedAt: undefined,
    moves: formatNumbered(line.value.moves),
    variations,
  });
}

/** Nothing in a file is trusted, so every move is played through the rules. */
export function importLine(puzzle: Puzzle, text: string, place: string): Line {
  const moves = parseNumbered(text);
  const line = playMoves(puzzle.rules, puzzle.start, moves);
  if (!line.ok) {
    const move = quote(formatNumbered([moves[line.index]]));
    throw new ImportError({ kind: 'import.illegalMove', place, move });
  }
  return line.value;
}

function importTry(
  puzzle: Puzzle,
  { moves, ...each }: SavedTry,
  { place, now }: ImportContext,
): SavedTry {
  const line = importLine(puzzle, moves, place);
  if (each.cursor > line.moves.length) throw new ImportError({ kind: 'import.badPart', place });
  const others = (each.variations ?? []).map((text) =>
    formatMoves(importLine(puzzle, text, place).moves),
  );
  const variations = variationsBeside(formatMoves(line.moves), others);
  const imported = line.moves.length > 0 || undefined;
  return withPlausibleTime(
    saveTry(puzzle, { ...each, line, imported, variations, helpedAt: undefined }),
    now,
  );
}

/** The tries of both games, with the one last played on the board. */
function mergeTries(own: SavedGame, other: SavedGame): SavedGame {
  const known = new Set(triesOf(own).map(({ moves }) => moves));
  const added = triesOf(other).filter(({ moves }) => !known.has(moves) && known.add(moves));
  const isNewer =
    other.current.time > own.current.time || (!own.current.moves && added[0] === other.current);
  const takesOther = isNewer && other.current.moves !== '';
  if (!added.length && !takesOther) return own;
  const { puzzle, current: shown, screen } = takesOther ? other : own;
  // Help that either side had with these moves still counts.
  const ownCopy = takesOther && triesOf(own).find(({ moves }) => moves === shown.moves);
  const current = ownCopy
    ? {
        ...shown,
        helped: shown.helped || ownCopy.helped,
        tookBack: shown.tookBack || ownCopy.tookBack,
      }
    : shown;
  const earlier = [...triesOf(own), ...added]
    .filter((each) => each !== shown && each !== ownCopy)
    .sort((a, b) => +a.copied - +b.copied || b.time - a.time)
    .slice(0, MAX_MERGED_TRIES);
  const applied = [...(own.applied ?? []), ...(other.applied ?? [])].slice(0, MAX_PAGES);
  return { puzzle, current, earlier, screen, applied };
}

function mergeStepEfforts(own: SavedGame, other: SavedGame): SavedGame['stepEfforts'] {
  const steps = Object.keys({ ...own.stepEfforts, ...other.stepEfforts });
  const merged = steps.map((id) => [id, mergeEfforts(effortOf(own, id), effortOf(other, id))]);
  return (own.stepEfforts ?? other.stepEfforts) && Object.fromEntries(merged);
}

/** `game:KEY`. */
export const GAME_RECORDS: RecordKind<SavedGame> = {
  prefix: 'game:',
  schema: SavedGame,

  merge(own, other) {
    const game = mergeTries(own, other);
    const tries = [...triesOf(own), ...triesOf(other)];
    const merged = {
      ...game,
      current: withVariationsOf(game.current, [...tries, own.current, other.current]),
      earlier: game.earlier.map((each) => withVariationsOf(each, tries)),
      effort:
        game === own && !other.effort && !other.wrongAnswers
          ? own.effort
          : mergeEfforts(
              effortOf({ ...game, effort: undefined }),
              mergeEfforts(effortOf(own), effortOf(other)),
            ),
      stepEfforts: mergeStepEfforts(own, other),
    };
    if (JSON.stringify(merged) === JSON.stringify(own)) return own;
    // The devices of both players must see that this is newer than their copies.
    return { ...merged, revision: Math.max(own.revision ?? 0, other.revision ?? 0) + 1 };
  },

  /** A damaged game is left out, since it would make the whole file fail to import. */
  toExport(_key, game) {
    const puzzle = puzzleAt(game.puzzle);
    if (!puzzle || !(triesOf(game).length || game.current.variations)) return undefined;
    const tries = [game.current, ...game.earlier].map((each) => exportTry(puzzle, each));
    if (tries.includes(undefined)) return undefined;
    const { wrongAnswers, ...effort } = effortOf(game);
    const [current, ...earlier] = tries;
    const { stepEfforts } = game;
    return { puzzle: game.puzzle, current, earlier, effort, wrongAnswers, stepEfforts };
  },

  fromExport(item, context) {
    const game = parsePart(ExportedGame, item, context.place);
    const puzzle = importedPuzzle(game.puzzle, context.place);
    const current = importTry(puzzle, game.current, context);
    const earlier = game.earlier
      .map((each) => importTry(puzzle, each, context))
      .filter(({ moves }) => moves);
    return [puzzle.key, { ...game, puzzle: addressOf(puzzle), current, earlier, screen: {} }];
  },
};
