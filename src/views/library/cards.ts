/**
 * The cards that lead to puzzles.
 * @module
 */
import type { Message } from '../../engine/core/message';
import type { Puzzle } from '../../engine/core/puzzle';
import { countPieces, outcomeOf } from '../../engine/core/rules';
import type { Score } from '../../engine/core/score';
import { backendOf } from '../../engine/games';
import type { Listing } from '../../engine/library/packs/packs';
import { type Play, positionOf } from '../../engine/play/play';
import { starsOf } from '../../engine/play/score';
import type { DiagramView } from '../board/diagram';
import { thumbnailView } from '../board/thumbnail';
import { viewOf } from '../games';
import { playUrl } from '../links';
import { puzzleName } from '../names';
import { starsView, type StarsView } from '../parts/stars';
import { joinNotes, type Viewer } from '../viewer';

/** The data of `library/card`. */
export interface Card {
  name: string;
  url: string;
  picture: DiagramView;
  notes: string[];
  /** Only a listed puzzle has these. */
  listed: { id: string; grade: number; stars: StarsView; isBegun: boolean } | undefined;
}

function card(viewer: Viewer, puzzle: Puzzle): Pick<Card, 'name' | 'url'> {
  return { name: puzzleName(viewer, puzzle), url: playUrl(puzzle) };
}

/** The picture that stands for a puzzle in a list. */
export function pictureOf(puzzle: Puzzle): DiagramView {
  return thumbnailView(puzzle, viewOf(puzzle).coverPosition?.(puzzle));
}

/** A puzzle of a pack, with the player's best result on it. */
export function listedCard(viewer: Viewer, listing: Listing, isBegun: boolean, best?: Score): Card {
  const { id, puzzle, grade, par } = listing;
  const view = viewOf(puzzle);
  const details = joinNotes(
    viewer.t('library.grade', { grade }),
    par && viewer.t('ending.par', { par: par.turns }),
    view.cardNote?.(viewer, puzzle),
  );
  return {
    ...card(viewer, puzzle),
    picture: pictureOf(puzzle),
    notes: [details, ...(best ? [view.describeBest(viewer, puzzle, best)] : [])],
    listed: { id, grade, isBegun, stars: starsView(viewer, starsOf(puzzle.game, best, par)) },
  };
}

/** An unfinished game, as it was left. */
export function unfinishedCard(viewer: Viewer, play: Play): Card {
  const { puzzle } = play;
  const position = positionOf(play);
  const isOnBoard = play.current.cursor > 0 && outcomeOf(puzzle.rules, position) === 'playing';
  const left: Message = puzzle.rules.fills
    ? backendOf(puzzle).status(puzzle, position)
    : { kind: `library.left.${puzzle.game}`, count: countPieces(position) };
  const note = isOnBoard ? viewer.say(left) : viewer.t('library.earlierTry');
  const picture = thumbnailView(puzzle, isOnBoard ? position : puzzle.start);
  return { ...card(viewer, puzzle), picture, notes: [note], listed: undefined };
}
