/**
 * From the parameters of an address to a puzzle.
 * @module
 */
import { dailyPuzzle, dated, dayOf } from './daily';
import { LEVELS, type Game, type Level, type Params, type Puzzle } from './game';
import { generate } from './generator';
import { ok, refuse, type Result } from './result';
import { capitalise, either, quote, tidy } from './text';

/** The level stays in the address, so that the page can offer another like it. */
function levelled(puzzle: Puzzle, level: Level): Puzzle {
  const name = `${capitalise(level)} puzzle`;
  return { ...puzzle, name, query: `${puzzle.query}&level=${level}`, level };
}

/**
 * The puzzle that `params` name. `level`, `seed` and `daily` make a puzzle where the address
 * describes none, and only label the one that it does describe.
 * @param anySeed - gives a seed to an address that asks for a generated puzzle without one.
 */
export function puzzleAt(game: Game, params: Params, anySeed = (): string => ''): Result<Puzzle> {
  const starts = game.startParams.filter((name) => params[name] !== undefined);
  const seed = tidy(params.seed ?? '');
  if (seed) starts.push('seed');
  if (starts.length > 1) {
    return refuse(`Give only one of ${either(starts.map(quote))}: each names a different start.`);
  }
  const described = game.puzzle(params);
  if (!described.ok) return described;
  const isDescribed = starts.length > 0 && !seed;

  if (params.daily !== undefined) {
    const date = tidy(params.daily);
    if (Number.isNaN(dayOf(date))) {
      return refuse(`${quote(params.daily)} is not a date. Write it like 2027-01-31.`);
    }
    return ok(isDescribed ? dated(described.value, date) : dailyPuzzle(game, date));
  }

  if (params.level === undefined && !seed) return described;
  const level = LEVELS.find((name) => name === tidy(params.level ?? 'medium'));
  if (!level) {
    return refuse(`There is no level ${quote(params.level ?? '')}. Choose ${either(LEVELS)}.`);
  }
  const puzzle = isDescribed
    ? described.value
    : generate(described.value, level, seed || anySeed());
  return ok(levelled(puzzle, level));
}
