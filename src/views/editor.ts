/**
 * What the pages of both editors have around their live part.
 * @module
 */
import type { GameName } from '../engine/games/names';
import { template, type Page, type Viewer } from './viewer';

/** A link that opens the editor on a board or a grid. */
export interface Start {
  name: string;
  url: string;
}

const render = template<{ title: string; game: GameName; live: string; starts: Start[] }>(
  'editor/page',
);

/** An editor's page. */
export function editorPage(viewer: Viewer, game: GameName, live: string, starts: Start[]): Page {
  const title = viewer.t('editor.title', { game });
  return {
    title,
    body: render(viewer, { title, game, live, starts }),
    section: 'puzzles',
    canonical: `/${game}/edit`,
    files: ['editor.css', 'editor.js'],
  };
}
