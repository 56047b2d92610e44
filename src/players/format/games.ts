/**
 * Converts a game to its saved form and back.
 * @module
 */
import { outcomeOf, type Move } from '../../engine/core/rules';
import { formatMoves, parseLine } from '../../engine/core/line';
import { addressOf, type Puzzle } from '../../engine/core/puzzle';
import { unwrap } from '../../engine/core/result';
import type { EarlierTry, Play, Try } from '../../engine/play/play';
import { unpackTry } from '../../engine/play/tries';
import type { SavedGame, SavedTry } from './schemas';

/** A try as it is saved. */
export function saveTry({ rules }: Puzzle, each: Try, time: number = each.time): SavedTry {
  const { line, cursor, helped, tookBack, copied } = each;
  const finished = outcomeOf(rules, line.positions[cursor]) !== 'playing';
  return { moves: formatMoves(line.moves), cursor, finished, helped, tookBack, copied, time };
}

function loadTry({ moves, cursor, helped, tookBack, copied, time }: SavedTry): EarlierTry {
  return { moves, cursor, helped, tookBack, copied, time };
}

/** A game as it is saved. Tries that `before` has are not played through again. */
export function saveGame(play: Play, time: number, before?: SavedGame): SavedGame {
  const { puzzle, screen } = play;
  const earlier = play.earlier.map((each) => {
    const same = before?.earlier.find((it) => it.moves === each.moves && it.cursor === each.cursor);
    return same ? { ...each, finished: same.finished } : saveTry(puzzle, unpackTry(puzzle, each));
  });
  return {
    puzzle: addressOf(puzzle),
    current: saveTry(puzzle, play.current, time),
    earlier,
    screen: {
      selected: screen.selected || undefined,
      autoSelected: screen.autoSelected || undefined,
      moved: screen.moved || undefined,
      message: screen.message,
      refused: screen.refused || undefined,
      typed: screen.typed || undefined,
      hint: screen.hint && formatMoves([screen.hint]),
      plan: formatMoves(screen.plan) || undefined,
      lostAt: screen.lostAt,
    },
  };
}

/** Plays every move of a saved game through the rules. Throws if it cannot. */
export function loadGame(puzzle: Puzzle, saved: SavedGame): Play {
  const { selected = 0, autoSelected = false, refused = false, typed = '' } = saved.screen;
  const { message, lostAt, moved = false } = saved.screen;
  const current = unpackTry(puzzle, loadTry(saved.current));
  const earlier = saved.earlier.map(loadTry);
  for (const each of earlier) unpackTry(puzzle, each);
  const position = current.line.positions[current.cursor];
  if (selected && !position[selected - 1]) throw new Error('The selected cell holds nothing');
  const movesOf = (letters: string = ''): readonly Move[] =>
    unwrap(parseLine(puzzle.rules, position, letters)).moves;
  const [hint] = movesOf(saved.screen.hint);
  const plan = movesOf(saved.screen.plan);
  const screen = { selected, autoSelected, moved, message, refused, typed, hint, plan, lostAt };
  return { puzzle, current, earlier, screen };
}

/** The tries of a game that have moves, the one on the board first. */
export function triesOf({ current, earlier }: SavedGame): SavedTry[] {
  return current.moves ? [current, ...earlier] : earlier;
}

/** How far a game has come. */
export function stageOf(game: SavedGame): 'untouched' | 'finished' | 'unfinished' {
  const tries = triesOf(game);
  if (!tries.length) return 'untouched';
  return tries.every(({ finished }) => finished) ? 'finished' : 'unfinished';
}
