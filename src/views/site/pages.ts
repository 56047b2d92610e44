/**
 * The plain pages: help, goodbye and errors.
 * @module
 */
import { defaultPuzzle } from '../../engine/games';
import { GAME_NAMES } from '../../engine/games/names';
import { positionOf, type Play } from '../../engine/play/play';
import type { DiagramView } from '../board/diagram';
import { thumbnailView } from '../board/thumbnail';
import { GAME_VIEWS } from '../games';
import { playUrl } from '../links';
import { template, type Page, type Viewer } from '../viewer';

/** What an error page says, and the way out of it. */
export interface ErrorView {
  title: string;
  text: string;
  backUrl: string;
  /** HTML for a form in which to correct the address, or nothing. */
  correctionForm: string;
}

const help = template<{ games: string[] }>('site/help');
const goodbye = template<{ url: string; picture: DiagramView }>('site/goodbye');
const problem = template<ErrorView>('site/problem');

/** How to play. */
export function helpPage(viewer: Viewer): Page {
  const games = GAME_NAMES.map((game) =>
    GAME_VIEWS[game].help(viewer, thumbnailView(defaultPuzzle(game))),
  );
  const body = help(viewer, { games });
  return { title: viewer.t('help.title'), body, section: 'help', canonical: '/help' };
}

/** The page after Quit. */
export function goodbyePage(viewer: Viewer, play: Play): Page {
  const picture = thumbnailView(play.puzzle, positionOf(play));
  const body = goodbye(viewer, { url: playUrl(play.puzzle), picture });
  return { title: viewer.t('goodbye.title'), body };
}

/** An error. */
export function errorPage(viewer: Viewer, view: ErrorView): Page {
  return { title: view.title, body: problem(viewer, view) };
}
