/**
 * What puzzles and packs are called.
 * @module
 */
import type { Message } from './core/message';
import type { Puzzle } from './core/puzzle';
import { backendOf } from './games';
import { lessonStepOf } from './lessons/lessons';
import { listingOf, type Listing, type Pack } from './library/packs/packs';

/** A pack's title. */
export function namePack(pack: Pack): Message {
  return { kind: `pack.${pack.id}` };
}

function nameListing({ pack, number, picture, sign }: Listing): Message {
  if (picture) return { kind: `picture.${picture}` };
  if (sign) return { kind: pack.id === 'digits' ? 'name.digit' : 'name.letter', sign };
  return { kind: 'name.numbered', pack: namePack(pack), number };
}

/** A puzzle's name: by its label, else by its pack, else by what it is. */
export function nameOf(puzzle: Puzzle): Message {
  const step = lessonStepOf(puzzle);
  if (step) return step.lesson.name;
  if (puzzle.daily) return { kind: 'name.daily', date: { kind: 'date', date: puzzle.daily } };
  if (puzzle.level) return { kind: `name.${puzzle.level}` };
  const backend = backendOf(puzzle);
  const listing = listingOf(puzzle.key);
  if (puzzle.grade && !listing) return { kind: 'next.name' };
  // The puzzles of this pack all have classic starts, and differ in the figure that they leave.
  const isFigure = listing?.pack.id === 'figures';
  return listing && (isFigure || !backend.isClassic(puzzle))
    ? nameListing(listing)
    : backend.name(puzzle);
}
