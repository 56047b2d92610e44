/**
 * What the page of every editor has around its live part.
 * @module
 */
import type { Puzzle } from '../../engine/core/puzzle';
import type { GameName } from '../../engine/games/names';
import type { Link } from '../links';
import { goalText, type HeadingView } from '../parts/heading';
import { template, type Page, type Viewer } from '../viewer';

/** What differs between the games' editors. */
export interface EditorPageData {
  live: string;
  /** Links that open the editor on a board or a grid, under a heading that folds them away. */
  starts: { heading: string; isOpen: boolean; links: Link[] };
  /** The puzzle whose board's style sheet the page needs. */
  puzzle: Puzzle | undefined;
}

const render = template<EditorPageData & { title: string }>('editor/page');

/** An editor's heading: its status, and the goal of the puzzle in it, if it has one yet. */
export function editorHeading(
  viewer: Viewer,
  game: GameName,
  status: string,
  puzzle?: Puzzle,
): HeadingView {
  const goal = puzzle && goalText(viewer, puzzle);
  const caption = viewer.t(`editor.title.${game}`);
  return { status, caption, goal, outcome: undefined, par: undefined };
}

/** An editor's page. */
export function editorPage(viewer: Viewer, game: GameName, data: EditorPageData): Page {
  const title = viewer.t(`editor.title.${game}`);
  return {
    title,
    body: render(viewer, { ...data, title }),
    puzzle: data.puzzle,
    section: 'puzzles',
    canonical: `/${game}/edit`,
    files: ['editor.css', 'editor.js'],
  };
}
