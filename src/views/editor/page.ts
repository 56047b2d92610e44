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
  title: string;
  live: string;
  /** Links that open the editor on a board or a grid, under a heading that folds them away. */
  starts: { heading: string; isOpen: boolean; links: Link[] };
}

const render = template<EditorPageData>('editor/page');

/** An editor's heading: its status, and the goal of the puzzle in it, if it has one yet. */
export function editorHeading(
  viewer: Viewer,
  status: string,
  title: string,
  puzzle?: Puzzle,
): HeadingView {
  return {
    status,
    outcome: undefined,
    caption: title,
    goal: puzzle && goalText(viewer, puzzle),
    par: undefined,
  };
}

/** An editor's page. */
export function editorPage(viewer: Viewer, game: GameName, data: EditorPageData): Page {
  return {
    title: data.title,
    body: render(viewer, data),
    section: 'puzzles',
    canonical: `/${game}/edit`,
    files: ['editor.css', 'editor.js'],
  };
}
