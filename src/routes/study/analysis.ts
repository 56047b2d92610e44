/**
 * The analysis board. Its address carries all of its state, and nothing here writes to the store.
 *
 * @module
 */
import type { Findings } from '../../engine/study/findings';
import { formatMoves, type Line, parseLine, truncateLine } from '../../engine/core/line';
import type { Puzzle } from '../../engine/core/puzzle';
import type { GameName } from '../../engine/games/names';
import { parseGesture } from '../../engine/play/command';
import { keepLines, LINE_SEPARATOR, MAX_KEPT_LINES } from '../../engine/study/kept-lines';
import { scratchPlay, type Screen } from '../../engine/play/play';
import { step } from '../../engine/play/step';
import { Analyst } from '../../solving/analyst';
import type { Caller } from '../../threads/caller';
import { type AnalysisBoard, boardUrl } from '../../views/study/analysis/board';
import { findingsUpdate } from '../../views/study/analysis/findings';
import { analysisHtml, analysisPage, type BoardChange } from '../../views/study/analysis/page';
import type { Context, Routes } from '../http/context';
import { lineOf, puzzleOf } from '../http/puzzle';
import { redirect, sendHtml, sendPage } from '../http/reply';
import { countOf, formOf, queryOf, required, thinksLong, wantsFragment } from '../http/request';
import { inTurn } from '../http/turns';
import { noteAnalysis } from '../play/analysed';
import type { Services } from '../services';

function boardOf(
  puzzle: Puzzle,
  line: Line,
  lines: readonly string[],
  selected: number,
): AnalysisBoard {
  const kept = keepLines(lines, formatMoves(line.moves));
  return {
    puzzle,
    step: line.moves.length,
    lines: kept.map((text) => required(parseLine(puzzle.rules, puzzle.start, text))),
    selected: line.positions[line.moves.length][selected - 1] ? selected : 0,
  };
}

/** The board after a click or a drag, which work as they do in a game. */
function afterGesture(
  ctx: Context,
  board: AnalysisBoard,
): { board: AnalysisBoard; screen: Screen } {
  const { puzzle, lines, selected } = board;
  const { cell = '', from } = formOf(ctx, ['cell', 'from']);
  const before = scratchPlay(puzzle, lines[0], board.step, selected);
  const { current, screen } = step(
    before,
    parseGesture(puzzle, { name: 'cell', value: cell, from }),
  ).play;
  const texts = lines.map(({ moves }) => formatMoves(moves));
  return {
    board: boardOf(puzzle, truncateLine(current.line, current.cursor), texts, screen.selected),
    screen,
  };
}

/** Adds a game's analysis board. */
export function analysisRoutes(router: Routes, game: GameName, services: Services): void {
  const { solver } = services;
  const analyst = new Analyst(solver);
  const path = `/${game}/analyse`;

  async function boardAt(ctx: Context): Promise<AnalysisBoard> {
    const puzzle = await puzzleOf(ctx, game);
    const lines = queryOf(ctx, ['lines']).lines?.trim().split(LINE_SEPARATOR, MAX_KEPT_LINES) ?? [];
    return boardOf(
      puzzle,
      lineOf(ctx, puzzle),
      lines,
      countOf(ctx, 'selected', puzzle.start.length) ?? 0,
    );
  }

  async function findingsOn(
    ctx: Context,
    { puzzle, lines, step }: AnalysisBoard,
  ): Promise<Findings> {
    const position = lines[0].positions[step];
    const isLong = thinksLong(ctx);
    const began = performance.now();
    const recent = (): Findings | undefined => analyst.recent(puzzle, position, isLong);
    const search = async (caller: Caller): Promise<Findings> =>
      recent() ?? { study: await analyst.study(puzzle, position, isLong, began, caller), isLong };
    return recent() ?? inTurn(ctx, isLong ? 'long' : 'short', search);
  }

  async function show(ctx: Context, board: AnalysisBoard, change?: BoardChange): Promise<void> {
    const { viewer } = await ctx.tryVisitor();
    const findings = await findingsOn(ctx, board);
    noteAnalysis(ctx, viewer, board.puzzle);
    if (!wantsFragment(ctx)) return sendPage(ctx, analysisPage(viewer, board, findings, change));
    if (thinksLong(ctx)) return sendHtml(ctx, findingsUpdate(viewer, board, findings));
    ctx.res.set('HX-Replace-Url', viewer.url(boardUrl(board)));
    sendHtml(ctx, analysisHtml(viewer, board, findings, change));
  }

  router.get(path, async (ctx) => show(ctx, await boardAt(ctx)));

  router.post(path, async (ctx) => {
    const before = await boardAt(ctx);
    const { board, screen } = afterGesture(ctx, before);
    // A redirect would lose the reason for a refusal. Nothing is saved, so the form is safe to send again.
    if (!wantsFragment(ctx) && !screen.refused) return redirect(ctx, `${boardUrl(board)}#board`);
    await show(ctx, board, { screen, cameFrom: before.step });
  });
}
