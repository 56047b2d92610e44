/**
 * The ways in which books and web pages name holes.
 * @module
 */
import type { Message } from '../../../core/message';
import { parseWholeNumber, toNormalForm } from '../../../core/text';
import { holeNamed } from '../address';
import { coordinateOf, holesOf, shapeOf, type Board } from '../board/board';
import { isProse } from './tokens';

/** One way of naming holes. */
export interface Numbering {
  /** What it is called in a message. Our own has no name. */
  name?: Message;
  /** A text needs this many jumps to be read in it, because fewer would often be legal by chance. */
  minJumps: number;
  /** Two numbers name one hole. */
  pairs?: boolean;
  /** Rewrites the text as one that uses our own names. */
  rewrite?(board: Board, text: string): string;
  /** The hole with this name, or 0. */
  hole(board: Board, name: string): number;
}

/** Numbers from 1, or names such as `d4`. */
export const OWN_NUMBERING: Numbering = { minJumps: 1, hole: holeNamed };

/** The letters of Wikipedia's article: the second half mirrors the first, in capitals. */
const LETTERS = new Map(
  [
    '..abc-..def-ghijklm-nopxPON-MLKJIHG-..FED-..CBA',
    '..abc-.ydefz-ghijklm-nopxPON-MLKJIHG-.ZFEDY-..CBA',
  ].map((rows) => [shapeOf(holesOf(rows.replace(/\w/g, 'o'))), rows.replace(/\W/g, '')]),
);

function lettersToCoordinates(board: Board, text: string): string {
  const letters = LETTERS.get(board.shape);
  if (!letters) return text;
  // A solution there may open with its first and last hole: `x:x=`.
  const moves = toNormalForm(text, 'NFKC').replace(/^\s*[a-z]:[a-z] ?=/i, '');
  return moves.replace(/[a-z]+\d*/gi, (word) => {
    const holes = [...word].map((letter) => letters.indexOf(letter) + 1);
    if (holes.includes(0) || isProse(word)) return word;
    return holes.map((hole) => coordinateOf(board, hole)).join('-');
  });
}

/**
 * A lone letter from A to F, unless it marks an item of a list, as in `a) 6-1 b) F-6`. This is a
 * function, because Safari 15 could not load a script that made the pattern at once.
 */
const hexDigit = (): RegExp =>
  /(?<![\p{L}\d])(?!(?<=^|\n|\b[\da-f]{1,2};? )[a-f][.)] )[a-f](?![\p{L}\d])/giu;

/** The 15-hole triangle is often numbered 1 to 9 and then A to F. */
function hexToNumbers({ holes, lattice }: Board, text: string): string {
  if (lattice !== 'triangular' || holes.length !== 15) return text;
  return toNormalForm(text, 'NFKC').replace(hexDigit(), (digit) => `${parseInt(digit, 16)}`);
}

function rowAndColumn(first: number): Numbering['hole'] {
  return (board, name) => {
    const [row, column] = (name.match(/\d+/g) ?? []).map(Number);
    return board.holeAt(column - first, row - first);
  };
}

/** The numberings that are tried when our own does not read a text. */
export const OTHER_NUMBERINGS: readonly Numbering[] = [
  {
    name: { kind: 'numbering.letters' },
    minJumps: 1,
    rewrite: lettersToCoordinates,
    hole: holeNamed,
  },
  { name: { kind: 'numbering.hex' }, minJumps: 1, rewrite: hexToNumbers, hole: holeNamed },
  {
    name: { kind: 'numbering.fromZero' },
    minJumps: 3,
    hole: (board, name) => holeNamed(board, `${parseWholeNumber(name) + 1}`),
  },
  {
    name: { kind: 'numbering.twoDigits' },
    minJumps: 3,
    hole: (board, name) => (/^\d\d$/.test(name) ? board.holeAt(+name[0] - 1, +name[1] - 1) : 0),
  },
  { name: { kind: 'numbering.pairs' }, minJumps: 3, pairs: true, hole: rowAndColumn(1) },
  { name: { kind: 'numbering.pairsFromZero' }, minJumps: 3, pairs: true, hole: rowAndColumn(0) },
];
