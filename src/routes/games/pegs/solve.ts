/**
 * "Solve my board": someone copies a wooden board, and is led through its best line. The address
 * carries the position, so nothing is saved.
 * @module
 */
import { type BestLine, findBestLine } from '../../../engine/coach/best-line';
import { unwrap } from '../../../engine/core/result';
import { parseChoice } from '../../../engine/games/pegs/address';
import { type Editor, parseDraft, parseEditor } from '../../../engine/games/pegs/editor/address';
import { puzzleOfDraft } from '../../../engine/games/pegs/editor/draft';
import { EDITS } from '../../../engine/games/pegs/editor/edit';
import type { PegPuzzle } from '../../../engine/games/pegs/puzzle';
import { LONG_MS, VERDICT_MS } from '../../../solving/solver';
import { unlessFailed } from '../../../threads/errors';
import {
  answerHtml,
  answerView,
  type AnswerView,
  missingInput,
  pendingAnswer,
  solveUrl,
} from '../../../views/games/pegs/solve/answer';
import { solveLive, solvePage } from '../../../views/games/pegs/solve/page';
import type { Viewer } from '../../../views/viewer';
import type { Context, Routes } from '../../http/context';
import { redirect, sendHtml, sendPage } from '../../http/reply';
import {
  formOf,
  HttpError,
  onlyField,
  queryOf,
  required,
  thinksLong,
  wantsFragment,
} from '../../http/request';

const FIELDS = ['cell', 'action'];

/** The page edits its position as the peg editor does. It begins empty, unless the address has a start. */
function editorOf(ctx: Context): Editor {
  const params = queryOf(ctx, ['board', 'shape', 'lattice', 'empty', 'pegs', 'figure']);
  const hasStart = (params.empty ?? params.pegs ?? params.figure) !== undefined;
  const draft = required(parseDraft(hasStart ? params : { ...params, pegs: '' }));
  return unwrap(parseEditor(draft, {}));
}

function puzzleIn({ draft }: Editor): PegPuzzle {
  const puzzle = puzzleOfDraft(draft);
  if (!puzzle) throw new HttpError(400, { kind: 'editor.needsJump' });
  return puzzle;
}

function search({ services, caller }: Context, puzzle: PegPuzzle, ms: number): Promise<BestLine> {
  return findBestLine(puzzle, (each, depth) =>
    services.solver.analyser(each, ms, caller)(each.start, depth),
  );
}

async function findAnswer(ctx: Context, viewer: Viewer, puzzle: PegPuzzle): Promise<AnswerView> {
  const isLong = thinksLong(ctx);
  return (
    missingInput(viewer, puzzle) ??
    answerView(
      viewer,
      puzzle,
      await unlessFailed(search(ctx, puzzle, isLong ? LONG_MS : VERDICT_MS)),
      isLong,
    )
  );
}

/** Adds the page, and the fragment that brings its verdict after a tap. */
export function solveRoutes(router: Routes): void {
  router.get('/pegs/solve', async (ctx) => {
    const puzzle = puzzleIn(editorOf(ctx));
    const { viewer } = await ctx.tryVisitor();
    sendPage(ctx, solvePage(viewer, puzzle, await findAnswer(ctx, viewer, puzzle)));
  });

  // The reply to a tap waits for no search, so that the next tap is not held up.
  router.post('/pegs/solve', async (ctx) => {
    const [field, value] = onlyField(formOf(ctx, FIELDS), FIELDS);
    if (field === 'action') required(parseChoice(['clear', 'fill'], value));
    const { editor, message } = required(EDITS[field](editorOf(ctx), value));
    const puzzle = puzzleIn(editor);
    if (!wantsFragment(ctx)) return redirect(ctx, `${solveUrl(puzzle)}#board`);
    const { viewer } = await ctx.tryVisitor();
    const answer = missingInput(viewer, puzzle) ?? pendingAnswer(viewer, puzzle);
    ctx.res.set('HX-Replace-Url', viewer.url(solveUrl(puzzle)));
    sendHtml(ctx, solveLive(viewer, puzzle, answer, message));
  });

  router.get('/pegs/solve/verdict', async (ctx) => {
    const puzzle = puzzleIn(editorOf(ctx));
    const { viewer } = await ctx.tryVisitor();
    sendHtml(ctx, answerHtml(viewer, await findAnswer(ctx, viewer, puzzle)));
  });
}
