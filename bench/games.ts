/** The games that the benchmarks' players play. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { puzzleAt } from '../src/engine/address';
import { formatMoves, type Line } from '../src/engine/core/line';
import type { Puzzle } from '../src/engine/core/puzzle';
import { pick, type Random, seeded } from '../src/engine/core/random';
import { unwrap } from '../src/engine/core/result';
import { type Move, occupiedCells, type Position } from '../src/engine/core/rules';
import { centralLookup } from '../src/engine/games/pegs/solver/central';
import { click } from '../src/engine/play/input';
import { newPlay } from '../src/engine/play/play';
import { formatOrigin, originOf } from '../src/engine/play/press';

export const CENTRAL = '/pegs?board=english&empty=17';

export function puzzleOf(address: string): Puzzle {
  const puzzle = puzzleAt(address.replace(/^\//, ''));
  if (!puzzle) throw new Error(`No puzzle is at ${address}`);
  return puzzle;
}

const central = puzzleOf(CENTRAL);
const lookUp = centralLookup(readFileSync(join(__dirname, '../data/central.bin')));

/** Up to `most` random moves, each to a position that `allows` takes. */
export function playAtRandom(
  { rules, start }: Puzzle,
  random: Random,
  most: number = Infinity,
  allows?: (position: Position) => boolean,
): Line {
  const moves: Move[] = [];
  const positions = [start];
  while (moves.length < most) {
    const after = (move: Move): Position => unwrap(rules.apply(positions[moves.length], move));
    const choices = rules
      .moves(positions[moves.length])
      .filter((move) => allows?.(after(move)) ?? true);
    if (!choices.length) break;
    const move = pick(random, choices);
    positions.push(after(move));
    moves.push(move);
  }
  return { moves, positions };
}

/** A random central game that is won. */
export function centralWin(seed: string): Line {
  const canWin = (position: Position): boolean => lookUp(central, position)?.verdict === 'winnable';
  return playAtRandom(central, seeded(seed), Infinity, canWin);
}

/** The forms that play these moves click by click, and then New Game, as a page sends them. */
export function clicksOf(puzzle: Puzzle, moves: readonly Move[], showsCoach: boolean): string[] {
  let play = newPlay(puzzle);
  const forms: string[] = [];
  const origin = (): string => formatOrigin(originOf(play, `page${forms.length}`, showsCoach));
  for (const { from, to } of moves) {
    for (const cell of play.screen.selected === from ? [to] : [from, to]) {
      forms.push(`origin=${origin()}&from=&cell=${cell}`);
      play = click(play, cell);
    }
  }
  return [...forms, `origin=${origin()}&action=new`];
}

/** The forms that save a won central game move by move, and then New Game. Each needs its `NUMBER`. */
export function queuedGame(seed: string): string[] {
  const { moves } = centralWin(seed);
  const fields = moves.map(({ from, to }) => ({ name: 'cell', value: `${to}`, from: `${from}` }));
  return [...fields, { name: 'action', value: 'new' }].map((field, cursor) => {
    const origin = {
      moves: formatMoves(moves.slice(0, cursor)),
      cursor,
      selected: 0,
      autoSelected: false,
    };
    const press = { page: 'bench', number: 'NUMBER', field, ...origin, sawCoach: false, age: 0 };
    return `presses=${encodeURIComponent(JSON.stringify([press]).replace('"NUMBER"', 'NUMBER'))}`;
  });
}

/** The forms of one random central game. */
export function randomGame(seed: string, wins: boolean, showsCoach: boolean = false): string[] {
  const { moves } = wins ? centralWin(seed) : playAtRandom(central, seeded(seed));
  return clicksOf(central, moves, showsCoach);
}

/** Gives the addresses of positions that are `jumps` random jumps into a game on a board. */
export function midGames(board: string, jumps: number, seed: string): () => string {
  const puzzle = puzzleOf(`pegs?board=${board}`);
  const random = seeded(seed);
  return function next(): string {
    const position = playAtRandom(puzzle, random, jumps).positions[jumps];
    const isInPlay = position && puzzle.rules.moves(position).length;
    return isInPlay ? `/pegs?board=${board}&pegs=${occupiedCells(position)}` : next();
  };
}
