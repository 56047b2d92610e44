/**
 * The few things that a player might do next, the most pressing first.
 * @module
 */
import type { Puzzle } from '../../engine/core/puzzle';
import { defaultPuzzle } from '../../engine/games';
import type { GameName } from '../../engine/games/names';
import type { Standing } from '../../engine/next/rating';
import type { Play } from '../../engine/play/play';
import type { LostGame } from '../../engine/study/practice';
import type { DiagramView } from '../board/diagram';
import { thumbnailView } from '../board/thumbnail';
import { playUrl } from '../links';
import { puzzleName } from '../names';
import { goalOf } from '../next/level';
import { nextUrl } from '../next/links';
import { exerciseUrl } from '../study/practice/list';
import { joinNotes, type Viewer } from '../viewer';
import { pictureOf, unfinishedCard } from './cards';

/** What the suggestions are made from. */
export interface Prospects {
  /** The next puzzle of the player's set work. */
  task?: Puzzle;
  /** The newest unfinished game. */
  unfinished?: Play;
  /** The player's level in each game, beginning with the game that they last played. */
  levels: { game: GameName; standing: Standing }[];
  /** A lost game to practise. Its last move is the one that lost it. */
  loss?: LostGame;
}

/** One row of `library/suggestions`. */
export interface Suggestion {
  kind: 'work' | 'continue' | 'next' | 'practice';
  title: string;
  note: string;
  url: string;
  picture: DiagramView;
}

/** The suggestions. The first is the page's main button. */
export function suggestionsOf(
  viewer: Viewer,
  { task, unfinished, levels, loss }: Prospects,
): Suggestion[] {
  const { t } = viewer;
  const suggestions: Suggestion[] = [];
  if (task) {
    const title = t('library.setWork');
    const note = puzzleName(viewer, task);
    suggestions.push({ kind: 'work', title, note, url: playUrl(task), picture: pictureOf(task) });
  }
  if (unfinished && unfinished.puzzle.key !== task?.key) {
    const { name, notes, url, picture } = unfinishedCard(viewer, unfinished);
    const note = joinNotes(name, ...notes);
    suggestions.push({ kind: 'continue', title: t('library.continue'), note, url, picture });
  }
  for (const { game, standing } of levels) {
    const level = standing.history.length > 0 && t('next.level', { level: standing.level });
    suggestions.push({
      kind: 'next',
      title: joinNotes(t('next.play'), t(`nav.${game}`)),
      note: joinNotes(level, goalOf(viewer, standing)),
      url: nextUrl(game),
      picture: pictureOf(defaultPuzzle(game)),
    });
  }
  if (loss) {
    suggestions.push({
      kind: 'practice',
      title: t('practice.title'),
      note: t('practice.this'),
      url: exerciseUrl(loss),
      picture: thumbnailView(loss.puzzle, loss.line.positions.at(-2)),
    });
  }
  return suggestions;
}
