/**
 * The tile puzzle as a {@link Game}.
 * @module
 */
import type { Game, Position, Puzzle } from '../game';
import { ok } from '../result';
import { SQUARES } from './grid';
import { tileRules } from './rules';
import { explore } from './solver';
import { CONFIGS, describeStart, parseStart } from './starts';
import { tileWords } from './words';

function tilePuzzle(start: Position): Puzzle {
  return { game: tiles, rules: tileRules, start, ...describeStart(start) };
}

/** The tile game. */
export const tiles: Game = {
  name: 'tiles',
  words: tileWords,
  boards: [tileRules],
  chains: false,
  graded: false,
  field: { name: 'direction', typed: false },
  startParams: ['config', 'grid'],
  puzzle(params) {
    const start = parseStart(params);
    return start.ok ? ok(tilePuzzle(start.value)) : start;
  },
  generator: {
    draft(_like, _level, random) {
      const unused = [...SQUARES];
      const grid = SQUARES.map(() => unused.splice(random(unused.length), 1)[0]);
      const { chance } = explore(grid);
      return chance ? { puzzle: tilePuzzle(grid), chance } : undefined;
    },
    chances: { easy: [0.03, 1], medium: [0.009, 0.021], hard: [0, 0.004] },
    dailyBoards: [{}],
  },
  get catalogue() {
    return CONFIGS.map(({ grid, grade }) => ({ puzzle: tilePuzzle(grid), grade }));
  },
};
