/**
 * A replay's own page, which adds the review of a lost game, taking over, and sharing.
 * @module
 */
import { type GoodMove, goodMoveMessage } from '../../../engine/coach/good-moves';
import { betterMove, mistakeOf, type Review, reviewMessage } from '../../../engine/coach/review';
import { outcomeOf } from '../../../engine/core/rules';
import { backendOf } from '../../../engine/games';
import { movesMade, type Play } from '../../../engine/play/play';
import { hasYetToWin } from '../../../engine/study/board';
import { analysisUrl, type Link, playUrl, positionUrl, whyUrl } from '../../links';
import { titleOf } from '../../names';
import { moveList, type MoveList } from '../../parts/moves';
import { template, type Viewer } from '../../viewer';
import { studyHtml, type StudyPage, takeOverCost, withSelection } from '../board';
import { diagramsHtml } from './diagrams';
import { refreshOf, type Replay, replayMode, replayPath } from './mode';

/** How many of the good moves are spelt out under the list. */
const MAX_BEST_MOVES = 3;

interface ReviewView {
  mistake: number | undefined;
  text: string;
  better: string | undefined;
  /** The replay at the last position that could be won. */
  url: string | undefined;
  whyUrl: string | false;
}

const render = template<{
  autoplay: string;
  url: string;
  review: ReviewView | false;
  gameUrl: string;
  cost: string;
  moves: MoveList;
  bestMoves: (Link & { praise: string })[];
  analysisUrl: string;
  shareUrl: string;
  pictures: Link[];
  embed: { address: string; title: string };
}>('study/replay/controls');

/** Whether the board's line ends in a lost game. */
export function endsLost({ puzzle, current: { line } }: Play): boolean {
  return outcomeOf(puzzle.rules, line.positions[line.moves.length]) === 'lost';
}

/** `/GAME/replay`. A lost game has a `review`, unless the solver failed. */
export function replayPage(
  viewer: Viewer,
  replay: Replay,
  review?: Review,
  good: readonly GoodMove[] = [],
): StudyPage {
  const { t, say } = viewer;
  const { board, author } = replay;
  const { puzzle } = board;
  const { line, cursor } = board.current;
  const urlAt = (to: number): string => replayPath(replay, to);
  const inFull = (path: string): string => viewer.origin + viewer.url(path);
  const title = titleOf(viewer, puzzle);
  const mode = replayMode(viewer, replay);

  // Someone who has yet to win this puzzle must press for the better move, which counts as help.
  const isHidden = hasYetToWin(board) && !replay.showsAnswer;
  const better = isHidden ? undefined : betterMove(puzzle, line, review);
  const arrows = [...(mode.scene.arrows ?? [])];
  if (better?.cursor === cursor) arrows.push({ kind: 'better', move: better.move });
  const mistake = review && mistakeOf(review);
  const { winnable, lost } = review ?? {};

  const solverLine = endsLost(board) ? 'replay.bestLine' : 'replay.solution';
  const praise = (move: GoodMove): string => say(goodMoveMessage(puzzle, move));
  const praises = new Map(good.map((move) => [move.number, praise(move)]));
  const bestMoves = good
    .toSorted((a, b) => a.winning / a.legal - b.winning / b.legal)
    .slice(0, MAX_BEST_MOVES)
    .map((move) => {
      const at = move.number - 1;
      const name = say(backendOf(puzzle).nameTurn(line.positions[at], [line.moves[at]]), puzzle);
      return { name, url: urlAt(move.number), praise: praise(move) };
    });

  const embedded = {
    page: 'embed',
    solutionFrom: undefined,
    showsAnswer: false,
    author: undefined,
  } as const;
  const controls = render(viewer, {
    autoplay: mode.controls,
    url: urlAt(cursor),
    review: endsLost(board) && {
      mistake,
      text: say(reviewMessage(puzzle, line, review), puzzle),
      better: better && say({ kind: 'review.better', move: better.name }, puzzle),
      url: winnable && urlAt(winnable.cursor),
      whyUrl:
        lost !== undefined && whyUrl(puzzle, line.moves.slice(0, lost), line.moves.slice(lost)),
    },
    gameUrl: playUrl(puzzle),
    cost: takeOverCost(viewer, board),
    moves: moveList(viewer, puzzle, line, cursor, mistake, urlAt, praises),
    bestMoves,
    analysisUrl: analysisUrl(puzzle, movesMade(board), [line.moves]),
    shareUrl: inFull(replayPath(replay, cursor, { showsAnswer: false, author: undefined })),
    pictures: ['png', 'svg'].map((format) => ({
      name: t('replay.picture', { format: format.toUpperCase() }),
      url: positionUrl(puzzle, `picture.${format}`, movesMade(board)),
    })),
    embed: {
      address: inFull(replayPath(replay, 0, { ...embedded, language: viewer.language })),
      title,
    },
  });
  return {
    title,
    path: withSelection(urlAt(cursor), board),
    live: studyHtml(viewer, board, {
      ...mode,
      name: author?.name ?? t(replay.solutionFrom === undefined ? 'play.replay' : solverLine),
      postUrl: urlAt(cursor),
      scene: { arrows },
      isBad: mistake === cursor,
      note: board.screen.selected ? t('study.isHelp') : praises.get(cursor),
      controls: (author ? viewer.partial('groups/author', author) : '') + controls,
    }),
    below: () => diagramsHtml(viewer, board),
    puzzle,
    section: puzzle.game,
    shared: replayPath(replay, cursor, { showsAnswer: false }),
    refresh: refreshOf(replay),
    files: ['replay.css', 'replay.js'],
  };
}
