/**
 * What puzzles and boards are called.
 * @module
 */
import { countPieces } from './core/game';
import { holes, type Message } from './core/message';
import type { PegPuzzle, Puzzle, TilePuzzle } from './core/puzzle';
import type { Board } from './games/pegs/board/board';
import { figureOf } from './games/pegs/board/figures';
import { ENGLISH, ENGLISH_CENTRE, namedBoard } from './games/pegs/board/named';
import { vacancyOf } from './games/pegs/puzzle';
import { configOf } from './games/tiles/puzzle';
import { lessonStepOf } from './lessons/lessons';
import { listingOf, type Listing, type Pack } from './packs/packs';

/** A board's name. */
export function nameBoard(board: Board): Message {
  return { kind: `board.${namedBoard(board)?.name ?? 'own'}` };
}

/** A pack's title. */
export function namePack(pack: Pack): Message {
  return { kind: `pack.${pack.id}` };
}

function nameListing({ pack, number, picture, sign }: Listing): Message {
  if (picture) return { kind: `picture.${picture}` };
  if (sign) return { kind: pack.id === 'digits' ? 'name.digit' : 'name.letter', sign };
  return { kind: 'name.numbered', pack: namePack(pack), number };
}

/** The name of a start that is known apart from any pack. */
function nameClassic({ board, start }: PegPuzzle): Message | undefined {
  const empty = vacancyOf(start);
  const figure = figureOf(board, start);
  if (figure) return { kind: `figure.${figure}` };
  if (board.id === ENGLISH.id && empty === ENGLISH_CENTRE) return { kind: 'name.central' };
  return empty ? { kind: 'name.vacancy', board: nameBoard(board), hole: holes(empty) } : undefined;
}

function namePegs(puzzle: PegPuzzle, listing?: Listing): Message {
  const { board, start, finish } = puzzle;
  const classic = nameClassic(puzzle);
  if (listing && (!classic || listing.pack.id === 'figures')) return nameListing(listing);
  const name = classic ?? { kind: 'name.pegs', board: nameBoard(board), count: countPieces(start) };
  if (!finish) return name;
  if (finish.length > 1) return { kind: 'name.leaving', name, count: finish.length };
  if (board.id === ENGLISH.id && finish[0] === ENGLISH_CENTRE)
    return { kind: 'name.centred', name };
  return { kind: 'name.finishing', name, hole: holes(finish[0]) };
}

function nameTiles({ start, target }: TilePuzzle, listing?: Listing): Message {
  const config = configOf(start);
  if (listing && !config) return nameListing(listing);
  let name: Message = { kind: 'name.ownGrid' };
  if (config)
    name = config === 'example' ? { kind: 'name.example' } : { kind: 'name.grid', config };
  return target ? { kind: 'name.target', name, target: `${target}` } : name;
}

/** A puzzle's name: by its label, else by what it is. */
export function nameOf(puzzle: Puzzle): Message {
  const step = lessonStepOf(puzzle);
  if (step) return step.lesson.name;
  if (puzzle.daily) return { kind: 'name.daily', date: { kind: 'date', date: puzzle.daily } };
  if (puzzle.level) return { kind: `name.${puzzle.level}` };
  const listing = listingOf(puzzle.key);
  return puzzle.game === 'pegs' ? namePegs(puzzle, listing) : nameTiles(puzzle, listing);
}
