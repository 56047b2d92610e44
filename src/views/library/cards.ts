/**
 * The cards that lead to puzzles.
 * @module
 */
import { countPieces, outcomeOf } from '../../engine/core/game';
import type { Puzzle } from '../../engine/core/puzzle';
import { withPegs } from '../../engine/games/pegs/board/board';
import { nameOf } from '../../engine/names';
import type { Listing } from '../../engine/packs/packs';
import { starsOf } from '../../engine/packs/stars';
import { positionOf, type Play } from '../../engine/play/play';
import type { Score } from '../../engine/play/score';
import { thumbnailView, type ThumbnailView } from '../board/thumbnail';
import { playUrl } from '../links';
import { starsView, type StarsView } from '../parts/stars';
import type { Viewer } from '../viewer';

/** The data of `library/card`. */
export interface Card {
  name: string;
  url: string;
  picture: ThumbnailView;
  notes: string[];
  /** Only a listed puzzle has these. */
  listed?: { id: string; grade: number; stars: StarsView };
}

function card(viewer: Viewer, puzzle: Puzzle): Pick<Card, 'name' | 'url'> {
  return { name: viewer.say(nameOf(puzzle), puzzle), url: playUrl(puzzle) };
}

/** A puzzle's start, or the figure that it is to leave, which says more than a full board. */
export function pictureOf(puzzle: Puzzle): ThumbnailView {
  const figure =
    puzzle.game === 'pegs' && puzzle.finish?.[1] && withPegs(puzzle.board, puzzle.finish);
  return thumbnailView(puzzle, figure || puzzle.start);
}

/** A best result in words. Pieces left measure a loss only where the goal is one peg anywhere. */
export function describeBest({ t }: Viewer, puzzle: Puzzle, best: Score): string {
  const { won, helped, turns, left } = best;
  if (puzzle.game === 'pegs' && won) {
    return t('library.bestTurns', { turns, helped: helped ? 'yes' : 'no' });
  }
  if (won) return t(helped ? 'library.wonHelped' : 'library.won');
  const isRated = puzzle.game === 'pegs' && !puzzle.finish;
  return isRated ? t('library.bestLeft', { count: left }) : t('library.notWon');
}

/** A puzzle of a pack, with the player's best result on it. */
export function listedCard(viewer: Viewer, listing: Listing, best?: Score): Card {
  const { id, puzzle, grade, par } = listing;
  const facts = [viewer.t('library.grade', { grade })];
  if (par) facts.push(viewer.t('ending.par', { par: par.turns }));
  if (puzzle.game === 'tiles' && puzzle.target) {
    facts.push(viewer.t('library.target', { target: `${puzzle.target}` }));
  }
  return {
    ...card(viewer, puzzle),
    picture: pictureOf(puzzle),
    notes: [facts.join(' · '), ...(best ? [describeBest(viewer, puzzle, best)] : [])],
    listed: { id, grade, stars: starsView(viewer, starsOf(puzzle.game, best, par)) },
  };
}

/** An unfinished game, as it was left. */
export function unfinishedCard(viewer: Viewer, play: Play): Card {
  const { puzzle } = play;
  const position = positionOf(play);
  const isOnBoard = play.current.cursor > 0 && outcomeOf(puzzle.rules, position) === 'playing';
  const note = isOnBoard
    ? viewer.t('library.left', { game: puzzle.game, count: countPieces(position) })
    : viewer.t('library.earlierTry');
  const picture = thumbnailView(puzzle, isOnBoard ? position : puzzle.start);
  return { ...card(viewer, puzzle), picture, notes: [note] };
}
