/**
 * The list of a puzzle's earlier tries.
 * @module
 */
import { backendOf } from '../../engine/games';
import type { EarlierTry, Play } from '../../engine/play/play';
import { idOf, unpackTry } from '../../engine/play/tries';
import type { DiagramView } from '../board/diagram';
import { thumbnailView } from '../board/thumbnail';
import { localeOf } from '../language/languages';
import { moveList } from '../parts/moves';
import { joinNotes, template, type Viewer } from '../viewer';

interface TryView {
  id: string;
  picture: DiagramView;
  status: string;
  /** Its turns, and when it was played. */
  notes: string;
  /** Its last few turns. */
  tail: string;
}

const render = template<{ posting: string; tries: TryView[] }>('play/tries');

/** Making a date format is slow, so the last one is kept. */
let clock: { id: string; format: Intl.DateTimeFormat } | undefined;

function timeOf({ language, zone }: Viewer, time: number): string {
  const style = { dateStyle: 'medium', timeStyle: 'short', timeZone: zone } as const;
  const id = language + zone;
  if (clock?.id !== id) clock = { id, format: new Intl.DateTimeFormat(localeOf(language), style) };
  return clock.format.format(time);
}

function tryView(viewer: Viewer, { puzzle }: Play, earlier: EarlierTry): TryView {
  const { line, cursor, time } = unpackTry(puzzle, earlier);
  const position = line.positions[cursor];
  const { count, turns } = moveList(viewer, puzzle, line, cursor);
  const tail = turns.slice(-3).map((steps) => steps.map(({ text }) => text).join(''));
  return {
    id: idOf(earlier),
    picture: thumbnailView(puzzle, position),
    status: viewer.say(backendOf(puzzle).status(puzzle, position)),
    notes: joinNotes(count, time > 0 && timeOf(viewer, time)),
    tail: (turns.length > 3 ? '… ' : '') + tail.join(', '),
  };
}

/** The form that brings back an earlier try. */
export function triesHtml(viewer: Viewer, play: Play, posting: string): string {
  return render(viewer, {
    posting,
    tries: play.earlier.map((each) => tryView(viewer, play, each)),
  });
}

/** The same, to be swapped in beside the live part. */
export function triesUpdateHtml(viewer: Viewer, play: Play, posting: string): string {
  return `<div id="tries" hx-swap-oob="outerMorph">${triesHtml(viewer, play, posting)}</div>`;
}
