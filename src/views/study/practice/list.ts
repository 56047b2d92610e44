/**
 * The list of a player's lost games to practise.
 *
 * @module
 */
import type { Loss, LostGame } from '../../../engine/study/practice';
import { thumbnailView } from '../../board/thumbnail';
import type { Card } from '../../library/cards';
import { positionUrl } from '../../links';
import { puzzleName } from '../../names';
import { type Page, template, type Viewer } from '../../viewer';

const render = template<{ cards: Card[]; firstUrl: string | undefined }>('study/practice/list');

/** The page on which a lost game is practised. */
export function exerciseUrl({ puzzle, line }: LostGame): string {
  return positionUrl(puzzle, 'practice', line.moves);
}

/** `/practice`. A card shows the position before the last move of its loss. */
export function lossesPage(viewer: Viewer, losses: readonly Loss[]): Page {
  const first = losses.find(({ solved }) => !solved);
  const cards = losses.map((loss) => ({
    name: puzzleName(viewer, loss.puzzle),
    url: exerciseUrl(loss),
    picture: thumbnailView(loss.puzzle, loss.line.positions.at(-2)),
    notes: loss.solved ? [viewer.t('practice.solved')] : [],
    listed: undefined,
  }));
  return {
    title: viewer.t('practice.title'),
    body: render(viewer, { cards, firstUrl: first && exerciseUrl(first) }),
    section: 'learn',
    showsProgress: true,
    files: ['library.css'],
  };
}
