/**
 * Puzzles defined by drawings. In a drawing, `o` is a peg and a space separates rows.
 * @module
 */
import { holesOf, withPegs } from '../../src/engine/games/pegs/board/board';
import { boardNamed, type BoardName } from '../../src/engine/games/pegs/board/named';
import { measureDifficulty } from '../../src/engine/games/pegs/generator/difficulty';
import { pegPuzzle, type PegPuzzle } from '../../src/engine/games/pegs/puzzle';
import type { Picture } from '../../src/engine/library/packs/schema';
import type { Choice } from './choice';

const PICTURES: Record<Picture, string> = {
  anchor: '...o... .ooooo. ...o... o..o..o oo.o.oo .ooooo. ..ooo..',
  bell: '...o... ..ooo.. .ooooo. .ooooo. .ooooo. ooooooo ...o...',
  bird: '.oo.... ooo.... .oo...o .oooooo .ooooo. ..ooo.. ...o...',
  boat: '...o... ...oo.. ...oooo ...o... ooooooo .ooooo.',
  butterfly: 'ooo.ooo ooo.ooo .ooooo. ..ooo.. .ooooo. .oo.oo.',
  candle: '..o.. ..o.. .ooo. .ooo. .ooo. .ooo. ooooo',
  castle: 'o.o.o.o ooooooo .ooooo. .ooooo. .oo.oo. .oo.oo.',
  cat: 'o.....o oo...oo ooooooo o.ooo.o ooooooo ..ooo..',
  crab: 'oo...oo o.o.o.o .ooooo. ooooooo .ooooo. o.....o',
  crown: 'o..o..o oo.o.oo ooooooo ooooooo',
  cup: 'ooooooo ooooooo .ooooo. ..ooo.. ...o... ...o... ..ooo..',
  fish: '..oo... .oooo.o o.ooooo .oooo.o ..oo...',
  flag: 'oooooo ooooo. oooooo o..... o..... o.....',
  flower: '..ooo.. ..o.o.. ..ooo.. ...o... oo.o.oo .ooooo. ...o...',
  heart: '.oo.oo. ooooooo ooooooo .ooooo. ..ooo.. ...o...',
  house: '...o... ..ooo.. .ooooo. ooooooo .oo.oo. .oo.oo.',
  key: 'ooo.... o.ooooo ooo.o.o',
  moon: '.oooo ooo.. oo... oo... ooo.. .oooo',
  mushroom: '..ooo.. .ooooo. ooooooo ...o... ...o... ..ooo..',
  robot: '..ooo.. ..ooo.. ...o... ooooooo o.ooo.o ..o.o.. .oo.oo.',
  rocket: '..o.. .ooo. .o.o. .ooo. ooooo ooooo o...o',
  table: 'ooooooo ooooooo .o...o. .o...o.',
  tree: '...o... ..ooo.. .ooooo. ..ooo.. .ooooo. ooooooo ...o...',
  turtle: '..oo... .oooo.. ooooooo .o..o..',
  umbrella: '...o... .ooooo. ooooooo ...o... ...o... ..oo...',
};

const LETTERS: Record<string, string> = {
  A: '.ooo. o...o ooooo o...o o...o',
  B: 'oooo. o...o oooo. o...o oooo.',
  C: '.ooo. o...o o.... o...o .ooo.',
  D: 'oooo. o...o o...o o...o oooo.',
  E: 'ooooo o.... oooo. o.... ooooo',
  F: 'ooooo o.... oooo. o.... o....',
  G: '.oooo o.... o..oo o...o .oooo',
  H: 'o...o o...o ooooo o...o o...o',
  I: 'ooo .o. .o. .o. ooo',
  J: '..ooo ...o. ...o. o..o. .oo..',
  K: 'o..o o.o. oo.. o.o. o..o',
  L: 'o... o... o... o... oooo',
  M: 'o...o oo.oo o.o.o o...o o...o',
  N: 'o...o oo..o o.o.o o..oo o...o',
  O: '.ooo. o...o o...o o...o .ooo.',
  P: 'oooo. o...o oooo. o.... o....',
  Q: '.ooo. o...o o...o o..oo .oooo',
  R: 'oooo. o...o oooo. o..o. o...o',
  S: '.oooo o.... .ooo. ....o oooo.',
  T: 'ooooo ..o.. ..o.. ..o.. ..o..',
  U: 'o...o o...o o...o o...o ooooo',
  V: 'o...o o...o .o.o. .o.o. ..o..',
  W: 'o...o o...o o.o.o o.o.o .o.o.',
  X: 'o...o .o.o. ..o.. .o.o. o...o',
  Y: 'o...o .o.o. .ooo. ..o.. ..o..',
  Z: 'ooooo ...o. .ooo. .o... ooooo',
};

const DIGITS: Record<string, string> = {
  0: '.oooo. oo..oo oo..oo oo..oo oo..oo oo..oo .oooo.',
  1: '.oo. ooo. .oo. .oo. .oo. .oo. oooo',
  2: '.ooo. oo.oo ...oo ..oo. .oo.. oo... ooooo',
  3: '.ooo. oo.oo ...oo ..oo. ...oo oo.oo .ooo.',
  4: 'oo.oo oo.oo oo.oo ooooo ...oo ...oo ...oo',
  5: 'ooooo oo... oooo. ...oo ...oo oo.oo .ooo.',
  6: '.ooo. oo... oo... oooo. oo.oo oo.oo .ooo.',
  7: 'ooooo ...oo ...oo ..oo. .oo.. .oo.. .oo..',
  8: '.oooo. oo..oo oo..oo .oooo. oo..oo oo..oo .oooo.',
  9: '.ooo. oo.oo oo.oo .oooo ...oo ..oo. .oo..',
};

/** Centres the drawing on the first of these boards on which it is winnable. */
function placeOnBoard(drawing: string, names: BoardName[]): PegPuzzle {
  const rows = drawing.split(' ');
  for (const name of names) {
    const board = boardNamed(name);
    const side = board.shape.split('-').length;
    const left = (side - rows[0].length) >> 1;
    const top = (side - rows.length) >> 1;
    const pegs = holesOf(rows.join('-')).map((peg) =>
      board.holeAt(left + peg.column, top + peg.row),
    );
    const puzzle = pegPuzzle(board, withPegs(board, pegs));
    if (!pegs.includes(0) && measureDifficulty(puzzle, 150_000).line) return puzzle;
  }
  throw new Error(`No win was found for this drawing:\n${rows.join('\n')}`);
}

/** The pictures. */
export function pictures(): Choice[] {
  return (Object.keys(PICTURES) as Picture[]).map((picture) => ({
    puzzle: placeOnBoard(PICTURES[picture], ['square7', 'square9']),
    picture,
  }));
}

/** A to Z. Their strokes are thin, so they need diagonal jumps. */
export function letters(): Choice[] {
  return Object.entries(LETTERS).map(([sign, drawing]) => ({
    puzzle: placeOnBoard(drawing, ['square7-diagonal']),
    sign,
  }));
}

/** 0 to 9. */
export function digits(): Choice[] {
  return Object.entries(DIGITS).map(([sign, drawing]) => ({
    puzzle: placeOnBoard(drawing, ['square7', 'square9']),
    sign,
  }));
}
