/**
 * The pars of the daily peg puzzles that a long search has found ahead of time. Any other date has
 * the par of the short search that runs when its puzzle is made.
 * @module
 */
import { parse } from 'valibot';
import data from '../../../../data/daily-pars.json';
import type { Puzzle } from '../../core/puzzle';
import { type Solved, solved } from '../packs/packs';
import { DailyParFile } from '../packs/schema';

const BY_KEY = new Map(parse(DailyParFile, data).map((entry) => [entry.key, entry]));

/** The par and its line, if the puzzle is that of a date in the file. */
export function solvedDaily(puzzle: Puzzle): Solved | undefined {
  const entry = BY_KEY.get(puzzle.key);
  return entry && solved(puzzle, entry);
}
