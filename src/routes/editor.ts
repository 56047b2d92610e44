/**
 * The peg editor. Its address holds the position, so it needs no session.
 * @module
 */
import type { Express, Request } from 'express';
import { outlook, outlookNow } from '../engine/coach';
import { countPieces, type Position, type Puzzle } from '../engine/game';
import { describeVerdict } from '../engine/help';
import { pegsOf, type Board } from '../engine/pegs/board';
import { pegPuzzle, pegs } from '../engine/pegs/game';
import { parseHole } from '../engine/pegs/notation';
import { parseBoard, parseStart } from '../engine/pegs/starts';
import { quote, tidy } from '../engine/text';
import { SOLUTION_MS, VERDICT_MS } from '../solving/solver';
import { editorView } from '../views/editor';
import { editorUrl, playUrl, replayUrl } from '../views/links';
import type { Parts } from './parts';
import { leadTo, sendHtml } from './reply';
import {
  commandOf,
  formOf,
  originOf,
  Problem,
  puzzleParams,
  required,
  wantsFragment,
} from './request';

const PATH = '/pegs/edit';
const FIELDS = ['cell', 'action'];

/** Without a start in the address, the editor opens on an empty board. */
function draftOf(req: Request): { board: Board; puzzle: Puzzle } {
  const params = puzzleParams(req, pegs);
  const board = required(parseBoard(params.board));
  const isBlank = pegs.startParams.every((name) => params[name] === undefined);
  const start = required(parseStart(board, isBlank ? { pegs: '' } : params));
  return { board, puzzle: pegPuzzle(board, start) };
}

/** Adds the editor. */
export function addEditorRoutes(app: Express, { solver, views }: Parts): void {
  /** Carries out a form: it leads to another page, or to a position and a word about it. */
  async function edit(
    req: Request,
    board: Board,
    puzzle: Puzzle,
  ): Promise<string | [Position, string]> {
    const { start } = puzzle;
    const [field, value] = commandOf(formOf(req, FIELDS), FIELDS);
    if (field === 'cell') {
      const hole = required(parseHole(board, value));
      const had = start[hole - 1];
      const note = had ? `Removed the peg from ${hole}.` : `Placed a peg on ${hole}.`;
      return [start.with(hole - 1, had ? 0 : 1), note];
    }
    const action = tidy(value);
    if (action === 'clear') return [start.map(() => 0), 'Cleared the board.'];
    if (action === 'fill') return [start.map(() => 1), 'Filled the board. Now remove a peg.'];
    if (action !== 'play' && action !== 'solution') {
      throw new Problem(400, `There is no action ${quote(value)}.`);
    }
    if (!countPieces(start)) return [start, 'Place a peg first.'];
    if (action === 'play') return playUrl(puzzle);
    const analysis = await solver.ask(puzzle, SOLUTION_MS)(start, 'verdict');
    if (analysis.verdict === 'winnable') return replayUrl(puzzle, analysis.line, 0, 0);
    return [start, describeVerdict(puzzle, start, analysis)];
  }

  app.get(PATH, async (req, res) => {
    const { puzzle } = draftOf(req);
    const known = countPieces(puzzle.start)
      ? await outlook(solver.ask(puzzle, VERDICT_MS), puzzle, puzzle.start, 0)
      : undefined;
    sendHtml(req, res, views.page('editor', editorView(puzzle, originOf(req), known)));
  });

  app.post(PATH, async (req, res) => {
    const draft = draftOf(req);
    const edited = await edit(req, draft.board, draft.puzzle);
    if (typeof edited === 'string') return leadTo(req, res, edited);
    const [start, note] = edited;
    const url = editorUrl(draft.board.id, pegsOf(start));
    if (!wantsFragment(req)) return leadTo(req, res, `${url}#board`);
    const puzzle = pegPuzzle(draft.board, start);
    const known = countPieces(start)
      ? outlookNow(solver.recall(puzzle), puzzle, start, 0)
      : undefined;
    res.set('HX-Replace-Url', url);
    sendHtml(req, res, views.render('bench', editorView(puzzle, originOf(req), known, note)));
  });
}
