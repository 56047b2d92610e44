/**
 * The analysis board. Its address carries all of its state, and nothing here writes to the store.
 *
 * @module
 */
import type { Request, Response, Router } from 'express';
import type { Findings } from '../../engine/study/findings';
import { formatMoves, type Line, parseLine, truncateLine } from '../../engine/core/line';
import type { Puzzle } from '../../engine/core/puzzle';
import type { GameName } from '../../engine/games/names';
import { parseGesture } from '../../engine/play/command';
import { keepLines, LINE_SEPARATOR, MAX_KEPT_LINES } from '../../engine/study/kept-lines';
import { scratchPlay, type Screen } from '../../engine/play/play';
import { step } from '../../engine/play/step';
import { Analyst } from '../../solving/analyst';
import { type AnalysisBoard, boardUrl } from '../../views/study/analysis/board';
import { findingsUpdate } from '../../views/study/analysis/findings';
import { analysisHtml, analysisPage, type BoardChange } from '../../views/study/analysis/page';
import { lineOf, puzzleOf } from '../http/puzzle';
import { redirect, sendHtml, sendPage } from '../http/reply';
import { countOf, formOf, queryOf, required, thinksLong, wantsFragment } from '../http/request';
import { inTurn } from '../http/turns';
import { tryLoadVisitor } from '../http/visitor';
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
  req: Request,
  board: AnalysisBoard,
): { board: AnalysisBoard; screen: Screen } {
  const { puzzle, lines, selected } = board;
  const { cell = '', from } = formOf(req, ['cell', 'from']);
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
export function analysisRoutes(router: Router, game: GameName, services: Services): void {
  const { solver } = services;
  const analyst = new Analyst(solver);
  const path = `/${game}/analyse`;

  async function boardAt(req: Request, res: Response): Promise<AnalysisBoard> {
    const puzzle = await puzzleOf(req, res, game, solver);
    const lines = queryOf(req, ['lines']).lines?.trim().split(LINE_SEPARATOR, MAX_KEPT_LINES) ?? [];
    return boardOf(
      puzzle,
      lineOf(req, puzzle),
      lines,
      countOf(req, 'selected', puzzle.start.length) ?? 0,
    );
  }

  async function findingsOn(
    req: Request,
    res: Response,
    { puzzle, lines, step }: AnalysisBoard,
  ): Promise<Findings> {
    const position = lines[0].positions[step];
    const isLong = thinksLong(req);
    const began = performance.now();
    const recent = (): Findings | undefined => analyst.recent(puzzle, position, isLong);
    const search = async (signal: AbortSignal): Promise<Findings> =>
      recent() ?? { study: await analyst.study(puzzle, position, isLong, began, signal), isLong };
    return recent() ?? inTurn(res, isLong ? 'long' : 'short', search);
  }

  async function show(
    req: Request,
    res: Response,
    board: AnalysisBoard,
    change?: BoardChange,
  ): Promise<void> {
    const { viewer } = await tryLoadVisitor(req, res, services);
    const findings = await findingsOn(req, res, board);
    noteAnalysis(req, res, viewer, board.puzzle);
    if (!wantsFragment(req))
      return sendPage(req, res, viewer, analysisPage(viewer, board, findings, change));
    if (thinksLong(req)) return sendHtml(req, res, findingsUpdate(viewer, board, findings));
    res.set('HX-Replace-Url', viewer.url(boardUrl(board)));
    sendHtml(req, res, analysisHtml(viewer, board, findings, change));
  }

  router.get(path, async (req, res) => show(req, res, await boardAt(req, res)));

  router.post(path, async (req, res) => {
    const before = await boardAt(req, res);
    const { board, screen } = afterGesture(req, before);
    // A redirect would lose the reason for a refusal. Nothing is saved, so the form is safe to send again.
    if (!wantsFragment(req) && !screen.refused)
      return redirect(req, res, `${boardUrl(board)}#board`);
    await show(req, res, board, { screen, cameFrom: before.step });
  });
}
