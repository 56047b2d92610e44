/**
 * Lists of puzzles that are set: as cards with pictures, or as a row of numbered links.
 *
 * @module
 */
import type { Puzzle } from '../../engine/core/puzzle';
import { quizOf } from '../../engine/games';
import type { DiagramView } from '../board/diagram';
import { pictureOf } from '../library/cards';
import { type Link, playUrl } from '../links';
import { puzzleName } from '../names';
import { type StarsView, starsView } from '../parts/stars';
import { piecesOf } from '../slots';
import { template, type Viewer } from '../viewer';
import type { ShownAttempt } from './result-types';

/** One puzzle in `groups/chips`. */
export interface Chip {
  state: 'new' | 'begun' | 'won';
  url: string | undefined;
  about: string | undefined;
}

/** One puzzle's card. */
export interface TaskCard {
  puzzle: Puzzle;
  /** A puzzle that is not set yet has no link. */
  url?: string;
  /** The viewer's own, if they are a member. */
  stars?: number;
  /** Where the form `unassign` posts to remove it, if the viewer may. */
  removeUrl?: string;
}

const renderCard = template<
  Pick<TaskCard, 'url' | 'removeUrl'> & {
    number: number;
    name: string;
    picture: DiagramView;
    asksSums: boolean;
    stars: StarsView | undefined;
  }
>('groups/task');

/** The puzzles that one pupil gets at their own level. */
export interface OwnPuzzles {
  member: { name: string };
  puzzles: Puzzle[];
}

const renderOwn = template<{ name: string; puzzles: Link[] }>('groups/own-tasks');

/** Each pupil's own puzzles by name, in one piece for each pupil. */
export function ownPuzzlesHtml(viewer: Viewer, lists: readonly OwnPuzzles[]): Iterable<string> {
  return piecesOf(lists, ({ member, puzzles }) =>
    renderOwn(viewer, {
      name: member.name,
      puzzles: puzzles.map((each) => ({ name: puzzleName(viewer, each), url: playUrl(each) })),
    }),
  );
}

/** A numbered link that shows how far an attempt has come. */
export function chipOf(attempt: ShownAttempt | undefined, url: string | undefined): Chip {
  return { state: attempt?.bestWin ? 'won' : attempt ? 'begun' : 'new', url, about: undefined };
}

/** A list of cards in pieces, one for each card. */
export function* cardsHtml(viewer: Viewer, cards: readonly TaskCard[]): Generator<string> {
  if (!cards.length) return;
  yield '<ol class="cards tasks">';
  for (const [index, card] of cards.entries()) {
    const { puzzle, stars, url, removeUrl } = card;
    yield renderCard(viewer, {
      url,
      removeUrl,
      number: index + 1,
      name: puzzleName(viewer, puzzle),
      picture: pictureOf(puzzle),
      asksSums: quizOf(puzzle) !== undefined,
      stars: stars === undefined ? undefined : starsView(viewer, stars),
    });
  }
  yield '</ol>';
}
