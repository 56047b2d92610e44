/**
 * Replays: of a finished game, a shared one or a solution. The address carries all of it.
 * @module
 */
import { parseInRange } from '../../engine/address';
import { findGoodMoves, type GoodMove } from '../../engine/coach/good-moves';
import type { Review } from '../../engine/coach/review';
import { formatMoves, truncateLine } from '../../engine/core/line';
import type { GameName } from '../../engine/games/names';
import type { Command } from '../../engine/play/command';
import { applyGesture, lineMade, type StudyBoard } from '../../engine/study/board';
import { unlessFailed } from '../../threads/errors';
import { playUrl } from '../../views/links';
import { analysisPath, withSelection } from '../../views/study/board';
import { PACE, type Replay, replayPath } from '../../views/study/replay/mode';
import { endsLost, replayPage } from '../../views/study/replay/page';
import { authorIn } from '../groups/replay';
import type { Context, Routes } from '../http/context';
import { lineOf, puzzleOf } from '../http/puzzle';
import { redirect } from '../http/reply';
import { countOf, formOf, queryOf, required, wantsFragment } from '../http/request';
import { runCommand } from '../play/press';
import {
  boardOf,
  GESTURE_FIELDS,
  gestureIn,
  startBoard,
  recordHelp,
  saveTriedLine,
  sendStudy,
} from './board';

/** What a replay's address says. */
export function replayOf(ctx: Context, start: StudyBoard): Replay {
  const line = lineOf(ctx, start.puzzle);
  const last = line.moves.length;
  const cursor = countOf(ctx, 'step', last) ?? 0;
  const query = queryOf(ctx, ['pace', 'answer']);
  return {
    board: boardOf(ctx, start, truncateLine(line, cursor), [formatMoves(line.moves)]),
    page: 'replay',
    solutionFrom: countOf(ctx, 'solution', last),
    pace: required(parseInRange(query, 'pace', PACE)) ?? PACE.default,
    isPlaying: countOf(ctx, 'auto', 1) === 1 && cursor < last,
    showsAnswer: query.answer === 'show',
  };
}

/** How long a replay's page may look for good moves. */
const GOOD_MOVES_MS = 500;

/**
 * The good moves of a finished game, up to where a solver's line begins. Only the page that opens a
 * replay searches. A step through it shows what that found.
 */
async function goodMovesOf(ctx: Context, replay: Replay, review?: Review): Promise<GoodMove[]> {
  const { solver } = ctx.services;
  const { puzzle, current } = replay.board;
  const { line } = current;
  const isWon = puzzle.rules.isWon(line.positions[line.moves.length]);
  const kept = isWon ? (replay.solutionFrom ?? line.moves.length) : (review?.winnable?.cursor ?? 0);
  const cached = solver.cached(puzzle);
  const analyse = solver.analyser(puzzle, GOOD_MOVES_MS, ctx.caller);
  const deadline = wantsFragment(ctx) ? 0 : performance.now() + GOOD_MOVES_MS;
  return findGoodMoves(puzzle, line, kept, async (position) => {
    const known = cached(position, 'verdict');
    if (known || performance.now() > deadline) return known?.verdict ?? 'unknown';
    return (await unlessFailed(analyse(position, 'verdict')))?.verdict ?? 'unknown';
  });
}

async function show(ctx: Context, replay: Replay): Promise<void> {
  const { board } = replay;
  const review = endsLost(board)
    ? await unlessFailed(ctx.services.solver.review(board.puzzle, board.current.line, ctx.caller))
    : undefined;
  const good = await goodMovesOf(ctx, replay, review);
  sendStudy(ctx, board, replayPage(ctx.viewer, replay, review, good));
}

/** Adds a game's replay page. A post is a gesture, or a press for the better move, or else takes it over. */
export function replayRoutes(router: Routes, game: GameName): void {
  const open = async (ctx: Context): Promise<Replay> => ({
    ...replayOf(ctx, await startBoard(ctx, await puzzleOf(ctx, game))),
    author: await authorIn(ctx),
  });

  router.get(`/${game}/replay`, async (ctx) => show(ctx, await open(ctx)));

  router.post(`/${game}/replay`, async (ctx) => {
    const replay = await open(ctx);
    const { puzzle, current } = replay.board;
    const form = formOf(ctx, [...GESTURE_FIELDS, 'answer', 'help']);
    const gesture = gestureIn(puzzle, form);
    if (gesture) {
      const { board, move } = applyGesture(replay.board, gesture);
      if (!move) return show(ctx, { ...replay, board, isPlaying: false });
      await ctx.updatePlayer((player) => saveTriedLine(player, board));
      return redirect(ctx, withSelection(analysisPath(board), board));
    }
    if (form.answer) {
      await recordHelp(ctx, puzzle);
      return redirect(ctx, replayPath(replay, current.cursor, { showsAnswer: true }));
    }
    const helped = replay.solutionFrom !== undefined || form.help !== undefined;
    const command: Command = { type: 'takeOver', line: lineMade(replay.board), helped };
    await ctx.updatePlayer((player) => runCommand(player, puzzle, command));
    redirect(ctx, `${playUrl(puzzle)}#board`);
  });
}
