/**
 * Converts a game to its saved form and back.
 * @module
 */
import { puzzleAt } from '../../engine/address';
import { outcomeOf, type Move } from '../../engine/core/rules';
import { formatMoves, parseLine } from '../../engine/core/line';
import { addressOf, type Puzzle } from '../../engine/core/puzzle';
import { unwrap } from '../../engine/core/result';
import type { Effort } from '../../engine/core/score';
import { quizOf } from '../../engine/games';
import { mergeEfforts } from '../../engine/play/effort';
import { BLANK_SCREEN, type Play, type Try } from '../../engine/play/play';
import { packTry, unpackTry } from '../../engine/play/tries';
import type { SavedGame, SavedTry } from './schemas';

/** A try as it is saved. */
export function saveTry(puzzle: Puzzle, each: Try, time: number = each.time): SavedTry {
  const outcome = outcomeOf(puzzle.rules, each.line.positions[each.cursor]);
  const won = outcome === 'won' || undefined;
  // Here and in `saveGame`, adding fields to a spread copy would slow every move.
  return Object.assign(packTry(each), { finished: outcome !== 'playing', won, time });
}

/** The effort that a game's tries show. Older games have no other count of it. */
function effortShown(game: SavedGame, step?: string): Effort {
  const tries = [game.current, ...game.earlier].filter(({ lesson, guided }) =>
    step ? lesson === step : !guided,
  );
  const played = tries.filter(({ moves, copied }) => moves && !copied);
  return {
    tries: played.length,
    takeBacks: played.filter(({ tookBack }) => tookBack).length,
    sawHelp: !step && tries.some(({ helped }) => helped),
    pasted: false,
  };
}

/** A game's effort outside guided steps, or in the one with the id `step`. */
export function effortOf(game: SavedGame, step?: string): Effort {
  const effort = (step ? game.stepEfforts?.[step] : game.effort) ?? effortShown(game, step);
  return step ? effort : mergeEfforts(effort, { ...effort, wrongAnswers: game.wrongAnswers });
}

/** A game as it is saved. Tries that `before` has are not played through again. */
export function saveGame(play: Play, time: number, before?: SavedGame): SavedGame {
  const { puzzle, screen, lesson, effort } = play;
  const stepEfforts = before?.stepEfforts ?? {};
  const earlier = play.earlier.map((each) => {
    const same = before?.earlier.find((it) => it.moves === each.moves && it.cursor === each.cursor);
    return same
      ? Object.assign({}, each, { finished: same.finished, won: same.won })
      : saveTry(puzzle, unpackTry(puzzle, each));
  });
  return {
    puzzle: addressOf(puzzle),
    current: saveTry(puzzle, play.current, time),
    earlier,
    effort: lesson?.isGuided ? before && effortOf(before) : effort,
    stepEfforts: lesson?.isGuided ? { ...stepEfforts, [lesson.id]: effort } : stepEfforts,
    screen: {
      selected: screen.selected || undefined,
      autoSelected: screen.autoSelected || undefined,
      moved: screen.moved || undefined,
      message: screen.message,
      refused: screen.refused || undefined,
      typed: screen.typed || undefined,
      asking: screen.asking && formatMoves([screen.asking]),
      missed: screen.missed,
      hint: screen.hint && formatMoves([screen.hint]),
      plan: formatMoves(screen.plan) || undefined,
      lostAt: screen.lostAt,
    },
  };
}

/** Plays every move of a saved game through the rules. Throws if it cannot. */
export function loadGame(puzzle: Puzzle, saved: SavedGame): Play {
  // Version 3 did not count answered moves. If it was last played as a quiz, all of them count.
  const isOldQuiz = !saved.stepEfforts && quizOf(puzzleAt(saved.puzzle) ?? puzzle);
  const [packed, ...earlier] = [saved.current, ...saved.earlier].map((each) => {
    const answered = isOldQuiz ? each.moves.length / 2 : each.answered;
    return { ...each, answered, finished: undefined, won: undefined };
  });
  const current = unpackTry(puzzle, packed);
  for (const each of earlier) unpackTry(puzzle, each);
  for (const { variations = [] } of [current, ...earlier]) {
    for (const moves of variations) unwrap(parseLine(puzzle.rules, puzzle.start, moves));
  }
  const position = current.line.positions[current.cursor];
  const { selected } = saved.screen;
  if (selected && !position[selected - 1]) throw new Error('The selected cell holds nothing');
  const movesOf = (letters: string = ''): readonly Move[] =>
    unwrap(parseLine(puzzle.rules, position, letters)).moves;
  const [asking] = movesOf(saved.screen.asking);
  const [hint] = movesOf(saved.screen.hint);
  const plan = movesOf(saved.screen.plan);
  const screen = { ...BLANK_SCREEN, ...saved.screen, asking, hint, plan };
  return { puzzle, current, earlier, screen, effort: effortOf(saved) };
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
