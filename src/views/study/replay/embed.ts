/**
 * A replay for a frame on another site. It has a document of its own, without the site's script,
 * which sets a cookie and installs a service worker.
 *
 * @module
 */
import { boardFileQuery } from '../../board/style';
import { directionOf } from '../../language/languages';
import { playUrl } from '../../links';
import { titleOf } from '../../names';
import { messageView } from '../../parts/message';
import type { Page, Viewer } from '../../viewer';
import { studyHtml } from '../board';
import { refreshOf, type Replay, replayMode } from './mode';

function documentOf(viewer: Viewer, page: Page): string {
  return viewer.partial('study/replay/embed', {
    title: page.title,
    language: viewer.language,
    direction: directionOf(viewer.language),
    labels: viewer.preferences.labels,
    boardQuery: page.puzzle && boardFileQuery(page.puzzle),
    refresh: page.refresh,
    live: page.body,
  });
}

/** The part of the frame that a press changes. */
export function embedHtml(viewer: Viewer, replay: Replay): string {
  const link = viewer.partial('study/replay/embed-link', { url: playUrl(replay.board.puzzle) });
  return studyHtml(viewer, replay.board, replayMode(viewer, replay)) + link;
}

/** The whole document of the frame. */
export function embedPage(viewer: Viewer, replay: Replay): string {
  const { puzzle } = replay.board;
  const body = embedHtml(viewer, replay);
  return documentOf(viewer, {
    title: titleOf(viewer, puzzle),
    body,
    puzzle,
    refresh: refreshOf(replay),
  });
}

/** The document of a frame whose replay cannot be shown. */
export function embedProblemPage(viewer: Viewer, text: string): string {
  const body = viewer.partial('parts/message', messageView(text, true));
  return documentOf(viewer, { title: viewer.t('problem.title'), body });
}
