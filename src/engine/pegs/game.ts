/**
 * Peg solitaire as a {@link Game}.
 * @module
 */
import { countPieces, type Game, type Listing, type Position, type Puzzle } from '../game';
import { chanceOfWinning } from '../generator';
import { ok, refuse, unwrap } from '../result';
import { withPegs, withVacancy, type Board } from './board';
import { BOARDS, ENGLISH } from './boards';
import { FIGURES } from './figures';
import { draftStart, TRIAL_GAMES } from './generator';
import { pegRules } from './rules';
import { describeStart, parseBoard, parseStart } from './starts';
import { pegWords } from './words';

const RULES = BOARDS.map(pegRules);

/** The puzzle that begins with `start` on `board`. */
export function pegPuzzle(board: Board, start: Position): Puzzle {
  return { game: pegs, rules: RULES[BOARDS.indexOf(board)], start, ...describeStart(board, start) };
}

/** Random play almost never wins a full board, so the listed puzzles are graded by size. */
function listing(board: Board, start: Position): Listing {
  const size = countPieces(start);
  const grade = size <= 11 ? 'easy' : size <= 24 ? 'medium' : size <= 32 ? 'hard' : 'expert';
  return { puzzle: pegPuzzle(board, start), grade };
}

/** The peg game. */
export const pegs: Game = {
  name: 'pegs',
  words: pegWords,
  boards: RULES,
  chains: true,
  graded: true,
  field: { name: 'move', typed: true },
  startParams: ['empty', 'pegs', 'figure'],
  puzzle(params) {
    const board = parseBoard(params.board);
    if (!board.ok) return board;
    const start = parseStart(board.value, params);
    if (!start.ok) return start;
    if (!countPieces(start.value)) return refuse('“pegs” is empty. List at least one hole.');
    return ok(pegPuzzle(board.value, start.value));
  },
  generator: {
    draft(like, level, random) {
      const board = unwrap(parseBoard(like.rules.id));
      const start = draftStart(board, level, random);
      if (!start) return undefined;
      const puzzle = pegPuzzle(board, start);
      return { puzzle, chance: chanceOfWinning(puzzle, TRIAL_GAMES[level], random) };
    },
    chances: { easy: [0.25, 0.6], medium: [0.04, 0.08], hard: [0, 0.002] },
    // Spelled out, so that a new board does not change the puzzle of any day.
    dailyBoards: ['english', 'french', 'triangle', 'asymmetric', 'diamond', 'wiegleb'].map(
      (board) => ({ board }),
    ),
  },
  get catalogue() {
    return [
      ...[...FIGURES.values()].map((holes) => listing(ENGLISH, withPegs(ENGLISH, holes))),
      ...BOARDS.flatMap((board) =>
        board.starts.map((empty) => listing(board, withVacancy(board, empty))),
      ),
    ].sort((a, b) => countPieces(a.puzzle.start) - countPieces(b.puzzle.start));
  },
};
