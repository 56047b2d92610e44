/**
 * Reads an address: the puzzle that it describes, or the one that it asks to be made.
 * @module
 */
import { dayOf } from './core/dates';
import type { Backend, NumberRange, Params } from './core/backend';
import { either, quote } from './core/message';
import { GRADES, labelled, type Level, LEVELS, type Puzzle } from './core/puzzle';
import { ok, refuse, type Result } from './core/result';
import { normalise, normaliseSeed, parseWholeNumber } from './core/text';
import { backendOf, BACKENDS } from './games';
import { GAME_NAMES } from './games/names';

/** What an address asks for. */
export type PuzzleRequest =
  | { puzzle: Puzzle }
  /** The daily puzzle of this date. */
  | { daily: string }
  /** A generated puzzle with the board and goal of `like`. An empty seed asks for any. */
  | { like: Puzzle; level: Level; seed: string; most?: number };

/** The names of all the parameters that make up a puzzle of `game`. */
export function paramsOf(backend: Backend): string[] {
  const most = backend.generatorParams.most ? ['most'] : [];
  return [
    ...backend.startParams,
    ...backend.otherParams,
    ...most,
    'level',
    'seed',
    'daily',
    'lesson',
    'grade',
    'sums',
  ];
}

/** Reads the parameter `name`, which is a whole number in a range. If it is blank, it has the range's default. */
export function parseInRange(
  params: Params,
  name: string,
  range: NumberRange,
): Result<number | undefined> {
  const text = normalise(params[name] ?? '');
  if (!text) return ok(range.default);
  const number = parseWholeNumber(text);
  if (number >= range.min && number <= range.max) return ok(number);
  const details = { name: quote(name), text: quote(text), least: range.min, most: range.max };
  return refuse({ kind: 'sheet.outOfRange', ...details });
}

/** Labels a puzzle with what it was generated from. */
export function labelledAsGenerated(puzzle: Puzzle, level: Level, most?: number): Puzzle {
  const withLevel = labelled(puzzle, 'level', level);
  return most ? labelled(withLevel, 'most', most) : withLevel;
}

/** Reads a level's name. */
export function parseLevel(text: string = 'medium'): Result<Level> {
  const level = LEVELS.find((name) => name === normalise(text));
  if (level) return ok(level);
  return refuse({ kind: 'address.noSuchLevel', text: quote(text), choices: either(LEVELS) });
}

/**
 * What `params` ask for. If they describe no start, `level` and `daily` ask for a puzzle to be
 * made. If they do, those two only label it.
 */
export function readAddress(backend: Backend, params: Params): Result<PuzzleRequest> {
  const starts = backend.startParams.filter((name) => params[name] !== undefined);
  const seed = normaliseSeed(params.seed ?? '');
  if (seed) starts.push('seed');
  if (starts.length > 1) {
    return refuse({ kind: 'address.twoStarts', names: either(starts.map(quote)) });
  }
  const described = backend.parsePuzzle(params);
  if (!described.ok) return described;
  const puzzle = described.value;
  const hasStart = starts.length > 0 && !seed;

  if (params.daily !== undefined) {
    const daily = normalise(params.daily);
    if (Number.isNaN(dayOf(daily))) {
      return refuse({ kind: 'address.notADate', text: quote(params.daily) });
    }
    return ok(hasStart ? { puzzle: labelled(puzzle, 'daily', daily) } : { daily });
  }
  const lesson = normalise(params.lesson ?? '');
  if (/^[a-z\d-]{1,40}$/.test(lesson)) return ok({ puzzle: labelled(puzzle, 'lesson', lesson) });

  const grade = parseInRange(params, 'grade', GRADES);
  if (!grade.ok) return grade;
  if (grade.value && hasStart) return ok({ puzzle: labelled(puzzle, 'grade', grade.value) });

  const range = backend.generatorParams.most;
  const most = typeof range === 'object' ? parseInRange(params, 'most', range) : ok(undefined);
  if (!most.ok) return most;
  if (params.level === undefined && !seed && (hasStart || !most.value)) return ok({ puzzle });
  const level = parseLevel(params.level);
  if (!level.ok) return level;
  if (hasStart) return ok({ puzzle: labelledAsGenerated(puzzle, level.value, most.value) });
  return ok({ like: puzzle, level: level.value, seed, most: most.value });
}

/** The puzzle with its game's quiz turned on, if `source` has it on. That is another puzzle, or the fields of an address or form. */
export function withQuiz(puzzle: Puzzle, source: { sums?: string } = { sums: 'ask' }): Puzzle {
  const applies = normalise(source.sums ?? '') === 'ask' && !puzzle.sums && backendOf(puzzle).quiz;
  return applies ? labelled(puzzle, 'sums', 'ask') : puzzle;
}

/** The puzzle with this key, or at this address, if it is spelled out: `pegs?board=french&empty=1`. */
export function puzzleAt(address: string): Puzzle | undefined {
  const [path, query] = address.split('?');
  const name = GAME_NAMES.find((each) => each === path);
  const params = Object.fromEntries(new URLSearchParams(query));
  const request = name && readAddress(BACKENDS[name], params);
  return request?.ok && 'puzzle' in request.value
    ? withQuiz(request.value.puzzle, params)
    : undefined;
}

/** The puzzle with this key or address. Throws if there is none. */
export function puzzleWithKey(key: string): Puzzle {
  const puzzle = puzzleAt(key);
  if (!puzzle) throw new Error('The key names no puzzle');
  return puzzle;
}
