/**
 * The study board as a replay: what its own page and an embedded replay share.
 *
 * @module
 */
import type { Message } from '../../../engine/core/message';
import { joinQuery } from '../../../engine/core/puzzle';
import { backendOf } from '../../../engine/games';
import type { StudyBoard } from '../../../engine/study/board';
import type { Arrow } from '../../board/scene';
import { viewOf } from '../../games';
import type { Language } from '../../language/languages';
import { type Link, positionUrl } from '../../links';
import type { Page, Viewer } from '../../viewer';
import type { Mode } from '../board';

/** The seconds that a replay which plays by itself waits between moves. */
export const PACE = { min: 1, max: 60, default: 4 };
/** The paces that the page offers. The default leaves time to copy a move on a wooden board. */
const PACES = [2, PACE.default, 8];

/** The member of a group whose game a replay shows. `of` names them in the address, and `links` lead back. */
export interface ReplayAuthor {
  of: string;
  name: string;
  links: Link[];
}

/** What a replay's address says. */
export interface Replay {
  board: StudyBoard;
  page: 'replay' | 'embed';
  /** The cursor from which the line is the solver's. */
  solutionFrom?: number;
  /** It makes the next move by itself, after `pace` seconds. */
  isPlaying: boolean;
  pace: number;
  /** The viewer has pressed for the move that would have kept the win. */
  showsAnswer?: boolean;
  /** The language that an embedded replay's links repeat, since no cookie keeps it. */
  language?: Language;
  author?: ReplayAuthor;
}

/** The address of a replay after `cursor` moves. It is paused, unless `changes` say otherwise. */
export function replayPath(replay: Replay, cursor: number, changes: Partial<Replay> = {}): string {
  const next = { ...replay, isPlaying: false, ...changes };
  return joinQuery(
    positionUrl(next.board.puzzle, next.page, next.board.current.line.moves),
    next.solutionFrom !== undefined && `solution=${next.solutionFrom}`,
    cursor > 0 && `step=${cursor}`,
    next.pace !== PACE.default && `pace=${next.pace}`,
    next.isPlaying && 'auto=1',
    next.showsAnswer && 'answer=show',
    next.author && `of=${next.author.of}`,
    next.language && `lang=${next.language}`,
  );
}

/** Names the move that is made from the position after `cursor` moves. */
function nameStep({ puzzle, current: { line } }: StudyBoard, cursor: number): Message {
  const backend = backendOf(puzzle);
  const before = line.positions[cursor];
  const move = line.moves[cursor];
  return {
    kind: viewOf(puzzle).replayStep,
    step: cursor + 1,
    last: line.moves.length,
    move: backend.nameTurn(before, [move]),
    sum: backend.calculation?.(before, move),
  };
}

/**
 * Names and draws the move that led to the position. A solution names and draws the move to make
 * next, so that it can be copied on a wooden board. Next keeps it playing; other links pause it.
 */
export function replayMode(viewer: Viewer, replay: Replay): Mode {
  const { board, isPlaying, pace } = replay;
  const { line, cursor } = board.current;
  const last = line.moves.length;
  const isGuiding = cursor >= (replay.solutionFrom ?? last) && cursor < last;
  const arrows: Arrow[] = [];
  if (isGuiding) arrows.push({ kind: 'hint', move: line.moves[cursor] });
  if (cursor) arrows.push({ kind: 'played', move: line.moves[cursor - 1] });
  const made: Message = cursor ? nameStep(board, cursor - 1) : { kind: 'replay.start' };
  // Play moves at once, so that the press is seen to work. At the end it starts again.
  const toggled = isPlaying ? cursor : (cursor + 1) % (last + 1);
  const autoplay = {
    isPlaying,
    pace,
    toggle: { url: replayPath(replay, toggled, { isPlaying: !isPlaying }) },
    paces: PACES.map((pace) => ({ pace, url: replayPath(replay, cursor, { pace, isPlaying }) })),
  };
  return {
    scene: { arrows },
    message: isGuiding ? { kind: 'replay.follow', step: nameStep(board, cursor) } : made,
    urlAt: (to, link) => replayPath(replay, to, { isPlaying: isPlaying && link === 'next' }),
    isNextMain: true,
    controls: last ? viewer.partial('study/replay/autoplay', autoplay) : '',
  };
}

/** Where a replay that is playing goes next without JavaScript. */
export function refreshOf(replay: Replay): Page['refresh'] {
  const { board, page, isPlaying, pace } = replay;
  const path = replayPath(replay, board.current.cursor + 1, { isPlaying });
  return isPlaying ? { seconds: pace, path: page === 'embed' ? path : `${path}#board` } : undefined;
}
