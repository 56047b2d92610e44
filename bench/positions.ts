/** Seeded mid-games of the two kinds in `test/vectors/pegs-hard.jsonl` and `pegs-open.jsonl`. */
import { countPieces, type Position } from '../src/engine/core/rules';
import { pick, seeded, type Random } from '../src/engine/core/random';
import { withVacancy, type Board, type Jump } from '../src/engine/games/pegs/board/board';
import { BOARDS } from '../src/engine/games/pegs/board/named';
import { solve } from '../src/engine/games/pegs/solver/solve';

/** After random play, or after winning play and one random jump. */
export type Kind = 'random' | 'slip';

/** The pegs at which proofs are hardest, and the vacancies from which a game can be won. */
export const HARD_BOARDS = {
  english: { fewest: 20, most: 28, vacancies: [1, 2, 4, 5, 9, 10, 17] },
  french: { fewest: 20, most: 28, vacancies: [1, 6, 12] },
  asymmetric: { fewest: 22, most: 32, vacancies: [21] },
  diamond: { fewest: 22, most: 34, vacancies: [2, 7] },
  wiegleb: { fewest: 25, most: 38, vacancies: [23] },
};

export type HardBoard = keyof typeof HARD_BOARDS;

/** The same for the open boards, which start from their default vacancies. */
export const OPEN_BOARDS = {
  square7: { fewest: 19, most: 36, vacancies: [18] },
  square8: { fewest: 26, most: 47, vacancies: [20] },
  square9: { fewest: 33, most: 57, vacancies: [41] },
  ring: { fewest: 22, most: 40, vacancies: [2] },
  'square7-diagonal': { fewest: 19, most: 36, vacancies: [25] },
};

export type OpenBoard = keyof typeof OPEN_BOARDS;

export function boardNamed(name: string): Board {
  const named = BOARDS.find((other) => other.name === name);
  if (!named) throw new Error(`There is no board ${name}`);
  return named.board;
}

/** Where a jump leads, if it is legal. */
function after(position: Position, { from, over, to }: Jump): Position | undefined {
  if (!position[from - 1] || !position[over - 1] || position[to - 1]) return undefined;
  return position
    .with(from - 1, 0)
    .with(over - 1, 0)
    .with(to - 1, 1);
}

function isWinnable(board: Board, position: Position): boolean {
  const spent = (visited: number): boolean => visited > 5_000_000;
  return solve(board, position, undefined, { depth: 'verdict', spent }).verdict === 'winnable';
}

/** One jump on, chosen evenly from all jumps or from those that keep the win. */
function step(
  board: Board,
  from: Position,
  random: Random,
  mustWin: boolean,
): Position | undefined {
  const choices = board.jumps.map((jump) => after(from, jump)).filter((next) => !!next);
  while (choices.length) {
    const [next] = choices.splice(random(choices.length), 1);
    if (!mustWin || isWinnable(board, next)) return next;
  }
  return undefined;
}

export function hardPositions(name: HardBoard | OpenBoard, kind: Kind, count: number): Position[] {
  const { fewest, most, vacancies } = { ...HARD_BOARDS, ...OPEN_BOARDS }[name];
  const board = boardNamed(name);
  const random = seeded(`${name} ${kind}`);
  const positions: Position[] = [];
  while (positions.length < count) {
    const pegs = fewest + random(most - fewest + 1);
    let position: Position | undefined = withVacancy(board, pick(random, vacancies));
    while (position && countPieces(position) > pegs) {
      position = step(board, position, random, kind === 'slip' && countPieces(position) > pegs + 1);
    }
    if (position) positions.push(position);
  }
  return positions;
}
