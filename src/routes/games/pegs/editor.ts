/**
 * The peg editor, and the fragment that says where the last peg can finish.
 * @module
 */
import { paramsOf } from '../../../engine/address';
import { cachedAdvice } from '../../../engine/coach/advice';
import { parseLine } from '../../../engine/core/line';
import { normalise } from '../../../engine/core/text';
import {
  draftOf,
  type Editor,
  EDITOR_PARAMS,
  parseDraft,
  parseEditor,
} from '../../../engine/games/pegs/editor/address';
import { playablePuzzle, puzzleOfDraft } from '../../../engine/games/pegs/editor/draft';
import { type EditResult, EDITS, paste } from '../../../engine/games/pegs/editor/edit';
import { pegs } from '../../../engine/games/pegs/backend';
import { type DrawingReading, GUESSES } from '../../../engine/games/pegs/notation/drawing';
import type { PegPuzzle } from '../../../engine/games/pegs/puzzle';
import type { Finishes } from '../../../engine/games/pegs/solver/finishes';
import { unlessFailed } from '../../../threads/errors';
import { withDeadline } from '../../../solving/pool';
import { SOLUTION_MS, VERDICT_MS } from '../../../solving/solver';
import { finishesHtml, hasFinishes } from '../../../views/games/pegs/editor/finishes';
import { pegEditorLive, pegEditorPage, pegEditorUrl } from '../../../views/games/pegs/editor/page';
import { questionAtStart } from '../../../views/parts/verdict';
import type { Context, Routes } from '../../http/context';
import { redirect, sendHtml, sendPage } from '../../http/reply';
import {
  formOf,
  onlyField,
  queryOf,
  required,
  thinksLong,
  wantsFragment,
} from '../../http/request';
import { adviceOn } from '../../play/advice';
import { leaveEditor, parseExit } from '../../editor/exits';
import { pegPuzzleOf, requireForward, searchPegs } from './searches';

const FIELDS = Object.keys(EDITS);

/** The editor at an address. */
async function editorOf(ctx: Context): Promise<Editor> {
  const params = queryOf(ctx, [...paramsOf(pegs), ...EDITOR_PARAMS, 'moves']);
  if ((params.level ?? params.seed ?? params.daily ?? params.moves) === undefined) {
    return required(parseEditor(required(parseDraft(params)), params));
  }
  const puzzle = await pegPuzzleOf(ctx);
  const { board, rules, start, goal } = puzzle;
  const { moves, positions } = required(parseLine(rules, start, params.moves ?? ''));
  return required(parseEditor(draftOf(board, positions[moves.length], goal.holes), params));
}

/** The holes that the last peg can finish on. The search is abandoned if `late` aborts. */
async function findFinishes(
  ctx: Context,
  puzzle: PegPuzzle,
  late?: AbortSignal,
): Promise<Finishes> {
  const options = withDeadline(SOLUTION_MS, ctx.caller);
  if (late && options.signal) options.signal = AbortSignal.any([options.signal, late]);
  const found = await searchPegs(ctx.services.solver, 'finishes', puzzle, puzzle.start, options);
  return found ?? { holes: [], complete: false };
}

/** The finishes for a whole page, unless they take longer than its verdict. The page then fetches them. */
async function finishesForPage(ctx: Context, puzzle: PegPuzzle): Promise<Finishes | undefined> {
  const late = thinksLong(ctx) ? undefined : AbortSignal.timeout(VERDICT_MS);
  return unlessFailed(findFinishes(ctx, puzzle, late)).catch((error) => {
    if (!late?.aborted) throw error;
    return undefined;
  });
}

/** The board whose style sheet a page needs. The shape tool draws its own. */
function styledBoard({ tool, draft }: Editor): string | undefined {
  return tool === 'shape' ? undefined : puzzleOfDraft(draft)?.board.id;
}

/** Applies the posted form. Gives the editor's next state, or the path of the page to go to. */
async function edit(ctx: Context, editor: Editor): Promise<string | EditResult> {
  const form = formOf(ctx, [...FIELDS, 'diagram']);
  const [field, value] = onlyField(form, FIELDS);
  if (field === 'action' && normalise(value) === 'paste') return paste(editor, form.diagram ?? '');
  const exit = field === 'action' && parseExit(value);
  if (!exit) return required(EDITS[field](editor, value));
  const next = await leaveEditor(ctx, playablePuzzle(editor), exit);
  return typeof next === 'string' ? next : { editor, message: next, refused: true };
}

async function show(ctx: Context, edited: EditResult): Promise<void> {
  const { viewer } = await ctx.tryVisitor();
  const playable = playablePuzzle(edited.editor);
  if (!playable.ok) return sendPage(ctx, pegEditorPage(viewer, edited, {}));
  const puzzle = playable.value;
  const afterLongSearch = thinksLong(ctx);
  const [advice, finishes] = await Promise.all([
    adviceOn(ctx.services.solver, questionAtStart(puzzle, afterLongSearch), ctx.caller),
    hasFinishes(edited.editor, puzzle) ? finishesForPage(ctx, puzzle) : undefined,
  ]);
  sendPage(ctx, pegEditorPage(viewer, edited, { advice, finishes, afterLongSearch }));
}

/** Carries the reading of a pasted drawing across a redirect. */
function readingQuery(reading?: DrawingReading): string {
  if (!reading) return '';
  const { pegSigns, holeSigns, guess } = reading;
  const query = new URLSearchParams({ 'as-peg': pegSigns, 'as-hole': holeSigns });
  return `&${query}${guess ? `&guess=${guess}` : ''}`;
}

function readingOf(ctx: Context): DrawingReading | undefined {
  const params = queryOf(ctx, ['as-peg', 'as-hole', 'guess']);
  const { 'as-peg': pegSigns = '', 'as-hole': holeSigns = '' } = params;
  const guess = GUESSES.find((each) => each === params.guess);
  return pegSigns || holeSigns || guess ? { pegSigns, holeSigns, guess } : undefined;
}

/** Adds the peg editor. */
export function pegEditorRoutes(router: Routes): void {
  router.get('/pegs/edit', async (ctx) => {
    await show(ctx, { editor: await editorOf(ctx), reading: readingOf(ctx) });
  });

  router.post('/pegs/edit', async (ctx) => {
    const before = await editorOf(ctx);
    const edited = await edit(ctx, before);
    if (typeof edited === 'string') return redirect(ctx, edited);
    const url = pegEditorUrl(edited.editor);
    const board = styledBoard(edited.editor);
    // A redirect would lose the reason. Nothing has changed, so the form is safe to send again.
    if (edited.refused && !wantsFragment(ctx)) return show(ctx, edited);
    if (!wantsFragment(ctx) || (board && board !== styledBoard(before))) {
      return redirect(ctx, `${url}${readingQuery(edited.reading)}#board`);
    }
    const { viewer } = await ctx.tryVisitor();
    const puzzle = playablePuzzle(edited.editor);
    const known = puzzle.ok
      ? cachedAdvice(ctx.services.solver.cached(puzzle.value), puzzle.value, puzzle.value.start, 0)
      : undefined;
    ctx.res.set('HX-Replace-Url', viewer.url(url));
    sendHtml(ctx, pegEditorLive(viewer, edited, { advice: known }));
  });

  router.get('/pegs/finishes', async (ctx) => {
    requireForward(ctx);
    const puzzle = await pegPuzzleOf(ctx);
    const { viewer } = await ctx.tryVisitor();
    sendHtml(ctx, finishesHtml(viewer, puzzle, await findFinishes(ctx, puzzle)));
  });
}
