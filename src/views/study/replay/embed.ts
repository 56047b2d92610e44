/**
 * A replay for a frame on another site. It has a document of its own, without the site's script,
 * which sets a cookie and installs a service worker.
 *
 * @module
 */
import { joinQuery } from '../../../engine/core/puzzle';
import { type BoardView, boardView } from '../../board/board';
import { boardFileQuery } from '../../board/style';
import { directionOf, type Language } from '../../language/languages';
import { playUrl, positionUrl } from '../../links';
import { shortPuzzleName, titleOf } from '../../names';
import { type HeadingView, headingView } from '../../parts/heading';
import { type MessageView, messageView } from '../../parts/message';
import { type Page, template, type Viewer } from '../../viewer';
import {
  autoplayQuery,
  describeStep,
  refreshOf,
  type Replay,
  type ReplayPath,
  sceneOfStep,
  type StepsView,
  stepsView,
} from './steps';

/** What is known beyond the replay's address. */
export interface EmbedContext {
  /** The step that was on the page before. */
  cameFrom?: number;
  /** The language that the address names. Every link repeats it, since no cookie keeps it. */
  askedFor?: Language;
}

const renderCode = template<{ address: string; title: string }>('study/replay/embed-code');

const renderLive = template<{
  heading: HeadingView;
  board: BoardView;
  message: MessageView;
  steps: StepsView;
  playUrl: string;
}>('study/replay/embed-live');

const renderDocument = template<{
  title: string;
  language: string;
  direction: string;
  labels: string;
  boardQuery: string | undefined;
  refresh: Page['refresh'];
  live: string;
}>('study/replay/embed');

function pathsIn(language?: Language): ReplayPath {
  return (replay) =>
    joinQuery(
      positionUrl(replay.puzzle, 'embed', replay.line.moves),
      replay.step > 0 && `step=${replay.step}`,
      autoplayQuery(replay),
      language && `lang=${language}`,
    );
}

function documentOf(viewer: Viewer, page: Page): string {
  return renderDocument(viewer, {
    title: page.title,
    language: viewer.language,
    direction: directionOf(viewer.language),
    labels: viewer.preferences.labels,
    boardQuery: page.puzzle && boardFileQuery(page.puzzle),
    refresh: page.refresh,
    live: page.body,
  });
}

/** The HTML to paste into another site. Its replay opens at the start. */
export function embedCode(viewer: Viewer, replay: Replay): string {
  const path = pathsIn()({ ...replay, step: 0, isPlaying: false });
  const title = titleOf(viewer, replay.puzzle);
  return renderCode(viewer, { address: viewer.origin + viewer.url(path), title });
}

/** The part of the frame that a step changes. */
export function embedHtml(viewer: Viewer, replay: Replay, context: EmbedContext): string {
  const { puzzle, line, step } = replay;
  const position = line.positions[step];
  return renderLive(viewer, {
    heading: headingView(viewer, puzzle, position, shortPuzzleName(viewer, puzzle)),
    board: boardView(viewer, puzzle, position, sceneOfStep(replay, context.cameFrom)),
    message: messageView(describeStep(viewer, replay)),
    steps: stepsView(replay, pathsIn(context.askedFor), true),
    playUrl: playUrl(puzzle),
  });
}

/** The whole document of the frame. */
export function embedPage(viewer: Viewer, replay: Replay, context: EmbedContext): string {
  return documentOf(viewer, {
    title: titleOf(viewer, replay.puzzle),
    body: embedHtml(viewer, replay, context),
    puzzle: replay.puzzle,
    refresh: refreshOf(replay, pathsIn(context.askedFor)),
  });
}

/** The document of a frame whose replay cannot be shown. */
export function embedProblemPage(viewer: Viewer, text: string): string {
  const body = viewer.partial('parts/message', messageView(text, true));
  return documentOf(viewer, { title: viewer.t('problem.title'), body });
}
