/**
 * The plain pages: help, goodbye and errors.
 * @module
 */
import { unwrap } from '../engine/core/result';
import { GAMES } from '../engine/games';
import type { GameName } from '../engine/games/names';
import { positionOf, type Play } from '../engine/play/play';
import { thumbnailView, type ThumbnailView } from './board/thumbnail';
import { playUrl } from './links';
import { template, type Page, type Viewer } from './viewer';

/** What an error page says, and the way out of it. */
export interface ErrorView {
  title: string;
  text: string;
  backUrl: string;
  /** The grid that was refused, to be mended in its box. */
  grid?: string;
}

const help = template<Record<GameName, ThumbnailView>>('site/help');
const goodbye = template<{ url: string; picture: ThumbnailView }>('site/goodbye');
const problem = template<ErrorView>('site/problem');

/** How to play. */
export function helpPage(viewer: Viewer): Page {
  const picture = (game: GameName): ThumbnailView => thumbnailView(unwrap(GAMES[game].puzzle({})));
  const body = help(viewer, { pegs: picture('pegs'), tiles: picture('tiles') });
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
