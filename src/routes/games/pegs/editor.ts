/**
 * The peg editor, and the fragment that says where the last peg can finish.
 * @module
 */
import type { Request, Response, Router } from 'express';
import { paramsOf } from '../../../engine/address';
import { cachedAdvice, searchAdvice } from '../../../engine/coach/advice';
import type { PegPuzzle } from '../../../engine/core/puzzle';
import { normalise } from '../../../engine/core/text';
import {
  draftOf,
  EDITOR_PARAMS,
  parseDraft,
  parseEditor,
  type Editor,
} from '../../../engine/games/pegs/editor/address';
import { playableIn, puzzleIn } from '../../../engine/games/pegs/editor/draft';
import { EDITS, type Edited } from '../../../engine/games/pegs/editor/edit';
import { pegs } from '../../../engine/games/pegs/game';
import type { Finishes } from '../../../engine/games/pegs/solver/finishes';
import { LONG_MS, VERDICT_MS, type Solver } from '../../../solving/solver';
import { finishesHtml, hasFinishes } from '../../../views/games/pegs/editor/finishes';
import { pegEditorLive, pegEditorPage, pegEditorUrl } from '../../../views/games/pegs/editor/page';
import { redirect, sendHtml, sendPage } from '../../http/reply';
import {
  abortSignalOf,
  commandOf,
  formOf,
  puzzleOf,
  queryOf,
  required,
  wantsFragment,
} from '../../http/request';
import { tryLoadVisitor } from '../../http/visitor';
import { EXITS, leave } from '../../play/from-editor';
import { thinksLong } from '../../play/verdict';
import type { Services } from '../../services';

const FIELDS = Object.keys(EDITS);

async function editorOf(req: Request, res: Response, solver: Solver): Promise<Editor> {
  const params = queryOf(req, [...paramsOf(pegs), ...EDITOR_PARAMS]);
  if ((params.level ?? params.seed ?? params.daily) === undefined) {
    return required(parseEditor(required(parseDraft(params)), params));
  }
  const { board, start, finish } = (await puzzleOf(req, res, pegs, solver)) as PegPuzzle;
  return required(parseEditor(draftOf(board, start, finish), params));
}

/** The finishes, unless they would hold up the page for longer than its verdict does. */
async function quickFinishes(
  solver: Solver,
  puzzle: PegPuzzle,
  signal: AbortSignal,
): Promise<Finishes | undefined> {
  const late = AbortSignal.timeout(VERDICT_MS);
  return solver.finishes(puzzle, AbortSignal.any([signal, late])).catch((error) => {
    if (!late.aborted) throw error;
    return undefined;
  });
}

/** The board whose style sheet a page needs. The shape tool draws its own. */
function styledBoard({ tool, draft }: Editor): string | undefined {
  return tool === 'shape' ? undefined : puzzleIn(draft)?.board.id;
}

/** Adds the peg editor. */
export function pegEditorRoutes(router: Router, services: Services): void {
  const { solver } = services;

  /** Carries out a form: it leads to another page, or to the editor's next state. */
  async function edit(req: Request, res: Response, editor: Editor): Promise<string | Edited> {
    const [field, value] = commandOf(formOf(req, FIELDS), FIELDS);
    const exit = field === 'action' && EXITS.find((name) => name === normalise(value));
    if (!exit) return required(EDITS[field](editor, value));
    const puzzle = playableIn(editor.draft);
    const next = puzzle.ok ? await leave(req, res, services, puzzle.value, exit) : puzzle.reason;
    return typeof next === 'string' ? next : { editor, message: next, refused: true };
  }

  async function show(req: Request, res: Response, edited: Edited): Promise<void> {
    const { viewer } = await tryLoadVisitor(req, res, services);
    const playable = playableIn(edited.editor.draft);
    if (!playable.ok) return sendPage(req, res, viewer, pegEditorPage(viewer, edited, {}));
    const puzzle = playable.value;
    const signal = abortSignalOf(res);
    const wasLong = thinksLong(req);
    if (wasLong) await solver.ask(puzzle, LONG_MS, signal)(puzzle.start, 'verdict');
    const [known, finishes] = await Promise.all([
      searchAdvice(solver.ask(puzzle, VERDICT_MS, signal), puzzle, puzzle.start, 0),
      !hasFinishes(edited.editor, puzzle)
        ? undefined
        : wasLong
          ? solver.finishes(puzzle, signal)
          : quickFinishes(solver, puzzle, signal),
    ]);
    const findings = { outlook: known, finishes, wasLong };
    sendPage(req, res, viewer, pegEditorPage(viewer, edited, findings));
  }

  router.get('/pegs/edit', async (req, res) => {
    await show(req, res, { editor: await editorOf(req, res, solver) });
  });

  router.post('/pegs/edit', async (req, res) => {
    const before = await editorOf(req, res, solver);
    const edited = await edit(req, res, before);
    if (typeof edited === 'string') return redirect(req, res, edited);
    const url = pegEditorUrl(edited.editor);
    const board = styledBoard(edited.editor);
    // A redirect would lose the reason. Nothing has changed, so the form is safe to send again.
    if (edited.refused && !wantsFragment(req)) return show(req, res, edited);
    if (!wantsFragment(req) || (board && board !== styledBoard(before))) {
      return redirect(req, res, `${url}#board`);
    }
    const { viewer } = await tryLoadVisitor(req, res, services);
    const puzzle = playableIn(edited.editor.draft);
    const known = puzzle.ok
      ? cachedAdvice(solver.recall(puzzle.value), puzzle.value, puzzle.value.start, 0)
      : undefined;
    res.set('HX-Replace-Url', viewer.url(url));
    sendHtml(req, res, pegEditorLive(viewer, edited, { outlook: known }));
  });

  router.get('/pegs/finishes', async (req, res) => {
    const puzzle = (await puzzleOf(req, res, pegs, solver)) as PegPuzzle;
    const { viewer } = await tryLoadVisitor(req, res, services);
    sendHtml(
      req,
      res,
      finishesHtml(viewer, puzzle, await solver.finishes(puzzle, abortSignalOf(res))),
    );
  });
}
