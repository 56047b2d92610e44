/**
 * The analysis board. It shows the lines of its address and those of the viewer's saved game.
 *
 * @module
 */
import { parseLine, truncateLine } from '../../engine/core/line';
import { shortHash } from '../../engine/core/random';
import type { GameName } from '../../engine/games/names';
import { positionOf, withMessage, withRefusal } from '../../engine/play/play';
import { addVariation, deleteVariation, MAX_VARIATIONS } from '../../engine/play/variations';
import {
  applyGesture,
  boardAfter,
  linesOf,
  type StudyBoard,
  withoutLine,
} from '../../engine/study/board';
import { ADDRESS_LINES, playUrl } from '../../views/links';
import { findingsUpdate } from '../../views/study/analysis/findings';
import { analysisPage } from '../../views/study/analysis/page';
import type { Context, Routes } from '../http/context';
import { lineOf, puzzleOf } from '../http/puzzle';
import { redirect, sendHtml } from '../http/reply';
import { formOf, queryOf, required, thinksLong, wantsFragment } from '../http/request';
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
import { findingsOn } from './findings';

/** The board that the address names. It has the viewer's saved game as it was before this request. */
async function open(ctx: Context, game: GameName): Promise<StudyBoard> {
  const puzzle = await puzzleOf(ctx, game);
  const { separator, most } = ADDRESS_LINES;
  const lines = queryOf(ctx, ['lines']).lines?.trim().split(separator, most) ?? [];
  for (const line of lines) required(parseLine(puzzle.rules, puzzle.start, line));
  const start = await startBoard(ctx, puzzle);
  const saved = start.own ? linesOf(start.own) : [];
  return boardOf(ctx, start, lineOf(ctx, puzzle), [...lines, ...saved]);
}

/** Adds a game's analysis board. */
export function analysisRoutes(router: Routes, game: GameName): void {
  async function show(ctx: Context, board: StudyBoard): Promise<void> {
    if (board.own && !addVariation(board.own, linesOf(board)[0]) && !board.screen.refused)
      board = withRefusal(board, { kind: 'analysis.noRoom', most: MAX_VARIATIONS });
    const findings = await findingsOn(ctx, board.puzzle, positionOf(board));
    if (wantsFragment(ctx) && thinksLong(ctx))
      return sendHtml(ctx, findingsUpdate(ctx.viewer, board, findings));
    sendStudy(ctx, board, analysisPage(ctx.viewer, board, findings));
  }

  router.get(`/${game}/analyse`, async (ctx) => show(ctx, await open(ctx, game)));

  router.post(`/${game}/analyse`, async (ctx) => {
    const board = await open(ctx, game);
    const { puzzle, own } = board;
    const form = formOf(ctx, [...GESTURE_FIELDS, 'line', 'promote', 'delete']);
    // A row of the findings and the two buttons under the move list each name a whole line.
    const named = form.line ?? form.promote ?? form.delete ?? '';
    const line = required(parseLine(puzzle.rules, puzzle.start, named));
    const boardAt = (cursor: number): StudyBoard => boardAfter(board, truncateLine(line, cursor));

    if (form.delete) {
      const rest = { ...withoutLine(board, named), own: own && deleteVariation(own, named) };
      await ctx.updatePlayer(async ({ games }) => {
        if (own) await games.save(deleteVariation(await games.open(puzzle), named));
      });
      return show(ctx, withMessage(rest, { kind: 'analysis.deleted' }));
    }
    if (form.promote) {
      const isMain = await ctx.updatePlayer(async (player) => {
        if (!(await saveTriedLine(player, boardAt(line.moves.length)))) return false;
        await runCommand(player, puzzle, { type: 'variation', id: shortHash(named) });
        return true;
      });
      return isMain ? redirect(ctx, `${playUrl(puzzle)}#board`) : show(ctx, board);
    }
    const last = line.moves.at(-1);
    const gesture = last ? { type: 'drag' as const, ...last } : gestureIn(puzzle, form);
    if (!gesture) {
      await recordHelp(ctx, puzzle);
      return redirect(ctx, ctx.url);
    }
    const tried = applyGesture(last ? boardAt(line.moves.length - 1) : board, gesture);
    if (tried.move) await ctx.updatePlayer((player) => saveTriedLine(player, tried.board));
    await show(ctx, tried.board);
  });
}
