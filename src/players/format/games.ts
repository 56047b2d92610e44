/**
 * Converts a game to its saved form and back.
 * @module
 */
import { outcomeOf, type Move } from '../../engine/core/rules';
import { formatMoves, parseLine } from '../../engine/core/line';
import { addressOf, type Puzzle } from '../../engine/core/puzzle';
import { unwrap } from '../../engine/core/result';
import type { Effort } from '../../engine/core/score';
import { mergeEfforts } from '../../engine/play/effort';
import type { EarlierTry, Play, Try } from '../../engine/play/play';
import { unpackTry } from '../../engine/play/tries';
import type { SavedGame, SavedTry } from './schemas';

/** A try as it is saved. */
export function saveTry({ rules }: Puzzle, each: Try, time: number = each.time): SavedTry {
  const { line, cursor, helped, helpedAt, tookBack, copied, lesson, variations } = each;
  const outcome = outcomeOf(rules, line.positions[cursor]);
  const finished = outcome !== 'playing';
  const won = outcome === 'won' || undefined;
  return {
    moves: formatMoves(line.moves),
    cursor,
    finished,
    won,
    helped,
    helpedAt,
    tookBack,
    copied,
    lesson,
    imported: each.imported,
    variations,
    time,
  };
}

function loadTry({ finished: _finished, won: _won, ...rest }: SavedTry): EarlierTry {
  return rest;
}

/** A game's effort. It is at least what its tries show, which is all that an older game has. */
export function effortOf(game: SavedGame): Effort {
  const played = triesOf(game).filter(({ copied }) => !copied);
  const shown = {
    tries: played.length,
    takeBacks: played.filter(({ tookBack }) => tookBack).length,
    sawHelp: [game.current, ...game.earlier].some(({ helped }) => helped),
    pasted: false,
  };
  return mergeEfforts(game.effort ?? shown, shown);
}

/** A game as it is saved. Tries that `before` has are not played through again. */
export function saveGame(play: Play, time: number, before?: SavedGame): SavedGame {
  const { puzzle, screen } = play;
  const earlier = play.earlier.map((each) => {
    const same = before?.earlier.find((it) => it.moves === each.moves && it.cursor === each.cursor);
    return same
      ? { ...each, finished: same.finished, won: same.won }
      : saveTry(puzzle, unpackTry(puzzle, each));
  });
  return {
    puzzle: addressOf(puzzle),
    current: saveTry(puzzle, play.current, time),
    earlier,
    effort: play.effort,
    wrongAnswers: play.wrongAnswers,
    screen: {
      selected: screen.selected || undefined,
      autoSelected: screen.autoSelected || undefined,
      moved: screen.moved || undefined,
      message: screen.message,
      refused: screen.refused || undefined,
      typed: screen.typed || undefined,
      asking: screen.asking && formatMoves([screen.asking]),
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
  for (const { variations = [] } of [current, ...earlier]) {
    for (const moves of variations) unwrap(parseLine(puzzle.rules, puzzle.start, moves));
  }
  const position = current.line.positions[current.cursor];
  if (selected && !position[selected - 1]) throw new Error('The selected cell holds nothing');
  const movesOf = (letters: string = ''): readonly Move[] =>
    unwrap(parseLine(puzzle.rules, position, letters)).moves;
  const [asking] = movesOf(saved.screen.asking);
  const [hint] = movesOf(saved.screen.hint);
  const plan = movesOf(saved.screen.plan);
  const screen = {
    selected,
    autoSelected,
    moved,
    message,
    refused,
    typed,
    asking,
    hint,
    plan,
    lostAt,
  };
  return {
    puzzle,
    current,
    earlier,
    screen,
    effort: saved.effort ?? effortOf(saved),
    wrongAnswers: saved.wrongAnswers,
  };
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

/**
 * The address at which a game waits to be finished, if it does. A try that was put away waits only
 * if it is the player's own, not a lesson's, and they have not won the puzzle since.
 */
export function unfinishedAt(game: SavedGame): string | undefined {
  const { puzzle, current } = game;
  const isOpen = ({ cursor, finished }: SavedTry): boolean => cursor > 0 && !finished;
  const plain = puzzle.replace(/&lesson=.*/, '');
  // Older games have the step only in their address, which then stands for all of their tries.
  const isAllLesson = plain !== puzzle && !current.lesson;
  const own = isAllLesson ? [] : triesOf(game).filter(({ lesson }) => !lesson);
  if (own.find((each) => each.won || isOpen(each))?.finished === false) return plain;
  return isOpen(current) ? puzzle : undefined;
}
