/**
 * Practice on a player's own lost games. Each game needs one review, and each move that is tried
 * one verdict, which the solver keeps. A position's address carries all of it.
 *
 * @module
 */
import { betterMove } from '../../engine/coach/review';
import { formatMoves, truncateLine } from '../../engine/core/line';
import { GAME_NAMES, type GameName } from '../../engine/games/names';
import { positionOf } from '../../engine/play/play';
import { applyGesture, boardAfter } from '../../engine/study/board';
import { distinctLosses, type Loss, nextLoss, upToMistake } from '../../engine/study/practice';
import { yielding } from '../../players/yielding';
import { unlessFailed } from '../../threads/errors';
import { SOLUTION_MS, VERDICT_MS } from '../../solving/solver';
import { type Exercise, exercisePage } from '../../views/study/practice/exercise';
import { lossesPage } from '../../views/study/practice/list';
import type { Context, Routes } from '../http/context';
import { lineOf, puzzleOf } from '../http/puzzle';
import { sendPage } from '../http/reply';
import { countIn, formOf, queryOf } from '../http/request';
import { boardOf, GESTURE_FIELDS, gestureIn, startBoard, recordHelp, sendStudy } from './board';

const FIELDS = [...GESTURE_FIELDS, 'selected', 'preselected', 'answer'];

/** How long a tap on the board may spend on choosing where "Next position" leads. */
const NEXT_LOSS_MS = 50;

/**
 * The player's mistakes, each once. Games are reviewed until `ms` have passed. The rest are listed
 * as far as the solver knows them already, and a later request reviews them.
 */
export async function mistakesOf(ctx: Context, ms: number): Promise<Loss[]> {
  const { solver } = ctx.services;
  const deadline = performance.now() + ms;
  const mistakes: Loss[] = [];
  for await (const loss of yielding(await (await ctx.player()).losses.all())) {
    const review =
      performance.now() < deadline
        ? await unlessFailed(solver.review(loss.puzzle, loss.line, ctx.caller, ms))
        : solver.cachedReview(loss.puzzle, loss.line);
    const mistake = upToMistake(loss, review);
    if (mistake) mistakes.push(mistake);
  }
  return distinctLosses(mistakes);
}

/** Shows a position and judges the move in the address or the form. Only a post records anything. */
async function practise(ctx: Context, game: GameName): Promise<void> {
  const { solver } = ctx.services;
  const puzzle = await puzzleOf(ctx, game);
  const lost = { puzzle, line: lineOf(ctx, puzzle) };
  const fields = { ...queryOf(ctx, FIELDS), ...formOf(ctx, FIELDS) };
  if (!fields.cell || !countIn(fields, 'cell', puzzle.start.length)) delete fields.cell;
  const review = await unlessFailed(solver.review(puzzle, lost.line, ctx.caller));
  const made = truncateLine(lost.line, review?.winnable?.cursor ?? 0);
  const lines = [formatMoves(lost.line.moves)];
  const board = boardOf(ctx, await startBoard(ctx, puzzle), made, lines, fields);
  const exercise: Exercise = { board, review, showsAnswer: fields.answer !== undefined };

  const gesture = betterMove(puzzle, lost.line, review) && gestureIn(puzzle, fields);
  const tried = gesture && applyGesture(board, gesture);
  if (tried?.move) {
    const analyse = solver.analyser(puzzle, SOLUTION_MS, ctx.caller);
    const analysis = await unlessFailed(analyse(positionOf(tried.board), 'verdict'));
    // The move is drawn as an arrow, and the pieces stay where they were for another move.
    exercise.board = boardAfter(board, made);
    exercise.move = tried.move;
    exercise.verdict = analysis?.verdict;
  } else if (tried) exercise.board = tried.board;

  if (ctx.req.method === 'POST' && (exercise.move || exercise.showsAnswer)) {
    await recordHelp(ctx, puzzle);
    const mistake = upToMistake(lost, review);
    if (mistake && exercise.verdict === 'winnable')
      await ctx.updatePlayer((player) => player.losses.markSolved(mistake));
  }
  const next = nextLoss(await mistakesOf(ctx, NEXT_LOSS_MS), lost);
  sendStudy(ctx, exercise.board, exercisePage(ctx.viewer, exercise, next));
}

/** Adds `/practice`, and each game's page for one position. */
export function practiceRoutes(router: Routes): void {
  router.get('/practice', async (ctx) => {
    const { viewer } = await ctx.visitor();
    sendPage(ctx, lossesPage(viewer, await mistakesOf(ctx, VERDICT_MS)));
  });
  for (const game of GAME_NAMES) {
    router.get(`/${game}/practice`, (ctx) => practise(ctx, game));
    router.post(`/${game}/practice`, (ctx) => practise(ctx, game));
  }
}
